import type { Metadata } from 'next';
import { addToGuide } from '@/app/ops/guide-actions';
import { NewSectionPage } from '@/components/ops/guide/new-section-page';
import { describeAnswer } from '@/lib/desk/guide/answers';
import { guidePage } from '@/lib/desk/guide/frame';
import { findQuestionGroup, groupAskedAs } from '@/lib/desk/guide/questions';

export const metadata: Metadata = { title: 'New guide section' };

export default async function Page({ searchParams }: PageProps<'/ops/guide/new'>) {
  const { guide, frame, query } = await guidePage(searchParams, 'admin');
  const drafted = (await guide.call.store.guideDrafts.answers(frame.workflow)).find(
    ({ id }) => id === query.answer,
  );
  const answer = drafted && (await describeAnswer(guide, drafted));
  const group = query.question
    ? await findQuestionGroup(guide, query.question)
    : answer && (await groupAskedAs(guide, answer.conversation.id, answer.typed.heading));
  return (
    <NewSectionPage
      key={`${query.question} ${query.answer}`}
      frame={frame}
      titles={guide.pages.map(({ title }) => title)}
      title={guide.pages.find(({ slug }) => slug === query.slug)?.title}
      group={group}
      answer={answer}
      add={addToGuide}
    />
  );
}
