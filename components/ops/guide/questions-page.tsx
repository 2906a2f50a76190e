'use client';

import Link from 'next/link';
import { conversationPath, Empty, hrefOf, Pager } from '@/components/ops/page-parts';
import { buttonClasses } from '@/components/ui/button';
import { counted } from '@/lib/core/base/prose';
import type { Discarding } from '@/lib/desk/guide/drafts';
import type { GuideFrame } from '@/lib/desk/guide/frame';
import type { QuestionGroup } from '@/lib/desk/guide/questions';
import { ActionButton } from './action-button';
import { type Action, Frame, LINK, LIST, NOTE, PATHS } from './frame';

interface Props {
  frame: GuideFrame;
  groups: QuestionGroup[];
  page: number;
  pages: number;
  mostRead: number;
  discard: Action<Discarding>;
}

export function QuestionsPage({ frame, groups, page, pages, mostRead, discard }: Props) {
  const { workflow, unanswered } = frame;
  return (
    <Frame frame={frame} tab="questions">
      {groups.length === 0 ? (
        <Empty title="No question is waiting">
          Those that the guide doesn’t answer are listed here, the commonest first.
        </Empty>
      ) : (
        <>
          <p className={NOTE}>
            Questions that got no answer, or whose suggestions were passed over. One that is dealt with leaves
            the list, and comes back only if it goes unanswered again.
            {unanswered > mostRead &&
              ` These are the latest ${mostRead.toLocaleString('en-GB')}, and older ones appear as you clear them.`}
          </p>
          <ul aria-label="Questions" className={LIST}>
            {groups.map((group) => (
              <Group key={group.id} group={group} frame={frame} discard={discard} />
            ))}
          </ul>
        </>
      )}
      <Pager page={page} pages={pages} hrefTo={(page) => hrefOf(PATHS.questions, { workflow, page })} />
    </Frame>
  );
}

function Group({
  group,
  frame: { workflow, canChange },
  discard,
}: Pick<Props, 'frame' | 'discard'> & { group: QuestionGroup }) {
  const { id, gaps, wordings, lastAsked, passedOver, conversations, conversationCount } = group;
  const [first, ...others] = wordings;
  const linkTo = (path: string, label: string) => (
    <Link href={hrefOf(path, { workflow, question: id })} prefetch={false} className={buttonClasses('tool')}>
      {label}
    </Link>
  );
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-2 p-3">
      <div className="min-w-0 flex-1 basis-80 space-y-1">
        <h2 dir="auto" className="text-base font-medium">
          {first}
        </h2>
        {others.length > 0 && (
          <p className="text-muted">Also: {others.map((text) => `“${text}”`).join(', ')}</p>
        )}
        <p className="text-xs leading-6 text-muted">
          <span className="font-semibold text-ink">
            Asked {gaps.length === 1 ? 'once' : `${gaps.length} times`}
          </span>
          , last on {lastAsked}.
          {passedOver > 0 &&
            ` Suggestions were passed over ${passedOver === 1 ? 'once' : `${passedOver} times`}.`}{' '}
          In{' '}
          {conversations.map(({ id, reference }) => (
            <Link
              key={id}
              href={conversationPath(id)}
              prefetch={false}
              className={`${LINK} mr-2 inline-block`}
            >
              {reference}
            </Link>
          ))}
          {conversationCount > conversations.length &&
            `and ${counted(conversationCount - conversations.length, 'other')}`}
        </p>
      </div>
      {canChange && (
        <div className="flex flex-wrap items-center gap-2">
          {linkTo(PATHS.point, 'Point at a section')}
          {linkTo(PATHS.new, 'Write a section')}
          <ActionButton act={() => discard({ workflow, gaps })}>Dismiss</ActionButton>
        </div>
      )}
    </li>
  );
}
