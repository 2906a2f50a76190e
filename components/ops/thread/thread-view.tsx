import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConciergeBubble, Notice, StaffBubble, TravelerBubble } from '@/components/chat/bubbles';
import { useStickToBottom } from '@/components/chat/use-stick-to-bottom';
import { DraftAnswer } from '@/components/ops/guide/draft-answer';
import { Markdown } from '@/components/ui/markdown';
import { usePeople } from '@/components/ui/people';
import { capitalise } from '@/lib/core/base/prose';
import type { Citation } from '@/lib/core/base/provenance';
import type { Exchange } from '@/lib/core/views/transcript';
import type { Thread } from '@/lib/desk/thread';

interface Props {
  thread: Thread;
  highlights?: Partial<Citation>[];
  /** The way to what is not shown. */
  earlier: ReactNode;
  children?: ReactNode;
}

export function ThreadView({ thread, highlights = [], earlier, children }: Props) {
  const { scroller } = useStickToBottom();
  return (
    <div
      ref={scroller}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
      tabIndex={0}
      className="relative min-h-0 flex-1 overflow-y-auto text-sm -outline-offset-2"
    >
      <div className="space-y-4 p-4">
        {thread.hasEarlier && <p className="text-center">{earlier}</p>}
        {thread.entries.length === 0 && (
          <p className="py-8 text-center text-muted">Nothing has been said yet.</p>
        )}
        <div role="log" aria-label="Transcript" className="space-y-4">
          {thread.entries.map((entry, index) => (
            <div key={entry.sequence} className="space-y-2">
              {entry.when !== thread.entries[index - 1]?.when && (
                <p className="text-center text-xs text-muted">{entry.when}</p>
              )}
              {'note' in entry ? (
                <div className="rounded-xl bg-amber-soft px-3 py-2">
                  <p className="flex items-center gap-1 text-xs font-medium text-amber">
                    <Lock className="size-3!" /> Private note · {entry.author}
                  </p>
                  <p dir="auto" className="whitespace-pre-wrap">
                    {entry.note}
                  </p>
                </div>
              ) : 'revealed' in entry ? (
                <Notice>{entry.revealed}</Notice>
              ) : 'answeredBy' in entry ? (
                <Notice>{entry.answeredBy} answered the question.</Notice>
              ) : (
                <Said
                  exchange={entry.exchange}
                  span={highlights.find(({ messageId }) => messageId === entry.exchange.message?.id)?.span}
                />
              )}
              {('answeredBy' in entry || ('exchange' in entry && entry.exchange.reply?.author)) && (
                <DraftAnswer conversationId={thread.conversationId} sequence={entry.sequence} />
              )}
            </div>
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}

function Said({
  exchange: { message, receipt, notice, reply, outcome },
  span,
}: {
  exchange: Exchange;
  span?: Citation['span'];
}) {
  const { traveler } = usePeople();
  return (
    <>
      {message && (
        <TravelerBubble
          text={message.text}
          span={span}
          isSpoken={message.isSpoken}
          files={message.files}
          who={capitalise(traveler)}
        />
      )}
      {receipt && (
        <p className="text-right text-xs text-muted">
          {receipt.lines.map(({ verb, parts }) => `${verb}: ${parts.join(' · ')}`).join('. ')}
        </p>
      )}
      {notice && <Notice>{notice}</Notice>}
      {reply?.author && <StaffBubble author={reply.author} text={reply.text} files={reply.files} />}
      {reply && !reply.author && (
        <ConciergeBubble>
          <Markdown>{reply.text}</Markdown>
          {reply.exhibits?.map(({ key, told }) => (
            <p key={key} className="text-xs text-muted">
              {told}
            </p>
          ))}
          {outcome === 'stopped' && <p className="text-muted italic">The {traveler} stopped this reply.</p>}
        </ConciergeBubble>
      )}
    </>
  );
}
