import { isObject } from '@/lib/core/base/json';
import { asMarkdown, listOf, midSentence } from '@/lib/core/base/prose';
import type { Field } from '@/lib/core/definition/workflow';
import { runCompute } from '@/lib/core/derived/compute';
import { stillNeeded } from '@/lib/core/derived/ingredients';
import { type LookUpStatus, lookUpStatus } from '@/lib/core/derived/look-ups';
import { showValue } from '@/lib/core/forms/display';
import { quoteAsLines, quotesOf } from '@/lib/core/views/quotes';
import type { Scene } from '@/lib/core/views/scene';
import { bullets, type Told } from './option-words';

export function tellQuotes(scene: Scene, isSupposed = false): Told[] {
  const told = quotesOf(scene).flatMap((card): Told | [] => {
    const field = scene.workflow.fields.get(card.field);
    if (!field) return [];
    if (!card.priced) return { text: whyNoValue(scene, field, 'the price') };
    const lines = quoteAsLines(card).map(asMarkdown);
    const count = card.priced.lines.length;
    const [total, ...notes] = lines.slice(count);
    const lead = `${asMarkdown(card.title)}${isSupposed ? ', for the answers that I have saved' : ''}:`;
    const text = `${lead}\n\n${bullets(lines.slice(0, count))}\n\n${[`**${total}**.`, ...notes].join(' ')}`;
    return { text, exhibit: { field: card.field } };
  });
  return told.length > 0
    ? told
    : [{ text: `There is nothing to price in your ${scene.workflow.noun} as it stands.` }];
}

export function tellValue(scene: Scene, field: Field, key = ''): string {
  const answer = scene.state.answers[field.address];
  const part = field.parts?.get(key);
  const named = part ?? field;
  if (answer?.status !== 'filled') return whyNoValue(scene, field, `the ${midSentence(named.label)}`);
  const value = part && isObject(answer.value) ? answer.value[key] : answer.value;
  return asMarkdown(
    `${named.label}: ${value === undefined ? 'none is given' : showValue(named, value, scene.today)}.`,
  );
}

const LOOK_UPS: Record<Exclude<LookUpStatus, 'found'>, (subject: string) => string> = {
  running: (subject) => `I’m still looking up the ${subject}. Please ask again in a moment.`,
  failed: (subject) => `I couldn’t look up the ${subject} just now.`,
  'not-found': (subject) => `I looked up the ${subject}, and found nothing for the details that you gave.`,
};

/** What a derived value waits for: a look-up, or some answers. `subject` is what the traveler asked about. */
export function whyNoValue(scene: Scene, field: Field, subject: string): string {
  const { workflow, state, answers } = scene;
  const answer = state.answers[field.address];
  if (answer?.status === 'invalid') return asMarkdown(answer.problem);
  const sources = sourcesOf(scene, field);
  const lookUps = sources.flatMap(({ address, label }) => {
    const status = lookUpStatus(state, address);
    return status && status !== 'found' ? LOOK_UPS[status](midSentence(label)) : [];
  });
  const needed = new Set(sources.flatMap((each) => stillNeeded(workflow, each, answers)));
  const needs = [...workflow.fields.values()]
    .filter((each) => needed.has(each))
    .map(({ label }) => `the ${midSentence(label)}`);
  const told = [
    ...lookUps,
    ...(needs.length > 0 ? [`To give you ${subject}, I still need ${listOf(needs)}.`] : []),
  ];
  return asMarkdown(told.join(' ') || `I can’t give you ${subject} from what I have so far.`);
}

/** A field, and the derived ones without a value that it rests on, those that find a choice's options among them. */
function sourcesOf({ workflow, state, answers }: Scene, field: Field): Field[] {
  const found = new Set([field]);
  for (const each of found) {
    const reads = each.optionsFrom
      ? [each.optionsFrom]
      : each.compute
        ? runCompute(workflow, each, answers).reads
        : [];
    for (const address of reads) {
      const read = workflow.fields.get(address);
      if (read && state.answers[address]?.status !== 'filled') found.add(read);
    }
  }
  return [...found].filter((each) => each === field || each.isReadOnly);
}
