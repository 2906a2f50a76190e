import { isUnderWay } from '@/lib/core/answers';
import type { Option } from '@/lib/core/definition/definition';
import type { Field } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/display';
import { isReady, nextQuestion } from '@/lib/core/progress';
import { questionOfItem } from '@/lib/core/views/controls';
import type { Scene } from '@/lib/core/views/scene';
import type { Lookup } from '@/lib/language/guide-search';
import type { Passage } from '@/lib/runners/store';
import { type ContextProvider, literal } from './snapshot';

const MOST_FACTS = 30;

export const contextProviders: ContextProvider[] = [
  {
    name: 'today',
    read: ({ scene: { today, workflow } }) => [`${today} (${showDate(today, today)}), ${workflow.timeZone}`],
  },
  {
    name: 'guide',
    read: ({ lookups, reading }) => [
      ...passagesIn(lookups).map(({ title, heading, text }) => `Page ${literal(title)}, ${heading}: ${text}`),
      ...reading.questions.options.map(describeOption),
    ],
  },
  {
    name: 'fields',
    read: ({ scene }) =>
      [...scene.workflow.fields.values()].map(
        (field) => `${field.address} (${field.kind}): ${standingOf(scene, field)}`,
      ),
  },
  {
    name: 'checklist',
    read: ({ scene: { workflow, state } }) => [
      ...(workflow.revisable ? [`version ${state.program.version}`] : []),
      ...Object.entries(state.items).map(
        ([item, { title, status }]) => `${item} ${literal(title)}: ${status}`,
      ),
    ],
  },
  {
    name: 'facts',
    read: ({ scene }) =>
      scene.state.facts
        .slice(-MOST_FACTS)
        .map(({ id, status, text }) => `${literal(id)} ${status}: ${literal(text)}`),
  },
  { name: 'ask_next', read: ({ scene }) => askNext(scene) },
];

/** For each thing looked up, its answers and then what is merely related. */
export function passagesIn(lookups: readonly Lookup[]): Passage[] {
  const best = lookups.flatMap(({ answers, related }) => [...new Set([...answers, ...related])].slice(0, 3));
  return [...new Map(best.map((passage) => [passage.text, passage])).values()];
}

function standingOf({ state, answers }: Scene, field: Field): string {
  const answer = state.answers[field.address];
  if (answer?.status === 'filled') return literal(answer.value);
  if (answer?.status === 'held') return `held ${literal(answer.value)}, ${field.whileHeld}`;
  if (answer?.status === 'invalid') return `invalid ${literal(answer.value)}. ${answer.problem}`;
  if (!isUnderWay(state, field.form)) return 'form not started';
  return field.when(answers) ? 'empty' : 'not needed now';
}

function askNext(scene: Scene): string[] {
  const { workflow, state } = scene;
  const question = nextQuestion(workflow, state);
  if (question?.item) return [`${question.item}: ${literal(questionOfItem(scene, question.item))}`];
  const field = workflow.fields.get(question?.field ?? '');
  if (!question || !field) {
    return [
      isReady(workflow, state) ? 'Nothing: all is ready.' : 'Nothing, though some items are still open.',
    ];
  }
  const options = (question.options ?? []).map(
    (key) => `- ${key}: ${describeOption(field.options.get(key) ?? { label: key })}`,
  );
  const proposal =
    question.proposal === undefined ? [] : [`Ask them to confirm ${literal(question.proposal)}.`];
  return [`${field.address}: ${field.question}`, ...proposal, ...options];
}

function describeOption({ label, description, details = [] }: Option): string {
  return [label, description, ...details].filter(Boolean).join('; ');
}
