import type { Metadata } from 'next';
import { pointAtGuideSection } from '@/app/ops/guide-actions';
import { Gone } from '@/components/ops/guide/frame';
import { PointPage } from '@/components/ops/guide/point-page';
import { guidePage } from '@/lib/desk/guide/frame';
import { findQuestionGroup } from '@/lib/desk/guide/questions';
import { candidatesFor } from '@/lib/desk/guide/sections';

export const metadata: Metadata = { title: 'Point at a section' };

export default async function Page({ searchParams }: PageProps<'/ops/guide/questions/point'>) {
  const { guide, frame, query } = await guidePage(searchParams, 'admin');
  const group = await findQuestionGroup(guide, query.question ?? 0);
  if (!group)
    return (
      <Gone frame={frame} tab="questions">
        That question has left the list.
      </Gone>
    );
  const candidates = await candidatesFor(guide, group.wordings.join(' '), query.q);
  return (
    <PointPage
      key={query.question}
      frame={frame}
      group={group}
      q={query.q}
      candidates={candidates}
      point={pointAtGuideSection}
    />
  );
}
