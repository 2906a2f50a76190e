import { renamedSince } from '@/lib/core/adoption/renames';
import { type Json, mapTexts } from '@/lib/core/base/json';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { type Event, ofType } from '@/lib/core/events';
import type { Holder } from '@/lib/core/forms/field-at';
import { isEntryItem } from '@/lib/core/goals/entry-items';
import { rootOf } from '@/lib/core/lists/addresses';
import { withoutValues } from './redact';

/**
 * The log repeats an answer in what is made from it: a list, a derived value, a card, an item's title.
 * This overwrites those copies in place. `inProse` is given where an answer is being forgotten, and
 * `dropped` are forgotten names that lists no longer have. A request that was sent stays as it was sent.
 */
export function redactCopies(
  { workflow, state }: Holder,
  log: Event[],
  inProse: ((text: string) => string) | undefined,
  dropped: readonly string[],
): void {
  if (!inProse && dropped.length === 0) return;
  const names = dropped.map((text) => ({ text }));
  const clean = <Value extends Json | undefined>(value: Value) =>
    withoutValues(inProse ? mapTexts(value, inProse) : value, names);
  const cleanEach = (values: Record<string, Json | undefined>) => {
    for (const key of Object.keys(values)) values[key] = clean(values[key]);
  };
  const sent = ofType(log, 'approval-decided').flatMap(({ granted, approvalId }) =>
    granted ? approvalId : [],
  );
  const isOfList = (address = '') => workflow.fields.get(rootOf(address))?.list !== undefined;
  const inTitle = (title: string) => title.replace(/(?<=\().*(?=\)$)/, (name) => clean(name));

  for (const event of log) {
    switch (event.type) {
      case 'answer-recorded':
        if (isOfList(renamedSince(state, event))) event.value = withoutValues(event.value, names);
        break;
      case 'fact-recorded':
        if (isOfList(fieldOfFact(workflow, event.key)?.address) || fieldOfFact(workflow, event.key)?.lookUp)
          event.value = clean(event.value);
        break;
      case 'answer-retracted':
        if (event.removes) event.removes.text = clean(event.removes.text);
        break;
      case 'answer-derived':
        event.value = clean(event.value);
        break;
      case 'look-up-started':
        cleanEach(event.inputs);
        break;
      case 'approval-requested':
        if (!event.tool && !sent.includes(event.approvalId)) cleanEach(event.inputs);
        break;
      case 'effect-queued':
        if ('answers' in event.work && !state.effects.some(({ id }) => id === event.effectId))
          Object.values(event.work.answers).forEach(cleanEach);
        break;
      case 'program-revised':
        for (const item of event.goals.flatMap(({ items }) => items.filter(isEntryItem)))
          item.title = inTitle(item.title);
        break;
    }
  }
}
