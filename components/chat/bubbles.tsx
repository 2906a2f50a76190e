import { Mic, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { SentFiles } from '@/components/files/sent-files';
import { Mark } from '@/components/ui/brand';
import type { Citation } from '@/lib/core/base/provenance';
import type { AttachedFile } from '@/lib/core/files/events';

const reveal = (mark: HTMLElement | null) => mark?.scrollIntoView({ block: 'center' });

export function TravelerBubble({
  text,
  span,
  isSpoken,
  files,
  who = 'You',
}: {
  text: string;
  span?: Citation['span'];
  isSpoken?: boolean;
  files?: AttachedFile[];
  who?: string;
}) {
  const words = (
    <p className="ml-auto w-fit max-w-[85%] whitespace-pre-wrap rounded-3xl rounded-br-lg bg-lake-soft px-4 py-2.5 leading-relaxed">
      <span className="sr-only">{isSpoken ? `${who}, spoken` : who}: </span>
      {isSpoken && <Mic className="mr-1.5 inline size-3.5! align-[-0.1em] text-lake" />}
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
  if (!files) return words;
  return (
    <div className="space-y-1.5">
      {text ? words : <span className="sr-only">{who}: </span>}
      <SentFiles files={files} className="justify-end" />
    </div>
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

export function StaffBubble({
  author,
  text,
  files,
}: {
  author: string;
  text: string;
  files?: AttachedFile[];
}) {
  return (
    <div className="flex gap-3">
      <span className="grid size-7 shrink-0 place-items-center rounded-full bg-amber-soft text-amber">
        <UserRound />
      </span>
      <div className="min-w-0 flex-1">
        <p className="text-xs font-medium text-muted">{author}</p>
        <p dir="auto" className="whitespace-pre-wrap leading-relaxed">
          {text}
        </p>
        <SentFiles files={files} className="mt-1.5" />
      </div>
    </div>
  );
}

export function Notice({ children }: { children: ReactNode }) {
  return (
    <p className="flex items-center gap-3 text-center text-xs text-muted before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
      {children}
    </p>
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
