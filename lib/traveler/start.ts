import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { checkMessage } from '@/lib/core/turns/message';
import type { WithFiles } from '@/lib/engine/send-with-files';
import { plainName } from '@/lib/files/names';
import type { Runtime } from '@/lib/server/runtime';
import { signedInUser } from '@/lib/server/sessions/session';
import { NOT_FOUND } from '@/lib/store/conversation';
import { digestOf } from '@/lib/store/identifiers';

type Opening = Omit<WithFiles, 'text'> & { workflow: string; text?: string };

/** Starts a browser's conversation with its first message, and returns its id. One that begins with a call has no text. */
export async function startWithMessage(
  { store, conversations, concierge, preparer, attachments }: Runtime,
  browser: string,
  { workflow, text, files = [], signal, ...message }: Opening,
): Promise<Result<string>> {
  const [user, defined] = [await signedInUser(), conversations.workflows.get(workflow)];
  if (!user && defined?.requireSignIn) return refused('forbidden', 'Please sign in on our website first.');
  // A message that is refused leaves no empty conversation.
  const refusal =
    text === undefined
      ? undefined
      : checkMessage(
          text,
          files.map(({ name, size }) => ({ name: plainName(name), size })),
        );
  if (refusal) return { ok: false, refusal };
  const admitted = defined ? await attachments.admit({ workflow: defined }, files, signal) : ok([]);
  if (!admitted.ok) return admitted;

  // A retry reaches the same conversation, and no other browser can arrive at its id.
  const id = digestOf(`${browser} ${message.id}`).slice(0, 22);
  const traveler = await store.devices.travelerOf(browser);
  const started = await conversations.start({ id, workflow, traveler, verified: user?.facts });
  if (!started.ok) return started;
  // The browser began it, and has been removed from the traveler's devices since.
  if (started.value.traveler !== traveler) return NOT_FOUND;
  // What the token vouches for fills its fields before the first question.
  if (user) await preparer?.run(started.value, { change: 'start' });
  if (text === undefined) return ok(id);
  const sent = await concierge.send(
    { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' },
    { ...message, text, files: admitted.value, join: true },
  );
  return sent.ok ? ok(id) : sent;
}
