import type { Known } from '@/lib/agent/turn/known';
import { listOf, midSentence } from '@/lib/core/base/prose';
import type { Field } from '@/lib/core/definition/workflow';
import { ofType } from '@/lib/core/events';
import { factByKey } from '@/lib/core/facts/facts';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { showValue } from '@/lib/core/forms/display';
import { borrowedName } from '@/lib/core/memory/identity';
import { memoryIdOfFact, partsOf } from '@/lib/core/memory/memory';
import { travelerFactEdits } from '@/lib/core/memory/memory-operations';
import type { State } from '@/lib/core/state';
import type { Language } from '@/lib/language/language';
import { gives } from './twins';

export const IF_OUTDATED = 'If that no longer holds, tell me to forget it.';
const FILES_STAY = 'Attached files stay as they are, until you erase your data.';

/**
 * What memory still has of the things that a turn forgot, removed or denied. It is said beside any
 * model's reply, so that nobody takes more for forgotten than was.
 */
export function whatStays(language: Language, known: Known, before: State): string[] {
  const { scene, recollection } = known;
  if (!recollection.facts) return [];
  const trimmed = recollection.pins.filter(({ id }) => wasForgotten(known, id));
  return [
    ...trimmed.map(({ text }) => `That note now says “${text}”.`),
    ...[...scene.workflow.fields.values()]
      .filter(({ remembered }) => remembered)
      .flatMap((field) => staysOf(language, known, before, field)),
    ...(scene.state.files && ofType(known.events, 'unpinned').length > 0 ? [FILES_STAY] : []),
  ];
}

const wasForgotten = ({ events }: Known, id: string) =>
  ofType(events, 'unpinned').some(({ pinId }) => pinId === id);

function staysOf(language: Language, known: Known, before: State, field: Field): string[] {
  const { scene, recollection, events } = known;
  const { workflow, state, today } = scene;
  const { factKey: key } = field;
  const shown = (value: Parameters<typeof showValue>[1] | undefined) =>
    value === undefined ? '' : showValue(field, value, today);
  const missingFrom = (text: string, from: string) =>
    partsOf(from).filter((part) => part !== text && language.memory.overlapOf(part, text) < 1);

  const isForgotten = wasForgotten(known, memoryIdOfFact(key));
  const edit = travelerFactEdits(workflow, before, events).findLast((each) => each.key === key);
  const inMemory = edit && !isForgotten ? edit.fact : recollection.facts?.find((fact) => fact.key === key);
  const [remembered, here] = [shown(inMemory?.value), shown(valueOnRecord(state, field))];
  const label = midSentence(field.label);
  const stillRemembered = `I still remember “${remembered}” as the ${label}.`;
  if (isForgotten)
    return [
      ...(remembered ? [stillRemembered] : []),
      ...(missingFrom(remembered, here).length > 0
        ? [`This ${workflow.noun} still has ${here} as its ${label}, until you ask me to remove it.`]
        : []),
    ];
  if (borrowedName(workflow, state, field) || factByKey(state, key)?.source.once) return [];

  const dropped = missingFrom(here, shown(valueOnRecord(before, field)));
  const isUnheeded = (part: string) =>
    (dropped.includes(part) && (!here || field.kind === 'text')) || isDeniedByPin(language, known, key, part);
  if (partsOf(remembered).some(isUnheeded)) return [`${stillRemembered} ${IF_OUTDATED}`];
  const added = missingFrom(shown(valueOnRecord(before, field)), here);
  const isOutdated = (pin: string) =>
    dropped.some((value) => gives(language, scene, pin, { key, value })) ||
    added.some((part) => language.memory.comparePins?.(scene, part, pin) === 'replaces');
  const outdated = recollection.pins
    .filter(({ text }) => edit && isOutdated(text))
    .map(({ text }) => `“${text}”`);
  return outdated.length > 0 ? [`You also asked me to remember ${listOf(outdated)}. ${IF_OUTDATED}`] : [];
}

/** Whether a pin of this turn is at odds with a part of an answer, or has taken the place of one that gave it. */
function isDeniedByPin(language: Language, { scene, events }: Known, key: string, value: string): boolean {
  const isGivenBy = ({ text }: { text: string }) => gives(language, scene, text, { key, value });
  return ofType(events, 'pinned').some(
    (pin) =>
      !isGivenBy(pin) &&
      (pin.former?.some(isGivenBy) || language.memory.comparePins?.(scene, pin.text, value) === 'replaces'),
  );
}
