import { asMarkdown, capitalise, midSentence } from '@/lib/core/base/prose';
import { ok, refuse } from '@/lib/core/base/refusal';
import { type Field, fieldOfFact } from '@/lib/core/definition/workflow';
import { ofType } from '@/lib/core/events';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { showLabelled, showValue } from '@/lib/core/forms/display';
import { type Memory, type MemoryOf, memoryIdOfFact, ofKind, partsOf } from '@/lib/core/memory/memory';
import { factIdOfKey } from '@/lib/core/undo/edit-history';
import type { Scene } from '@/lib/core/views/scene';
import { forget } from '@/lib/memory/forget';
import { shareFacts } from '@/lib/memory/share';
import type { Remembering } from './keep-in-mind';
import { gives, twinsOf } from './twins';

type Fact = MemoryOf<'fact'>;

const FORGOTTEN_ALREADY = { happened: ['It is forgotten already.'] };

/** Forgets a pin or a remembered answer, with whatever else in memory would bring it back. */
export async function forgetInChat(
  tools: Remembering,
  { quote, id }: { quote: string; id?: string },
): Promise<object> {
  const { conversations, language, writer, afterwords, memory, write, turnDown } = tools;
  const { conversation, scene } = writer.known;
  const { pins } = writer.known.recollection;
  // This turn may have changed a fact since it began, or retracted one whose copies are still to go.
  const present = ofKind(await memory.namespace.read({ kinds: ['fact'] }), 'fact');
  const facts = [
    ...new Map(
      [...(writer.known.recollection.facts ?? []), ...present].map((fact) => [fact.id, fact]),
    ).values(),
  ];
  const fieldOf = ({ key }: Fact) => fieldOfFact(scene.workflow, key);
  const target =
    pins.find((pin) => pin.id === id) ?? facts.find((fact) => id && fieldOf(fact)?.address === id);
  if (!target) {
    // It has gone earlier in this turn, with its twin or its answer.
    const { factKey = '' } = scene.workflow.fields.get(id ?? '') ?? {};
    const isGone = writer.known.events.some((event) =>
      event.type === 'unpinned'
        ? event.pinId === id || event.pinId === memoryIdOfFact(factKey)
        : event.type === 'fact-retracted' && event.factId === factIdOfKey(factKey),
    );
    if (isGone) return FORGOTTEN_ALREADY;
    const where = scene.state.isRelayed
      ? 'Ask what I remember to hear it all.'
      : '“What we remember” lists it all, and any of it can be forgotten there.';
    const ids = [...pins.map((pin) => pin.id), ...facts.flatMap((fact) => fieldOf(fact)?.address ?? [])];
    return turnDown(
      refuse(
        'unknown-target',
        `I couldn’t match that to one thing that I remember, so I haven’t forgotten anything. ${where}`,
        ids,
      ),
    );
  }

  if (target.kind === 'fact' && isTrimmed(tools, target, quote)) return FORGOTTEN_ALREADY;
  if (target.kind === 'fact' && isUnclear(tools, target, quote))
    return turnDown(
      refuse(
        'not-possible',
        `I have “${target.text}”, and couldn’t tell which part to forget. Please name it in those words.`,
      ),
    );

  const words = target.kind === 'pin' ? target.text : quote;
  const answers =
    target.kind === 'fact' ? [target] : facts.filter((fact) => gives(language, scene, words, fact));
  const notes =
    target.kind === 'pin'
      ? [target]
      : twinsOf(language, scene, target, pins).filter(
          ({ text }) => !restOf(tools, target, quote) || language.memory.overlapOf(text, quote) >= 0.5,
        );
  const labelOf = (gone: Memory) => (gone.kind === 'fact' ? fieldOf(gone)?.label : undefined);
  const all = [...notes, ...answers];
  const result = await write(
    all.map((gone) => ({ type: 'unpin', pinId: gone.id, label: labelOf(gone), quote })),
  );
  if (!ofType(writer.known.events, 'unpinned').some(({ pinId }) => pinId === target.id)) return result;

  const rests = new Map(answers.map((fact) => [fact.id, restOf(tools, fact, words)]));
  for (const gone of all) {
    const rest = rests.get(gone.id);
    await (rest ? keepOnly(tools, gone.id, rest) : forget(conversations, conversation.traveler, gone));
  }
  await writer.recollect();
  const told = answers.flatMap((fact) => tellWhatStays(scene, fieldOf(fact), rests.get(fact.id)));
  afterwords.push(...told.map(asMarkdown));
  return { ...result, stateNow: undefined, addedToYourReply: told.join(' ') || undefined };
}

/** This turn has taken out the part that the words name, and what is left must stay. */
function isTrimmed({ language, writer }: Remembering, { id, value }: Fact, words: string): boolean {
  return (
    ofType(writer.known.events, 'unpinned').some(({ pinId }) => pinId === id) &&
    partsOf(String(value)).every((part) => language.memory.overlapOf(part, words) < 0.5)
  );
}

/** An answer of several parts is not forgotten whole on words that name neither it nor any of them. */
function isUnclear({ language, writer }: Remembering, { key, value }: Fact, words: string): boolean {
  const field = fieldOfFact(writer.known.scene.workflow, key);
  const parts = field?.kind === 'text' ? partsOf(String(value)) : [];
  const names = [...parts, field?.label ?? '', ...(field?.cues ?? [])];
  return parts.length > 1 && names.every((name) => language.memory.overlapOf(name, words) < 0.5);
}

/** What is left of a text answer when some words name only part of it. An allergy must outlast the diet beside it. */
function restOf({ language, writer }: Remembering, { key, value }: Fact, words: string): string | undefined {
  if (fieldOfFact(writer.known.scene.workflow, key)?.kind !== 'text' || typeof value !== 'string')
    return undefined;
  const parts = partsOf(value);
  const scores = parts.map((part) => language.memory.overlapOf(part, words));
  const best = Math.max(0.5, ...scores);
  const rest = parts.filter((_, index) => (scores[index] ?? 0) < best);
  return rest.length < parts.length ? capitalise(rest.join(', ')) || undefined : undefined;
}

async function keepOnly(
  { conversations, writer, memory: { namespace } }: Remembering,
  id: string,
  value: string,
): Promise<void> {
  await namespace.change(['fact'], (memories) => {
    const put = ofKind(memories, 'fact').flatMap((fact) => {
      const field = fact.id === id && fieldOfFact(writer.known.scene.workflow, fact.key);
      const source = { ...fact.source, quote: undefined };
      return field
        ? { ...fact, ...namespace.stamp(fact), source, value, text: showLabelled(field, value, '') }
        : [];
    });
    return ok({ put, value: undefined });
  });
  await shareFacts(conversations, writer.known.conversation.traveler);
}

function tellWhatStays(scene: Scene, field: Field | undefined, rest: string | undefined): string[] {
  if (!field) return [];
  const [label, { noun }] = [midSentence(field.label), scene.workflow];
  if (rest) return [`I still remember “${rest}” as the ${label}.`];
  const value = valueOnRecord(scene.state, field);
  return value === undefined
    ? []
    : [
        `This ${noun} still has ${showValue(field, value, scene.today)} as its ${label}, until you ask me to remove it.`,
      ];
}
