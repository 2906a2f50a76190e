import type { ReactNode } from 'react';
import { Mark } from '@/components/ui/brand';
import type { Citation } from '@/lib/core/events';

const reveal = (mark: HTMLElement | null) => mark?.scrollIntoView({ block: 'center' });

export function TravelerBubble({ text, span }: { text: string; span?: Citation['span'] }) {
  return (
    <p className="ml-auto w-fit max-w-[85%] whitespace-pre-wrap rounded-3xl rounded-br-lg bg-lake-soft px-4 py-2.5 leading-relaxed">
      <span className="sr-only">You: </span>
      <span dir="auto">
        {span ? text.slice(0, span[0]) : text}
        {span && (
          <>
            <mark
              key={span.join()}
              ref={reveal}
              className="rounded bg-glow box-decoration-clone text-ink ring-2 ring-amber/50"
            >
              {text.slice(...span)}
            </mark>
            {text.slice(span[1])}
          </>
        )}
      </span>
    </p>
  );
}

export function ConciergeBubble({ children }: { children: ReactNode }) {
  return (
    <div className="flex gap-3">
      <Mark className="size-7" />
      <div className="min-w-0 flex-1 space-y-2">
        <span className="sr-only">Concierge: </span>
        {children}
      </div>
    </div>
  );
}

export function Thinking() {
  return (
    <div className="flex h-7 items-center gap-1">
      {['0ms', '200ms', '400ms'].map((animationDelay) => (
        <span
          key={animationDelay}
          style={{ animationDelay }}
          className="size-1.5 rounded-full bg-muted motion-safe:animate-pulse"
        />
      ))}
    </div>
  );
}
