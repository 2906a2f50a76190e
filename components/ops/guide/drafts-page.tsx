'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { conversationPath, Empty, hrefOf, Pager } from '@/components/ops/page-parts';
import { Button, buttonClasses } from '@/components/ui/button';
import { Markdown } from '@/components/ui/markdown';
import { Modal } from '@/components/ui/modal';
import type { Discarding, DraftsView } from '@/lib/desk/guide/drafts';
import type { GuideFrame } from '@/lib/desk/guide/frame';
import { ActionButton } from './action-button';
import { type Action, Frame, LINK, LIST, NOTE, PATHS } from './frame';

interface Props {
  frame: GuideFrame;
  drafts: DraftsView;
  discard: Action<Discarding>;
}

export function DraftsPage({ frame, drafts: { uploads, answers, page, pages }, discard }: Props) {
  const { workflow, canChange } = frame;
  const buttons = (path: string, draft: { upload: number } | { answer: number }, loss: string) =>
    canChange && (
      <div className="flex gap-2">
        <Link href={hrefOf(path, { workflow, ...draft })} prefetch={false} className={buttonClasses('tool')}>
          Review
        </Link>
        <Modal trigger={<Button look="tool">Discard</Button>} title="Discard this draft?" description={loss}>
          {() => (
            <ActionButton look="danger" act={() => discard({ workflow, ...draft })}>
              Discard it
            </ActionButton>
          )}
        </Modal>
      </div>
    );
  return (
    <Frame frame={frame} tab="drafts">
      {uploads.length + answers.length === 0 ? (
        <Empty title="No drafts">
          An uploaded file waits here. So does an answer to a traveler, if you press “Draft a guide section
          from this” beneath it.
        </Empty>
      ) : (
        <>
          <p className={NOTE}>
            Travelers see none of this until an admin publishes it. A draft from a conversation goes if that
            is erased.
          </p>
          <ul aria-label="Drafts" className={LIST}>
            {uploads.map(({ id, file, origin }) => (
              <Row
                key={`upload ${id}`}
                heading={file}
                buttons={buttons(
                  PATHS.review,
                  { upload: id },
                  'Its sections go, with any changes made to them.',
                )}
              >
                <p className="text-xs text-muted">{origin}</p>
              </Row>
            ))}
            {answers.map(({ id, typed, origin, conversation }) => (
              <Row
                key={id}
                heading={typed.heading || 'An answer'}
                buttons={buttons(PATHS.new, { answer: id }, 'The answer stays in its conversation.')}
              >
                <Markdown>{typed.text}</Markdown>
                <p className="text-xs text-muted">
                  {origin}, from{' '}
                  <Link href={conversationPath(conversation.id)} prefetch={false} className={LINK}>
                    {conversation.reference}
                  </Link>
                </p>
              </Row>
            ))}
          </ul>
        </>
      )}
      <Pager page={page} pages={pages} hrefTo={(page) => hrefOf(PATHS.drafts, { workflow, page })} />
    </Frame>
  );
}

function Row({ heading, buttons, children }: { heading: string; buttons: ReactNode; children: ReactNode }) {
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-2 p-3">
      <div dir="auto" className="min-w-0 flex-1 basis-80 space-y-1">
        <h2 className="text-base font-medium">{heading}</h2>
        {children}
      </div>
      {buttons}
    </li>
  );
}
