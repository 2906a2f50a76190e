import { isObject, type Json } from '@/lib/core/base/json';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { showLabelled, showValue } from '@/lib/core/forms/display';
import { type MemoryOf, partsOf } from '@/lib/core/memory/memory';
import type { Scene } from '@/lib/core/views/scene';
import type { Language, TakenOut } from '@/lib/language/language';

export type Kept = MemoryOf<'pin'> | MemoryOf<'fact'>;

/** What one memory loses. */
export interface Loss {
  memory: Kept;
  /** The words of what goes. */
  gone: string[];
  /** The memory without them. Absent where all of it goes. */
  rest?: Kept;
}

/** Why some words take nothing from a memory. */
export type NoLoss = Exclude<TakenOut['is'], 'named'>;

/** A pin's text, or a fact's value as a person reads it. */
export function wordsOf({ workflow }: Scene, memory: Kept): string {
  if (memory.kind === 'pin' || memory.value === undefined) return memory.text;
  const field = fieldOfFact(workflow, memory.key);
  return field ? showValue(field, memory.value, '') : memory.text;
}

/** A name or a date is one thing, whatever commas it has. */
export function isDivisible({ workflow }: Scene, memory: Kept): boolean {
  const kind = memory.kind === 'fact' ? fieldOfFact(workflow, memory.key)?.kind : 'text';
  return kind === 'text' || kind === 'list' || kind === 'entries';
}

export const wholeLossOf = (scene: Scene, memory: Kept): Loss => ({ memory, gone: [wordsOf(scene, memory)] });

/** What a request to forget takes from a memory. An allergy must outlast the diet beside it. */
export function lossOf(language: Language, scene: Scene, memory: Kept, request: string): Loss | NoLoss {
  if (!isDivisible(scene, memory)) return wholeLossOf(scene, memory);
  const from = (text: string) => takeOut(language, scene, text, request);
  if (memory.kind === 'fact' && Array.isArray(memory.value)) {
    const shown = (entry: Json) => wordsOf(scene, { ...memory, value: [entry] });
    // An entry goes by its name: "forget Tom's school" is no reason to forget Tom's sister at the same one.
    const { namedBy = '' } = fieldOfFact(scene.workflow, memory.key)?.list ?? {};
    const named = memory.value.filter(
      (entry) => from(isObject(entry) ? String(entry[namedBy]) : shown(entry)).is === 'named',
    );
    const rest = memory.value.filter((entry) => !named.includes(entry));
    if (named.length === 0) return 'unnamed';
    return {
      memory,
      gone: named.map(shown),
      rest: rest.length > 0 ? saying(scene, memory, rest) : undefined,
    };
  }
  const taken = from(wordsOf(scene, memory));
  if (taken.is !== 'named') return taken.is;
  return { memory, gone: taken.gone, rest: taken.rest ? saying(scene, memory, taken.rest) : undefined };
}

/** What an answer loses if only `rest` stays. Undefined unless that is some of its own words, and not all. */
export function lossLeaving(scene: Scene, memory: Kept, rest: string): Loss | undefined {
  const spell = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const text = wordsOf(scene, memory);
  const [had, stays] = [spell(text), spell(rest)];
  const gone = partsOf(text).filter((part) => spell(part).some((word) => !stays.includes(word)));
  const isText = memory.kind === 'fact' && memory.value === text && isDivisible(scene, memory);
  return isText && gone.length > 0 && stays.length > 0 && stays.every((word) => had.includes(word))
    ? { memory, gone, rest: saying(scene, memory, rest.trim()) }
    : undefined;
}

function saying({ workflow }: Scene, memory: Kept, value: Json): Kept {
  if (memory.kind === 'pin') return { ...memory, text: String(value) };
  const field = fieldOfFact(workflow, memory.key);
  return { ...memory, value, text: field ? showLabelled(field, value, '') : String(value) };
}

/** A language that can't take a text apart forgets it whole, and only where every part is named. */
function takeOut({ memory }: Language, scene: Scene, text: string, request: string): TakenOut {
  if (memory.takeOut) return memory.takeOut(scene.workflow, text, request);
  const named = partsOf(text).map((part) => memory.overlapOf(part, request) >= 0.5);
  if (!named.includes(true)) return { is: 'unnamed' };
  return named.includes(false) ? { is: 'unclear' } : { is: 'named', gone: [text], rest: '' };
}
