import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { z } from 'zod';
import { Empty } from '@/components/ops/page-parts';
import { StudioPage } from '@/components/studio/studio-page';
import { TABS } from '@/components/studio/tabs';
import { staffPage } from '@/lib/desk/gate';
import { ENTRY } from '@/lib/engine/loading/places';
import { mayEdit } from '@/lib/studio/source-files';
import { readStudio } from '@/lib/studio/studio';
import * as actions from './actions';

export const metadata: Metadata = { title: 'Studio' };

const studioQuery = z.object({
  workflow: z.string().optional().catch(undefined),
  tab: z.enum(TABS).catch('diagram'),
  file: z.string().catch(ENTRY),
  line: z.coerce.number().optional().catch(undefined),
});

export default async function Page({ searchParams }: PageProps<'/studio'>) {
  const call = await staffPage('admin');
  const query = studioQuery.parse(await searchParams);
  const studio = await readStudio(call, query);
  if (!studio)
    return <Empty title="There is no such workflow">Choose Studio above to see those that there are.</Empty>;
  return (
    <StudioPage
      key={studio.key}
      studio={studio}
      tab={query.tab}
      line={query.line}
      model={call.settings.model?.modelId}
      isEditable={mayEdit(call, await headers())}
      actions={{ ...actions }}
    />
  );
}
