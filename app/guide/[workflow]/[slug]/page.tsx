import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { connection } from 'next/server';
import { Guide } from '@/components/traveler/guide';
import { getRuntime } from '@/lib/server/runtime';

type Props = PageProps<'/guide/[workflow]/[slug]'>;

async function find({ params }: Props) {
  await connection();
  const { workflow, slug } = await params;
  const folder =
    (await getRuntime()).definitions.folders.find((each) => each.workflow.id === workflow) ?? notFound();
  // Next gives a parameter encoded in some renders, and decoded in others.
  const page = folder.guide.find((each) => [each.slug, encodeURIComponent(each.slug)].includes(slug));
  return { folder, page: page ?? notFound() };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await find(props)).page.title };
}

export default async function Page(props: Props) {
  const { folder, page } = await find(props);
  return <Guide workflow={folder.workflow} page={page} pages={folder.guide} />;
}
