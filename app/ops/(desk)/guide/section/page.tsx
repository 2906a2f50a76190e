import type { Metadata } from 'next';
import { changeGuideSection } from '@/app/ops/guide-actions';
import { Gone } from '@/components/ops/guide/frame';
import { SectionPage } from '@/components/ops/guide/section-page';
import { guidePage } from '@/lib/desk/guide/frame';
import { readSection } from '@/lib/desk/guide/section';

export const metadata: Metadata = { title: 'Guide section' };

export default async function Page({ searchParams }: PageProps<'/ops/guide/section'>) {
  const { guide, frame, query } = await guidePage(searchParams);
  const section = readSection(guide, query);
  if (!section)
    return (
      <Gone frame={frame} tab="sections">
        That section is no longer in the guide.
      </Gone>
    );
  return (
    <SectionPage
      key={JSON.stringify(section.place)}
      frame={frame}
      section={section}
      change={changeGuideSection}
    />
  );
}
