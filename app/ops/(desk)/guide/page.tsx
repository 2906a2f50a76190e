import type { Metadata } from 'next';
import { tryGuide } from '@/app/ops/guide-actions';
import { SectionsPage } from '@/components/ops/guide/sections-page';
import { guidePage } from '@/lib/desk/guide/frame';
import { readSections } from '@/lib/desk/guide/sections';
import { EXTENSIONS } from '@/lib/guide/reading/formats';

export const metadata: Metadata = { title: 'Guide' };

export default async function Page({ searchParams }: PageProps<'/ops/guide'>) {
  const { guide, frame, query } = await guidePage(searchParams);
  return (
    <SectionsPage
      key={frame.workflow}
      frame={frame}
      query={query}
      sections={readSections(guide, query)}
      extensions={EXTENSIONS}
      isHosted={guide.call.settings.model !== undefined}
      tryQuestion={tryGuide}
    />
  );
}
