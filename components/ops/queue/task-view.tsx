import { AlarmClock, ArrowLeft, ArrowUpRight, CircleCheck, Hand } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { CommandButton } from '@/components/ops/command-button';
import { type Send, useDesk, useSend } from '@/components/ops/desk-context';
import { Particulars, titleOf } from '@/components/ops/header';
import { conversationPath, hrefOf, Key } from '@/components/ops/page-parts';
import { ReplyBox } from '@/components/ops/thread/reply-box';
import { ThreadView } from '@/components/ops/thread/thread-view';
import { useKeys } from '@/components/ops/use-keys';
import { buttonClasses } from '@/components/ui/button';
import { ConversationPath } from '@/components/ui/conversation-path';
import { Status } from '@/components/ui/status';
import { nameOf } from '@/lib/core/desk/desk';
import type { OpenTask } from '@/lib/desk/queue';
import { FlagCaseView } from './flag-case';
import { OtherCase } from './other-cases';

export function TaskView({ open, back }: { open: OpenTask; back: string }) {
  const { key, header, title, body, thread } = open;
  const send = useSend(header.id);
  const router = useRouter();
  const path = conversationPath(header.id);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  useKeys({ o: () => router.push(path) });
  const choosing = useState<number>();
  // What someone has begun to write stays in front of them when a colleague settles the task.
  const [lastOpen, setLastOpen] = useState(body);
  if (body.type !== 'settled' && body !== lastOpen) setLastOpen(body);
  const shown = choosing[0] === undefined ? body : lastOpen;
  const quotes =
    body.type === 'flag'
      ? body.rows.flatMap(({ before, after }) => [after.quote ?? [], before.quote ?? []].flat())
      : [];

  return (
    <ConversationPath value={path}>
      <div className="relative min-w-0 flex-1 max-xl:overflow-y-auto xl:flex">
        <section
          aria-label="Task"
          className="relative min-w-0 flex-1 space-y-5 p-4 sm:p-6 xl:overflow-y-auto"
        >
          <div className="space-y-2">
            <Link href={back} prefetch={false} className={`lg:hidden ${buttonClasses('link')}`}>
              <ArrowLeft /> Queue
            </Link>
            <h2 ref={heading} tabIndex={-1} className="font-serif text-2xl outline-none">
              {title}
            </h2>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <Link href={path} prefetch={false} aria-keyshortcuts="o" className={buttonClasses('link')}>
                {titleOf(header)} <ArrowUpRight /> <Key>o</Key>
              </Link>
              <Status of={header.status} />
            </div>
            <Particulars header={header} />
            <Handling open={open} send={send} />
          </div>
          <div aria-live="polite" className="empty:hidden">
            {body.type === 'settled' && (
              <p className="flex gap-2 rounded-xl bg-lake-soft p-4 text-sm">
                <CircleCheck className="mt-0.5 text-lake" />
                <span>
                  {body.text}{' '}
                  {body.successor && (
                    <Link
                      href={hrefOf('/ops', { of: header.id, task: body.successor })}
                      prefetch={false}
                      className="underline"
                    >
                      Open the new flag
                    </Link>
                  )}
                </span>
              </p>
            )}
          </div>
          {shown.type === 'flag' && (
            <FlagCaseView
              flagId={key}
              flag={shown}
              canAsk={!thread.isEnded}
              send={send}
              choosing={choosing}
            />
          )}
          {shown.type !== 'flag' && shown.type !== 'settled' && (
            <OtherCase open={open} body={shown} send={send} choosing={choosing} />
          )}
        </section>
        <section
          aria-label="Chat"
          className="flex shrink-0 flex-col border-line bg-card/50 max-xl:h-[80dvh] max-xl:border-t xl:w-[40%] xl:border-l"
        >
          <ThreadView
            thread={thread}
            highlights={quotes}
            earlier={
              <Link href={`${path}?pages=2`} prefetch={false} className={buttonClasses('link')}>
                Earlier messages
              </Link>
            }
          />
          <ReplyBox thread={thread} send={send} />
        </section>
      </div>
    </ConversationPath>
  );
}

function Handling({ open: { task, snoozedUntil }, send }: { open: OpenTask; send: Send }) {
  const { member } = useDesk();
  if (!task) return null;
  const { key, claimedBy } = task;
  const isMine = claimedBy?.id === member.id;
  const snooze = (hours: number) => ({ type: 'snooze-task', task: key, hours }) as const;
  return (
    <div className="flex flex-wrap items-center gap-2 pt-1">
      <CommandButton
        send={send}
        shortcut={claimedBy && !isMine ? undefined : 'Alt+C'}
        command={
          isMine
            ? { type: 'release-task', task: key }
            : { type: 'claim-task', task: key, from: claimedBy?.id }
        }
      >
        <Hand /> {isMine ? 'Release' : claimedBy ? `Take from ${nameOf(claimedBy)}` : 'Claim'}
      </CommandButton>
      <CommandButton send={send} shortcut="Alt+S" command={snooze(snoozedUntil ? 0 : 1)}>
        <AlarmClock /> {snoozedUntil ? 'Wake' : 'Snooze an hour'}
      </CommandButton>
      {snoozedUntil ? (
        <p role="status" className="text-sm text-muted">
          Snoozed until: {snoozedUntil}
        </p>
      ) : (
        <CommandButton send={send} command={snooze(24)}>
          Snooze a day
        </CommandButton>
      )}
    </div>
  );
}
