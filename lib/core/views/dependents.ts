import { midSentence } from '@/lib/core/base/prose';
import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { wordInSentence } from '@/lib/core/requests/outcome-words';
import { isSent, progressOf } from '@/lib/core/requests/requests';
import { factIdOfKey } from '@/lib/core/undo/edit-history';
import type { Scene } from './scene';

/** What relies on an answer, in the traveler's words. */
export function dependentsOf(scene: Scene, subject: Field): string[] {
  const { workflow, state, answers } = scene;
  const reads = (rule?: (answers: Answers) => unknown) =>
    rule && fieldsReadBy(rule, answers).has(subject.address);

  const items = [...workflow.items.values()]
    .filter(({ address }) => (state.items[address]?.status ?? 'retired') !== 'retired')
    .flatMap((item) => [
      ...(item.answers.includes(subject.address) ? [`The checklist item “${item.title}”`] : []),
      ...(reads(item.when) ? [`Whether “${item.title}” is needed`] : []),
      ...(state.items[item.address]?.status === 'deferred' && reads(item.due)
        ? [`When “${item.title}” is due`]
        : []),
    ]);
  const goals = [...workflow.goals.values()]
    .filter((goal) => reads(goal.when))
    .map((goal) => `Whether “${goal.title}” is on the checklist`);
  const fields = [...workflow.fields.values()].flatMap((field) => {
    const value = answerOf(answers, field.address);
    const isChecked = value !== undefined && reads((seen) => field.check?.(value, seen));
    return [
      ...(reads(field.when) ? [`Whether “${field.label}” applies`] : []),
      ...(isChecked || field.after === subject.address
        ? [`“${field.label}”, which has to agree with it`]
        : []),
      ...(reads(field.offer) ? [`The suggestions for “${field.label}”`] : []),
    ];
  });
  const actions = [...workflow.actions.values()].flatMap((action) => {
    const { key, title, inputs, when } = action;
    const { stage } = progressOf(state, key) ?? {};
    const isUsed = stage !== undefined && (inputs.includes(subject.address) || reads(when));
    return isUsed
      ? `The ${isSent(stage) ? wordInSentence(action, stage) : 'request for the'} ${midSentence(title)}`
      : [];
  });
  const prepared = usesOf(scene, factIdOfKey(subject.factKey)).filter((label) => label !== subject.label);
  return [
    ...actions,
    ...prepared.map((label) => `“${label}”, which came from it`),
    ...items,
    ...goals,
    ...fields,
  ];
}

/** The answers and items that are linked to some revision of a fact. */
export function usesOf({ workflow, state }: Scene, factId: string): string[] {
  const fields = [...workflow.fields.values()].filter(({ address }) => {
    const answer = state.answers[address];
    return answer?.status === 'filled' && answer.source.evidence?.factId === factId;
  });
  const items = Object.values(state.items).filter(({ links }) =>
    links.some((link) => 'factId' in link && link.factId === factId),
  );
  return [...fields.map(({ label }) => label), ...items.map(({ title }) => title)];
}

/** Conditions are plain functions, so the way to learn what one depends on is to watch it run. */
function fieldsReadBy(rule: (answers: Answers) => unknown, answers: Answers): Set<string> {
  const read = new Set<string>();
  const watched = Object.entries(answers).map(([form, values]) => [
    form,
    new Proxy(values, {
      get(target, key) {
        read.add(`${form}.${String(key)}`);
        return Reflect.get(target, key);
      },
    }),
  ]);
  rule(Object.fromEntries(watched));
  return read;
}
