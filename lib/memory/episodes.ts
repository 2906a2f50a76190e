import { addDays, startOf } from '@/lib/core/base/calendar';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { LONGEST_EPISODE, type MemoryOf, ofKind, ROLES, SELF } from '@/lib/core/memory/memory';
import { shortDigestOf } from '@/lib/store/identifiers';
import { type Namespace, NO_SUCH_MEMORY } from './namespace';

type Episode = MemoryOf<'episode'>;

export interface EpisodeQuery {
  /** The first and the last day. */
  from?: string;
  to?: string;
  participant?: string;
  words?: readonly string[];
  limit?: number;
}

const BAD_TEXT = refused('invalid-value', `An episode needs some text, up to ${LONGEST_EPISODE} characters.`);
const isFit = (text: string) => text.trim() !== '' && text.length <= LONGEST_EPISODE;

/** What happened when. Most episodes are written by the commit in which they happen. */
export function episodesOn(namespace: Namespace, timeZone: string) {
  /** One conversation records the same words once. */
  function record({
    text,
    participants = [],
  }: {
    text: string;
    participants?: readonly string[];
  }): Promise<Result<Episode>> {
    return namespace.change(['entity', 'episode'], (memories) => {
      if (!isFit(text)) return BAD_TEXT;
      const known = [...ROLES, ...ofKind(memories, 'entity').map(({ id }) => id)];
      const stray = participants.find((each) => !known.includes(each));
      if (stray !== undefined) return refused('unknown-target', `There is no participant "${stray}".`, known);
      const { conversationId, at } = namespace.origin();
      const id = `episode-${shortDigestOf(`${conversationId ?? at} ${text}`)}`;
      const episode: Episode = {
        id,
        kind: 'episode',
        text: text.trim(),
        participants: [...new Set([SELF, ...participants])],
        ...namespace.stamp(memories.find((memory) => memory.id === id)),
      };
      return ok({ put: [episode], value: episode });
    });
  }

  function update(id: string, text: string): Promise<Result<Episode>> {
    return namespace.change(['episode'], (memories) => {
      const previous = ofKind(memories, 'episode').find((episode) => episode.id === id);
      if (!previous || !isFit(text)) return previous ? BAD_TEXT : NO_SUCH_MEMORY;
      const episode = { ...previous, text: text.trim(), ...namespace.stamp(previous) };
      return ok({ put: [episode], value: episode });
    });
  }

  /** Newest first. */
  async function find({ from, to, ...query }: EpisodeQuery = {}): Promise<Episode[]> {
    const range = { from: from && startOf(from, timeZone), before: to && startOf(addDays(to, 1), timeZone) };
    return ofKind(await namespace.read({ ...query, ...range, kinds: ['episode'] }), 'episode');
  }

  return { record, update, find };
}
