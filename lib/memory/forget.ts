import { type Json, textsIn } from '@/lib/core/base/json';
import { ok } from '@/lib/core/base/refusal';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { type EventOf, ofType } from '@/lib/core/events';
import {
  type Memory,
  namespaceOfTraveler,
  ofKind,
  partsOf,
  type Trimmed,
  wordingsOf,
} from '@/lib/core/memory/memory';
import { REDACTED, type ReadMention, redact, type Wording } from '@/lib/core/memory/redact';
import type { Conversations } from '@/lib/store/commit/conversations';
import { asSystem, type Conversation } from '@/lib/store/conversation';
import type { EventLog } from '@/lib/store/store';
import { around, entityIdOf } from './graph';
import { identityOf } from './identity';
import { type Change, Namespace } from './namespace';
import { withoutRetellings } from './retellings';
import { shareFacts } from './share';

type Phrases = Wording['phrases'];
type FactEvent = EventOf<'fact-recorded'>;

interface Clearance {
  gone: Memory[];
  /** Those of them whose words are redacted from conversations. */
  said: Memory[];
  /** Which of the facts that a conversation has from memory go too. */
  isCopy: (fact: FactEvent) => boolean;
  /** What no curator may file again. */
  memoryIds?: string[];
  /** Is given each memory that stays. */
  clean?: (other: Memory) => Memory;
  /** Take the places of some that go. */
  restored?: Memory[];
  /** The words of the memories that stay. */
  spared?: Phrases;
  /** A conversation to leave alone, as it is about to be erased. */
  erasedNext?: string;
  trimmed?: Trimmed;
  /** None of the traveler's facts changes, so no conversation has to catch up. */
  leavesFacts?: boolean;
}

/**
 * Removes a memory from the traveler's conversations, from their other memories, and then itself.
 * It stays listed until the last step, so a forgetting that is cut short can be asked for again.
 */
export async function forget(conversations: Conversations, traveler: string, memory: Memory): Promise<void> {
  const all = (await conversations.store.memory?.read(namespaceOfTraveler(traveler))) ?? [];
  const spared = sparedFrom(memory, all);
  const parts = textPartsOf(conversations, memory);
  const clean = (other: Memory) =>
    withoutRetellings(redactedBy(memory, other, spared, conversations.readMention), parts, all);
  // A note about someone means nothing without their name.
  for (const pin of memory.kind === 'entity' ? ofKind(all, 'pin') : [])
    if (clean(pin).text !== pin.text) await forget(conversations, traveler, pin);

  const aliases =
    memory.kind === 'entity' ? memory.identities.map((identity) => entityIdOf(memory.type, identity)) : [];
  await clear(conversations, traveler, {
    gone: [memory],
    said: [memory],
    isCopy: ({ key }) => memory.kind === 'fact' && key === memory.key,
    memoryIds: [memory.id, ...aliases],
    clean,
    spared,
  });
}

export async function clear(
  conversations: Conversations,
  traveler: string,
  clearance: Clearance,
): Promise<void> {
  const { log } = conversations.store;
  const { said, isCopy, memoryIds = [], spared, erasedNext } = clearance;
  const ids = (await log.conversationsOf(traveler)).filter((id) => id !== erasedNext);
  const redactIn = (id: string, phrases: Phrases, copies: Phrases) => {
    const wording = { phrases: [...phrases, ...copies], inValues: copies.length > 0, spared };
    // A wipe reads the whole database, so there is one for all of them.
    const moreToErase = erasedNext !== undefined || id !== ids.at(-1);
    return conversations.commit(asSystem(id), { type: 'forget', memoryIds, wording }, { moreToErase });
  };

  for (const id of ids) {
    const conversation = said.length > 0 ? await conversations.load(id) : undefined;
    const phrases = said.filter((memory) => !isAnswerIn(conversation, memory)).flatMap(ownWordsOf);
    await redactIn(id, phrases, await copiesIn(log, id, isCopy));
  }
  await replaceRows(conversations, traveler, clearance);
  // A turn that began meanwhile has carried the fact in again.
  for (const id of ids) {
    const copies = await copiesIn(log, id, isCopy);
    if (copies.length > 0) await redactIn(id, [], copies);
  }
  if (!clearance.leavesFacts) await shareFacts(conversations, traveler, clearance.trimmed);
}

/** Redacts what a turn or an agent wrote while a memory was being forgotten. */
export async function finishForgetting(
  conversations: Conversations,
  { id, traveler }: Conversation,
  wording: Wording,
): Promise<void> {
  const kept = await conversations.store.memory?.read(namespaceOfTraveler(traveler), {
    kinds: ['pin', 'entity'],
  });
  const spared = (kept ?? [])
    .filter(({ text }) => !wording.phrases.some((phrase) => phrase.text === text))
    .map(({ text }) => ({ text }));
  await conversations.commit(asSystem(id), {
    type: 'forget',
    memoryIds: [],
    wording: { ...wording, spared },
    isFinal: true,
  });
}

