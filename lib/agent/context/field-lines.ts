import { listOf } from '@/lib/core/base/prose';
import { type Field, isList, type ListField } from '@/lib/core/definition/workflow';
import { stillNeeded } from '@/lib/core/derived/ingredients';
import { lookUpStatus } from '@/lib/core/derived/look-ups';
import { showValue } from '@/lib/core/forms/display';
import type { Answer } from '@/lib/core/forms/events';
import { addressIn, placeInList } from '@/lib/core/lists/addresses';
import { listIn } from '@/lib/core/lists/fold';
import { quoteAsLines, quoteOf, quotesOf } from '@/lib/core/views/quotes';
import type { Scene } from '@/lib/core/views/scene';
import { literal } from './sections';

/** Empty fields are left to the system prompt: listed here, they invite a model to fill them. */
export function fieldLines(scene: Scene): string[] {
  const { answers } = scene.state;
  return [...scene.workflow.fields.values()].flatMap((field) => {
    if (isList(field)) return listLines(scene, field);
    return [field, field.substitute?.none].flatMap((each) => {
      const answer = each && answers[each.address];
      return each && answer?.value !== undefined && !answer.derivation
        ? `${each.address} (${each.kind}): ${describe(each, answer)}`
        : [];
    });
  });
}

function describe({ whileHeld }: Field, answer: Answer): string {
  const value = literal(answer.value);
  const shown =
    answer.status === 'invalid'
      ? `invalid ${value}. ${answer.problem}`
      : answer.status === 'held'
        ? `held ${value}, ${whileHeld}`
        : value;
  return `${shown}${answer.source.inferred ? ', inferred' : ''}`;
}

function listLines({ state }: Scene, field: ListField): string[] {
  const whole = state.answers[field.address];
  const unfinished = new Set(whole?.derivation?.waitsFor?.map((address) => placeInList(address)?.id));
  const entries = listIn(state, field.address).ids.map((id) => {
    const address = addressIn({ list: field.address, id });
    const values = [...field.list.parts].flatMap(([key, part]) => {
      const answer = state.answers[`${address}.${key}`];
      return answer?.value === undefined ? [] : `${key} ${describe(part, answer)}`;
    });
    const note = unfinished.has(id) ? '. Unfinished, so it is in no total yet' : '';
    return `${address}: ${values.join('; ')}${note}`;
  });
  const status =
    whole?.status === 'held' ? `held, ${field.whileHeld}` : whole?.status === 'invalid' && whole.problem;
  return entries.length > 0 && status ? [`${field.address}: ${status}`, ...entries] : entries;
}

const LOOK_UPS = {
  running: 'is being looked up, and has no answer yet',
  failed: 'could not be looked up. It can be tried again from its panel',
  'not-found': 'was looked up, and nothing was found',
};

/** Computed and looked-up values. Only a quote says what it lacks, as that is what people ask for. */
export function workedOutLines(scene: Scene): string[] {
  const { workflow, state, answers, today } = scene;
  const quotes = quotesOf(scene).map(({ field }) => field);
  return [...workflow.fields.values()].flatMap((field) => {
    const { address, label } = field;
    const name = `${address} (${label})`;
    const answer = state.answers[address];
    const status = lookUpStatus(state, address);
    if (status && status !== 'found') return `${name} ${LOOK_UPS[status]}.`;
    if (field.list || (field.kind === 'quote' && !quotes.includes(address))) return [];
    if (answer?.status === 'filled' && answer.derivation) {
      const shown =
        field.kind === 'quote' ? quoteAsLines(quoteOf(scene, field)) : showValue(field, answer.value, today);
      return `${name}: ${literal(shown)}`;
    }
    if (field.kind !== 'quote') return [];
    const needs = stillNeeded(workflow, field, answers).map((each) => each.address);
    return `${name}: none yet${needs.length > 0 ? `, as it needs ${listOf(needs)}` : ''}`;
  });
}
