import { type Json, sameValue } from '@/lib/core/base/json';
import type { Source } from '@/lib/core/base/provenance';
import { type Field, fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import type { Event } from '@/lib/core/events';
import { definedAt, singleValuesOf } from '@/lib/core/lists/parts';

export interface Given {
  field: Field;
  value: Json;
  source: Source;
}

/** What takes the place of one value of a field that has a `standIn`. */
export interface StandIn {
  field: Field;
  real: Json;
  used: Json;
  /** What to try if `used` takes the conversation another way. */
  other?: Json;
}

/** Every value that a field was given, as an answer or as a fact. */
export function valuesGiven(workflow: Workflow, log: readonly Event[]): Given[] {
  return log.flatMap((event) => {
    const isValue = event.type === 'answer-recorded' || event.type === 'fact-recorded';
    const field =
      isValue && ('field' in event ? definedAt(workflow, event.field) : fieldOfFact(workflow, event.key));
    return field && event.value !== undefined
      ? singleValuesOf(field, event.value).map((each) => ({ ...each, source: event.source }))
      : [];
  });
}

/** A field's last value gets its `standIn`. Earlier ones get variations of it, so that a correction stays one. */
export function standInsFor(given: readonly Given[]): StandIn[] {
  return [...new Set(given.map(({ field }) => field))].flatMap((field) => {
    const { standIn } = field;
    if (standIn === undefined) return [];
    const latestFirst = given
      .flatMap((each) => (each.field === field ? [each.value] : []))
      .toReversed()
      .filter((value, index, all) => all.findIndex((each) => sameValue(each, value)) === index);
    const spare = variationsOf(standIn).filter(
      (each) => field.schema.safeParse(each).success && !latestFirst.some((real) => sameValue(real, each)),
    );
    return latestFirst.map((real, index): StandIn => {
      const variation = spare[index];
      if (sameValue(real, standIn) || variation === undefined) return { field, real, used: standIn };
      return index === 0
        ? { field, real, used: standIn, other: variation }
        : { field, real, used: variation, other: standIn };
    });
  });
}

/** They are made from the stand-in alone, so they tell nothing of a real value. */
function variationsOf(standIn: Json): Json[] {
  const steps = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  if (typeof standIn === 'number') return steps.map((step) => standIn + step);
  if (typeof standIn !== 'string' || !/\d/.test(standIn)) return [];
  return steps.map((step) => standIn.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + step) % 10)));
}
