import type { Json } from '@/lib/core/base/json';
import type { Source } from '@/lib/core/base/provenance';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { FactStatus } from '@/lib/core/facts/events';
import type { Wording } from './redact';

/** Who wrote a memory, and on which words. One with a conversation is erased with it. */
export type Origin = Pick<Source, 'actor' | 'channel' | 'at' | 'quote'> & { conversationId?: string };

/** What is known of a traveler across conversations. `text` is how a person reads it, and
 * `former` how it was worded before, which is kept only so that it can be forgotten with it. */
export type Memory = {
  id: string;
  text: string;
  source: Origin;
  corrected?: Origin;
  former?: Wording['phrases'];
} & (
  | { kind: 'pin' /** Its last day. */; until?: string }
  /** `isAnswer` marks one that a field gave. It is carried only to a field that is remembered too. */
  | { kind: 'fact'; key: string; value?: Json; status: FactStatus; isAnswer?: true }
  /** `identities` are what it is known by, those of entities merged into it included. */
  | { kind: 'entity'; type: string; attributes: Record<string, string>; identities: string[] }
  | { kind: 'relation'; type: string; from: string; to: string }
  /** It happened when it was written. A participant is an entity's id, or one of `ROLES`. */
  | { kind: 'episode'; participants: string[]; field?: string }
  | { kind: 'document'; path: string }
);

export type MemoryOf<Kind extends Memory['kind']> = Memory & { kind: Kind };

export function ofKind<Kind extends Memory['kind']>(
  memories: readonly Memory[],
  kind: Kind,
): MemoryOf<Kind>[] {
  return memories.filter((memory): memory is MemoryOf<Kind> => memory.kind === kind);
}

/** By when each was last written. */
export const newestFirst = <Kept extends Memory>(memories: readonly Kept[]) =>
  memories.toSorted((a, b) => (b.corrected ?? b.source).at.localeCompare((a.corrected ?? a.source).at));

/** The traveler's own place in the graph. */
export const SELF = 'traveler';
export const ROLES = [SELF, 'team', 'supplier'];

/** A namespace comes from a conversation's record or a staff session. No tool has an argument for one. */
export const namespaceOfTraveler = (traveler: string) => `traveler:${traveler}`;
export const namespaceOfWorkflow = (workflow: string) => `workflow:${workflow}`;
/** Application code names these itself. The prefix keeps any name apart from the two above. */
export const namespaceOfApplication = (name: string) => `application:${name}`;

/** A fact that has just had a part forgotten, with the value that it had. */
export type Trimmed = { key: string; from?: Json };

export const memoryIdOfFact = (key: string) => `fact:${key}`;

export const LONGEST_EPISODE = 500;

/** Every pin is in every model call, so they are few and short. */
export const MOST_PINS = 20;
const LONGEST_PIN = 300;

export function checkPin(
  { text, until }: { text: string; until?: string },
  today: string,
): Refusal | undefined {
  if (!text.trim() || text.length > LONGEST_PIN)
    return refuse('invalid-value', `Something to remember needs some text, up to ${LONGEST_PIN} characters.`);
  if (until === undefined) return undefined;
  const isDate = /^\d{4}-\d\d-\d\d$/.test(until) && new Date(until).toJSON()?.startsWith(until);
  if (!isDate) return refuse('invalid-value', 'Its last day has to be a real date.');
  return until < today ? refuse('invalid-value', 'Its last day has already passed.') : undefined;
}

export const isInForce = ({ until }: MemoryOf<'pin'>, today: string) => until === undefined || until >= today;

/** The words by which a memory is found. */
export function searchTextOf(memory: Memory): string {
  const more =
    memory.kind === 'entity'
      ? Object.values(memory.attributes)
      : memory.kind === 'document'
        ? [memory.path]
        : [];
  return [memory.text, ...more].join('\n');
}

/** Every way in which it has been worded. A fact's copies are found by its key, and episodes and documents are not redacted. */
export function wordingsOf({ kind, text, source, former = [] }: Memory): Wording['phrases'] {
  const own = kind === 'pin' ? [text, source.quote] : kind === 'entity' ? [text] : [];
  const all = new Set([...former.map((phrase) => phrase.text), ...own]);
  return [...all].flatMap((each) => (each ? { text: each } : []));
}

/** The separate things in a text answer: "vegetarian, and allergic to nuts" has two. */
export const partsOf = (text: string) =>
  text
    .split(/[,;]|\.\s| and | & /)
    .map((part) => part.trim())
    .filter(Boolean);