async function replaceRows({ store, now }: Conversations, traveler: string, clearance: Clearance) {
  if (!store.memory) return;
  const origin = () => ({ actor: { kind: 'system' }, channel: 'code', at: now() }) as const;
  await new Namespace({ rows: store.memory, name: namespaceOfTraveler(traveler), origin }).change(
    undefined,
    (memories) => ok(removalOf(memories, clearance)),
  );
}

/** Takes their relations too, and their places in episodes. */
export function removalOf(
  memories: Memory[],
  { gone, restored = [], clean = (other) => other }: Pick<Clearance, 'gone' | 'restored' | 'clean'>,
): Change<undefined> {
  const remove = gone
    .flatMap((memory) => [memory, ...around(memories, memory.id).relations])
    .map(({ id }) => id);
  const changed = memories
    .filter(({ id }) => !remove.includes(id))
    .flatMap((other) => {
      const parted =
        other.kind === 'episode'
          ? { ...other, participants: other.participants.filter((id) => !remove.includes(id)) }
          : other;
      const cleaned = clean(parted);
      return isSame(cleaned, other) ? [] : cleaned;
    });
  return { put: [...changed, ...restored], remove, value: undefined };
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const phrasesOf = (...given: (Json | undefined)[]): Phrases =>
  given.flatMap((text) => (typeof text === 'string' ? { text } : []));

/** The things that a text answer says. A name has none, as its words may be a date's too. */
function textPartsOf({ workflows }: Conversations, memory: Memory): string[] {
  if (memory.kind !== 'fact' || typeof memory.value !== 'string') return [];
  const isText = [...workflows.values()].some((each) => fieldOfFact(each, memory.key)?.kind === 'text');
  return isText ? partsOf(memory.value) : [];
}

/** "Wife" stands in for a name that was never given, and is no word of hers. */
function ownWordsOf(memory: Memory): Phrases {
  const standIn = memory.kind === 'entity' ? memory.attributes.relationship : undefined;
  return wordingsOf(memory).filter(({ text }) => identityOf(text) !== identityOf(standIn ?? ''));
}

/** The name of an option belongs to the workflow, and tells nothing of the traveler. */
function isAnswerIn(conversation: Conversation | undefined, memory: Memory): boolean {
  const { workflow } = conversation ?? {};
  const from = memory.kind === 'entity' ? workflow?.memory?.entities?.[memory.type]?.from : undefined;
  return from !== undefined && from !== 'companions' && !workflow?.fields.get(from)?.list;
}

export const factsIn = async (log: EventLog, id: string) =>
  ofType(await log.read(id, { types: ['fact-recorded'] }), 'fact-recorded');

/** What a conversation has of some facts from memory alone. What was said in it is its own answer, and stays. */
async function copiesIn(log: EventLog, id: string, isCopy: Clearance['isCopy']): Promise<Phrases> {
  const recorded = await factsIn(log, id);
  const copies = recorded.filter(
    (fact) => fact.source.rememberedFrom && isCopy(fact) && !fact.text.includes(REDACTED),
  );
  if (copies.length === 0) return [];
  const answered = ofType(await log.read(id, { types: ['answer-recorded'] }), 'answer-recorded')
    .filter(({ source }) => !source.rememberedFrom && !source.evidence)
    .flatMap(({ value }) => textsIn(value));
  return copies.flatMap(({ key, text, value }) => {
    const own = recorded
      .filter((fact) => fact.key === key && !fact.source.rememberedFrom)
      .map((fact) => ({ text: fact.text }));
    return phrasesOf(text, ...textsIn(value)).filter(
      (phrase) => !answered.includes(phrase.text) && isSame(redact(own, { phrases: [phrase] }), own),
    );
  });
}

/** Another note may have the words of one that goes, and another person or place the name. */
function sparedFrom(gone: Memory, all: Memory[]): Phrases {
  return all.flatMap((other) => {
    if (other.id === gone.id) return [];
    if (other.kind === 'pin') return gone.kind === 'pin' ? phrasesOf(other.text, other.source.quote) : [];
    return other.kind === 'entity' ? phrasesOf(other.text) : [];
  });
}

/** Facts and entities are values that other things rest on, so only their quotes are redacted. Nor does a fact's word spoil a pin. */
function redactedBy(gone: Memory, other: Memory, spared: Phrases, readMention?: ReadMention): Memory {
  if (gone.kind === 'fact' && other.kind === 'pin') return other;
  const phrases = gone.kind === 'fact' ? phrasesOf(gone.text, ...textsIn(gone.value)) : ownWordsOf(gone);
  if (other.kind !== 'fact' && other.kind !== 'entity')
    return redact(other, { phrases, spared }, readMention);
  const quoted = [...phrases, ...phrasesOf(gone.source.quote)];
  return { ...other, source: redact(other.source, { phrases: quoted, spared }, readMention) };
}
