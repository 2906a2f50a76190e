import { Lock, SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { CommandButton } from '@/components/ops/command-button';
import type { Send } from '@/components/ops/desk-context';
import { Key } from '@/components/ops/page-parts';
import { useKeys } from '@/components/ops/use-keys';
import { Button } from '@/components/ui/button';
import { BOX, Form } from '@/components/ui/form';
import { useKeptState } from '@/components/ui/use-kept';
import type { Thread } from '@/lib/server/ops/thread';

const MODES = [
  { mode: 'say', label: 'Reply', key: 'r' },
  { mode: 'add-note', label: 'Private note', key: 'n' },
] as const;

type Mode = (typeof MODES)[number]['mode'];

/** Writes to the traveler or to colleagues, and takes over or hands back. */
export function ReplyBox({ thread: { takenOverBy, isEnded }, send }: { thread: Thread; send: Send }) {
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
        {!isEnded && (
          <CommandButton
            send={send}
            command={{ type: takenOverBy ? 'hand-back' : 'take-over' }}
            className="ml-auto"
          >
            {takenOverBy ? 'Hand back' : 'Take over'}
          </CommandButton>
        )}
      </div>
      {/* Each mode has a draft of its own, so that a private note never turns into a reply. */}
      <div ref={drafts}>
        {MODES.map(({ mode }) => (
          <Draft key={mode} type={mode} hidden={mode !== type} send={send} />
        ))}
      </div>
      {!isEnded && (
        <p className="text-xs text-muted">
          {takenOverBy
            ? `${takenOverBy} has taken over. The concierge is silent until it is handed back.`
            : 'The concierge is answering. A reply from you takes over.'}
        </p>
      )}
    </div>
  );
}

function Draft({ type, hidden, send }: { type: Mode; hidden: boolean; send: Send }) {
  const isNote = type === 'add-note';
  return (
    <Form
      action={({ text = '' }) => send({ type, text })}
      draftKey={type}
      hidden={hidden}
      className="space-y-1.5"
    >
      <div className="flex items-end gap-2">
        <textarea
          name="text"
          rows={1}
          required
          onKeyDown={sendOnEnter}
          aria-label={isNote ? 'Note for staff' : 'Message to the traveler'}
          placeholder={isNote ? 'Only staff can read this' : 'Write to the traveler'}
          className={`${BOX} field-sizing-content max-h-40 min-w-0 flex-1 resize-none ${isNote ? 'bg-amber-soft!' : ''}`}
        />
        <Button type="submit" look="tool" className="min-h-9!">
          {isNote ? <Lock /> : <SendHorizontal />} {isNote ? 'Save' : 'Send'}
        </Button>
      </div>
    </Form>
  );
}

function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}
