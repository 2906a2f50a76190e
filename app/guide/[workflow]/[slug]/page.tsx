import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { connection } from 'next/server';
import { Guide } from '@/components/traveler/guide';
import { tabOf } from '@/components/traveler/tab';
import { Branded } from '@/components/ui/brand';
import { editsOf } from '@/lib/guide/edits';
import { livePages } from '@/lib/guide/live-pages';
import { brandFor } from '@/lib/server/brand';
import { getRuntime } from '@/lib/server/runtime';

type Props = PageProps<'/guide/[workflow]/[slug]'>;

async function find({ params }: Props) {
  await connection();
  const { workflow, slug } = await params;
  const runtime = await getRuntime();
  const { definitions, store } = runtime;
  const folder = definitions.folders.find((each) => each.workflow.id === workflow) ?? notFound();
  const pages = livePages(folder.guide, editsOf(workflow, store.guideEdits.all));
  // Next gives a parameter encoded in some renders, and decoded in others.
  const page = pages.find((each) => [each.slug, encodeURIComponent(each.slug)].includes(slug));
  return {
    workflow: folder.workflow,
    page: page ?? notFound(),
    pages,
    brand: brandFor(runtime, folder.workflow),
  };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { brand, page } = await find(props);
  return tabOf(brand, page.title);
}

export default async function Page(props: Props) {
  const { brand, ...guide } = await find(props);
  return (
    <Branded brand={brand}>
      <Guide {...guide} />
    </Branded>
  );
}
