import { CommandButton } from '@/components/ops/command-button';
import { type Send, useDesk } from '@/components/ops/desk-context';
import type { Thread } from '@/lib/desk/thread';

/** A colleague's chat is handed back only by a click on a button that names them. */
export function HandBack({
  thread: { takeover },
  send,
  hasKey,
}: {
  thread: Thread;
  send: Send;
  hasKey?: boolean;
}) {
  const { member } = useDesk();
  if (!takeover) return null;
  const isOwn = takeover.id === member.id;
  return (
    <CommandButton
      key={takeover.id}
      send={send}
      shortcut={hasKey && isOwn ? 'Alt+B' : undefined}
      command={{ type: 'hand-back', from: isOwn ? undefined : takeover.id }}
    >
      {isOwn ? 'Hand back' : `Hand back for ${takeover.name}`}
    </CommandButton>
  );
}
