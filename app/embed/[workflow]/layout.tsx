import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { connection } from 'next/server';
import { tabOf } from '@/components/traveler/tab';
import { Branded } from '@/components/ui/brand';
import { Shell } from '@/components/widget/shell';
import { brandFor } from '@/lib/server/brand';
import { getRuntime } from '@/lib/server/runtime';

type Props = LayoutProps<'/embed/[workflow]'>;

async function find({ params }: Props) {
  await connection();
  const runtime = await getRuntime();
  const workflow = runtime.conversations.workflows.get((await params).workflow);
  return { workflow, brand: brandFor(runtime, workflow), origins: runtime.settings.widget.origins };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { ...tabOf((await find(props)).brand), robots: { index: false } };
}

/** The traveler's pages again, as the only ones that can be framed. Here a pass says who is asking, and no cookie. */
export default async function Layout(props: Props) {
  const { workflow = notFound(), brand, origins } = await find(props);
  return (
    <Branded brand={brand}>
      <Shell path={`/embed/${workflow.id}`} name={brand?.name ?? workflow.title} origins={origins}>
        {props.children}
      </Shell>
    </Branded>
  );
}
