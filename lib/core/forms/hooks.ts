import { sameValue } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import { digestOfText } from '@/lib/core/definition/outline';
import { answerOf, type Field, type Form, type Workflow } from '@/lib/core/definition/workflow';
import { awaitedLookUps } from '@/lib/core/derived/look-ups';
import type { Draft } from '@/lib/core/draft';
import type { Work } from '@/lib/core/effects/events';
import { dropEffects, queueEffect } from '@/lib/core/effects/queue';
import { isBlocked } from '@/lib/core/faults/faults';
import { blockingCheckpoint, isOpen } from '@/lib/core/goals/progress';
import type { State } from '@/lib/core/state';
import { filledAnswers, isUnderWay } from './answers';
import { areConfirmed, withoutInferred } from './inferred';

/** Some of the fields apply, and none is open or being looked up. */
export function areComplete(state: State, fields: Field[], answers: Answers): boolean {
  const applying = fields.filter((field) => isUnderWay(state, field.form) && field.when(answers));
  const awaited = awaitedLookUps(state);
  return (
    applying.length > 0 &&
    !applying.some((field) => isOpen(state, field, answers) || awaited.includes(field.address))
  );
}

/** Starts a check of answers that it has not seen. A failed one keeps blocking until they or its code change. */
export function passesCheckpoint(draft: Draft, form: Form, answers: Answers): boolean {
  if (!form.checkpoint) return true;
  const last = draft.state.checkpoints[form.key];
  if (last && sameValue(last.values, answers[form.key] ?? {})) return last.status === 'passed';
  startCheckpoint(draft, form, answers);
  return false;
}

/** Other code may judge the same answers otherwise. A pass stands, as hooks and requests have followed from it. */
export function rerunCheckpoints(draft: Draft): void {
  const { workflow, state } = draft;
  for (const form of isBlocked(state) ? [] : workflow.forms.values()) {
    const blocking = form.checkpoint && blockingCheckpoint(workflow, state, form.key);
    if (blocking && blocking.code !== codeOf(workflow, form))
      startCheckpoint(draft, form, filledAnswers(workflow, state));
  }
}

function startCheckpoint(draft: Draft, definition: Form, answers: Answers): void {
  const { key: form } = definition;
  const last = draft.state.checkpoints[form];
  dropEffects(draft, ({ id }) => id === last?.effectId);
  const effectId = queueEffect(draft, { kind: 'checkpoint', form, answers });
  const code = codeOf(draft.workflow, definition);
  draft.emit({ type: 'checkpoint-started', form, effectId, values: answers[form] ?? {}, code });
}

/** What a checkpoint calls can't be seen in its own text, so the whole source counts, and the version. */
const codeOf = ({ version, guard }: Workflow, { checkpoint }: Form) =>
  digestOfText(`${version} ${guard.source} ${checkpoint}`);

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
