import { underCurrentNames } from '@/lib/core/adoption/renames';
import { nameOf } from '@/lib/core/desk/desk';
import { ofType } from '@/lib/core/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import { showInstant } from '@/lib/core/views/scene';
import type { Exchange } from '@/lib/core/views/transcript';
import type { Conversations } from '@/lib/store/commit/conversations';
import { readExchanges } from '@/lib/store/exchanges';
import { isAnsweredRequest } from './guide/is-answer';
import type { Opened } from './headers';

const EVENTS_A_PAGE = 200;

type ThreadEntry = { sequence: number; when: string } & (
  | { exchange: Exchange }
  | { note: string; author: string }
  | { revealed: string }
  /** The concierge passes the answer itself on, in the next exchange. */
  | { answeredBy: string }
);

/** The transcript as staff read it, with their private notes in their places. */
export interface Thread {
  conversationId: string;
  entries: ThreadEntry[];
  hasEarlier: boolean;
  takeover?: { id?: string; name: string };
  isEnded: boolean;
}

/** As of the scene's version, which may be in the past. */
export async function threadOf(
  { store: { log } }: Conversations,
  { scene, header }: Omit<Opened, 'conversation'>,
  pages = 1,
): Promise<Thread> {
  const { version, takeover, ended } = scene.state;
  const limit = pages * EVENTS_A_PAGE;
  const { exchanges, hasEarlier } = await readExchanges(log, {
    conversationId: header.id,
    scene,
    viewer: { kind: 'operator' },
    limit,
  });
  const aside = await log.read(header.id, {
    before: version + 1,
    types: ['note-added', 'inbox-resolved', 'answer-revealed'],
  });
  const answers = ofType(aside, 'inbox-resolved').filter((event) =>
    scene.state.inbox.some((request) => request.id === event.inboxId && isAnsweredRequest(request, event)),
  );
  const entries = [
    ...exchanges.map((exchange) => ({
      sequence: exchange.sequence,
      when: showInstant(scene, exchange.at),
      exchange,
    })),
    ...answers.map(({ sequence, at, actor }) => ({
      sequence,
      when: showInstant(scene, at),
      answeredBy: nameOf(actor),
    })),
    ...ofType(underCurrentNames(scene.state, aside), 'answer-revealed').map(
      ({ sequence, at, actor, field }) => ({
        sequence,
        when: showInstant(scene, at),
        revealed: `${nameOf(actor)} revealed “${fieldAt(scene, field)?.label ?? field}”.`,
      }),
    ),
    ...ofType(aside, 'note-added').map(({ sequence, at, text, actor }) => ({
      sequence,
      when: showInstant(scene, at),
      note: text,
      author: nameOf(actor),
    })),
  ];
  return {
    conversationId: header.id,
    entries: entries.sort((a, b) => a.sequence - b.sequence),
    hasEarlier,
    takeover: takeover && { id: takeover.by.id, name: nameOf(takeover.by) },
    isEnded: ended !== undefined,
  };
}
