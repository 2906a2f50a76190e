import { filledAnswers, isUnderWay } from '@/lib/core/answers';
import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Field, type Form } from '@/lib/core/definition/workflow';
import type { Work } from '@/lib/core/effects';
import { areConfirmed, withoutInferred } from '@/lib/core/inferred';
import { sameValue } from '@/lib/core/json';
import { isOpen } from '@/lib/core/progress';
import type { State } from '@/lib/core/state';
import type { Draft } from './draft';
import { dropEffects, queueEffect } from './outbox';

/** Some of the fields apply, and none that is required is open. */
export function areComplete(state: State, fields: Field[], answers: Answers): boolean {
  const applying = fields.filter((field) => isUnderWay(state, field.form) && field.when(answers));
  return applying.length > 0 && !applying.some((field) => isOpen(state, field, answers));
}

/** Starts a check of answers that it has not seen. A failed one keeps blocking until they change. */
export function passesCheckpoint(draft: Draft, { key: form, checkpoint }: Form, answers: Answers): boolean {
  if (!checkpoint) return true;
  const values = answers[form] ?? {};
  const last = draft.state.checkpoints[form];
  if (last && sameValue(last.values, values)) return last.status === 'passed';
  dropEffects(draft, ({ id }) => id === last?.effectId);
  const effectId = queueEffect(draft, { kind: 'checkpoint', form, answers });
  draft.emit({ type: 'checkpoint-started', form, effectId, values });
  return false;
}

/** Compares a whole command's end with its start, so that a value which came and went within it runs nothing. */
export function queueHooks(draft: Draft, before: State): void {
  const { workflow, state } = draft;
  for (const { key: form, steps, on } of workflow.forms.values()) {
    if (!on) continue;
    const [was, answers] = [filledAnswers(workflow, before), filledAnswers(workflow, state)];
    const confirmed = filledAnswers(workflow, withoutInferred(state));
    const queue = (call: Omit<Work & { kind: 'hook' }, 'kind' | 'form' | 'answers'>, given = answers) => {
      if (on[call.hook]) queueEffect(draft, { kind: 'hook', form, answers: given, ...call });
    };
    for (const { address, key: field } of steps.flatMap(({ fields }) => fields)) {
      const previous = answerOf(was, address);
      if (!sameValue(previous, answerOf(answers, address)))
        queue({ hook: previous === undefined ? 'fill' : 'change', field, previous });
    }
    for (const { key: step, fields } of steps) {
      const wasComplete = areComplete(before, fields, was) && areConfirmed(before, fields);
      if (areComplete(state, fields, answers) && areConfirmed(state, fields) && !wasComplete)
        queue({ hook: 'stepComplete', step }, confirmed);
    }
    if (state.forms[form] === 'complete' && before.forms[form] !== 'complete')
      queue({ hook: 'complete' }, confirmed);
  }
}
