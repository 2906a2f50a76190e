import type { Metadata } from 'next';
import { discardFromGuide } from '@/app/ops/guide-actions';
import { QuestionsPage } from '@/components/ops/guide/questions-page';
import { guidePage } from '@/lib/desk/guide/frame';
import { MOST_READ, readQuestionGroups } from '@/lib/desk/guide/questions';

export const metadata: Metadata = { title: 'Unanswered questions' };

export default async function Page({ searchParams }: PageProps<'/ops/guide/questions'>) {
  const { guide, frame, query } = await guidePage(searchParams);
  const questions = await readQuestionGroups(guide, query.page);
  return <QuestionsPage frame={frame} {...questions} mostRead={MOST_READ} discard={discardFromGuide} />;
}
