import { midSentence } from '@/lib/core/base/prose';
import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { withIngredients } from '@/lib/core/derived/ingredients';
import { watchReads } from '@/lib/core/derived/reads';
import { rootOf } from '@/lib/core/lists/addresses';
import { actionsOf } from '@/lib/core/requests/actions';
import { wordInSentence } from '@/lib/core/requests/outcome-words';
import { isSent, progressOf } from '@/lib/core/requests/requests';
import { factIdOfKey } from '@/lib/core/undo/edit-history';
import type { Scene } from './scene';

/** What relies on an answer, in the traveler's words. */
export function dependentsOf(scene: Scene, subject: Field): string[] {
  const { workflow, state, answers } = scene;
  const root = rootOf(subject.address);
  const reads = (rule?: (answers: Answers) => unknown) =>
    rule && watchReads(answers, rule).reads.includes(root);

  const items = [...workflow.items.values()]
    .filter(({ address }) => (state.items[address]?.status ?? 'retired') !== 'retired')
    .flatMap((item) => [
      ...(item.answers.includes(root) ? [`The checklist item “${item.title}”`] : []),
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
      ...(state.answers[field.address]?.derivation?.madeFrom.includes(root)
        ? [`“${field.label}”, which is ${field.lookUp ? 'looked up' : 'worked out'} from it`]
        : []),
      ...(reads(field.offer) ? [`The suggestions for “${field.label}”`] : []),
    ];
  });
  const actions = actionsOf(scene).flatMap((action) => {
    const { key, title, inputs, when } = action;
    const { stage } = progressOf(state, key) ?? {};
    const isUsed =
      stage !== undefined && (withIngredients(state, inputs).includes(subject.address) || reads(when));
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
