import { onTestFinished, test } from 'vitest';
import type { Event } from '@/lib/core/events';
import { emptyState } from '@/lib/core/state';
import type { Commit, Store } from '@/lib/store/store';

export const AT = '2027-03-03T09:00:00.000Z';

export function message(sequence: number, text = `Message ${sequence}`, at = AT): Event {
  const envelope = {
    sequence,
    at,
    actor: { kind: 'traveler' },
    channel: 'chat',
    change: `c${sequence}`,
  } as const;
  return { ...envelope, type: 'message-received', messageId: `m${sequence}`, text, sentAt: at };
}

export function commit(conversationId: string, events: Event[], extra: Partial<Commit> = {}): Commit {
  const state = { ...emptyState, version: events.at(-1)?.sequence ?? 0 };
  return { conversationId, events, snapshot: { format: 1, state }, ...extra };
}

export const first = (id: string) =>
  commit(id, [message(1)], { creates: { id, workflow: 'w', traveler: 't', linkToken: `link-${id}` } });

/** Each rule gets a new store, which holds the conversation "a". */
export function rulesFor(open: () => Promise<Store>) {
  return (name: string, check: (store: Store) => Promise<void>) =>
    test(name, async () => {
      const store = await open();
      onTestFinished(() => store.close());
      await store.log.append(first('a'));
      await check(store);
    });
}
