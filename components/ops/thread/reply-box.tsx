import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { CommandButton } from '@/components/ops/command-button';
import { type Send, useDesk } from '@/components/ops/desk-context';
import { Key } from '@/components/ops/page-parts';
import { useKeys } from '@/components/ops/use-keys';
import { Button } from '@/components/ui/button';
import { TO_SEND } from '@/components/ui/enter-key';
import { useKeptState } from '@/components/ui/use-kept';
import { TAKEOVER } from '@/lib/core/desk/desk';
import type { Thread } from '@/lib/desk/thread';
import { Draft } from './draft';
import { HandBack } from './hand-back';

const MODES = [
  { mode: 'say', label: 'Reply', key: 'r' },
  { mode: 'add-note', label: 'Private note', key: 'n' },
] as const;

type Mode = (typeof MODES)[number]['mode'];

/** Writes to the traveler or to colleagues, and takes over or hands back. */
export function ReplyBox({ thread, send }: { thread: Thread; send: Send }) {
  const { conversationId, takeover, isEnded } = thread;
  const { member } = useDesk();
  const colleague = takeover && takeover.id !== member.id ? takeover : undefined;
  const [chosen, setChosen] = useKeptState<Mode>('reply-mode', 'say');
  const drafts = useRef<HTMLDivElement>(null);
  const type = isEnded ? 'add-note' : chosen;

  function choose(mode: Mode) {
    flushSync(() => setChosen(mode));
    drafts.current?.querySelector<HTMLElement>('form:not([hidden]) textarea')?.focus();
  }
  useKeys({ r: () => choose('say'), n: () => choose('add-note') });

  return (
    <div className="space-y-2 border-t border-line p-3">
      <div className="flex flex-wrap items-center gap-1">
        {MODES.filter(({ mode }) => !isEnded || mode === type).map(({ mode, label, key }) => (
          <Button
            key={mode}
            look="bare"
            aria-pressed={mode === type}
            aria-keyshortcuts={key}
            onClick={() => choose(mode)}
            className="flex min-h-8 items-center gap-1.5 rounded-lg px-2 text-sm text-muted aria-pressed:bg-lake-soft aria-pressed:font-medium aria-pressed:text-lake"
          >
            {label} <Key>{key}</Key>
          </Button>
        ))}
        <div className="ml-auto flex flex-wrap items-center gap-1">
          {colleague && (
            <CommandButton send={send} command={{ type: 'claim-task', task: TAKEOVER, from: colleague.id }}>
              Take the chat
            </CommandButton>
          )}
          {!isEnded && !takeover && (
            <CommandButton send={send} command={{ type: 'take-over' }}>
              Take over
            </CommandButton>
          )}
          {!colleague && <HandBack thread={thread} send={send} />}
        </div>
      </div>
      {/* Each mode has a draft of its own, so that a private note never turns into a reply. */}
      <div ref={drafts}>
        {MODES.map(({ mode }) => (
          <Draft
            key={`${conversationId} ${mode}`}
            conversationId={conversationId}
            type={mode}
            hidden={mode !== type}
            send={send}
          />
        ))}
      </div>
      {!isEnded && (
        <p className="text-xs text-muted">
          {colleague
            ? `${colleague.name} has taken over. Take the chat before you reply.`
            : takeover
              ? 'You have taken over. The concierge is silent until you hand back.'
              : 'The concierge is answering. A reply from you takes over.'}{' '}
          {type === 'say' && TO_SEND}
        </p>
      )}
    </div>
  );
}
