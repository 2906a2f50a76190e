import { memo } from 'react';
import { Markdown } from '@/components/ui/markdown';
import { asMarkdown, citationOf } from '@/lib/core/base/prose';
import type { Citation } from '@/lib/core/base/provenance';
import type { Exchange } from '@/lib/core/views/transcript';
import { addressOf } from '@/lib/guide/places';
import type { OnTap } from './actions';
import { ConciergeBubble, Notice, StaffBubble, Thinking, TravelerBubble } from './bubbles';
import { Exhibit } from './exhibit';
import { ReceiptLine } from './receipt';

interface Props {
  exchange: Exchange;
  workflowId: string;
  highlight?: Citation['span'];
  /** Given while the reply is being written. */
  preview?: string;
  onTap: OnTap;
}

export const ExchangeView = memo(function ExchangeView({
  exchange,
  workflowId,
  highlight,
  preview,
  onTap,
}: Props) {
  const { change, message, receipt, notice, news, reply, outcome, tookOver, reworded } = exchange;
  return (
    <div className="space-y-4">
      {(message || receipt) && (
        <div className="space-y-1.5">
          {message && (
            <TravelerBubble
              text={message.text}
              span={highlight}
              isSpoken={message.isSpoken}
              files={message.files}
            />
          )}
          {receipt && (
            <ReceiptLine
              receipt={receipt}
              change={change}
              isAlone={!message && receipt.isOwn}
              onTap={onTap}
            />
          )}
        </div>
      )}
      {notice && <Notice>{notice}</Notice>}
      {news && (
        <div aria-hidden>
          <ConciergeBubble>
            <Markdown>{news}</Markdown>
          </ConciergeBubble>
        </div>
      )}
      {preview !== undefined && (
        // A screen reader is given the whole reply once, not word by word.
        <div aria-hidden data-testid="preview">
          <ConciergeBubble>{preview ? <Markdown>{preview}</Markdown> : <Thinking />}</ConciergeBubble>
        </div>
      )}
      {reply?.author && (
        <div data-testid="reply">
          <StaffBubble author={reply.author} text={reply.text} files={reply.files} />
        </div>
      )}
      {reply && !reply.author && (
        <div data-testid="reply">
          <ConciergeBubble>
            {reply.text && <Markdown>{withGuideLinks(reply, workflowId)}</Markdown>}
            {outcome === 'stopped' && (
              <p className="text-sm leading-7 text-muted italic">You stopped this reply.</p>
            )}
            {reworded && (
              <p className="text-xs text-muted">
                Our usual model’s reply didn’t pass our checks, so the built-in one answered.
              </p>
            )}
            {tookOver && (
              <p className="text-xs text-muted">
                Our usual model is unavailable, so the built-in one answered.
              </p>
            )}
          </ConciergeBubble>
        </div>
      )}
      {reply?.exhibits?.map((exhibit) => (
        <Exhibit key={exhibit.key} exhibit={exhibit} onTap={onTap} />
      ))}
    </div>
  );
});

function withGuideLinks({ text, pages = [] }: NonNullable<Exchange['reply']>, workflowId: string): string {
  return pages.reduce(
    (linked, page) =>
      linked.replaceAll(
        citationOf(page.title),
        () => `[${asMarkdown(page.title)}](${addressOf(workflowId, page)})`,
      ),
    text,
  );
}
