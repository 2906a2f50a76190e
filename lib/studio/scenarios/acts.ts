import { applyTap, type Tap } from '@/lib/agent/tap';
import { isObject, type Json } from '@/lib/core/base/json';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { openFlags } from '@/lib/core/flags/flags';
import { valueAsText } from '@/lib/core/forms/display';
import { mapEntries } from '@/lib/core/lists/parts';
import type { State } from '@/lib/core/state';
import type { Engine } from '@/lib/engine/engine';
import { asPlayer, playOutside } from '@/lib/engine/playground';
import { sendWithFiles } from '@/lib/engine/send-with-files';
import type { Language } from '@/lib/language/language';
import type { Conversation } from '@/lib/store/conversation';
import type { Scenario, Step } from './scenario-file';

/** Does what a step does, as whoever would do it. `id` is unique within the conversation. */
export async function act(
  engine: Engine,
  { id: conversationId, state }: Conversation,
  id: string,
  step: Step,
  open: Scenario['open'] = async () => undefined,
): Promise<Result<unknown>> {
  const { say, approve, deny, succeed, fail, set = {}, decide = {}, verify = {}, resolve = {} } = step;
  if (say !== undefined || step.attach) {
    const files: File[] = [];
    for (const path of step.attach ?? []) {
      const file = await open(path);
      if (!file) return refused('not-found', `There is no file ${path} beside this scenario.`);
      files.push(file);
    }
    return sendWithFiles(engine, asPlayer(conversationId), { id, text: say ?? '', files, field: step.field });
  }
  const tap = (input: Tap, key = '', language = engine.language) =>
    applyTap({ ...engine, language }, asPlayer(conversationId, 'tap'), {
      id: id + key,
      tap: input,
      confirmed: true,
    });

  const action = approve ?? deny;
  if (action !== undefined) {
    const approval = state.approvals.find((each) => each.action === action && each.status === 'pending');
    if (!approval) return refused('not-found', `No permission for ${action} is pending.`);
    return tap({ type: 'decide-approval', approvalId: approval.id, granted: approve !== undefined });
  }
  const tag = succeed ?? fail;
  if (tag !== undefined) {
    const request = pendingRequest(state, tag);
    if (!request) return refused('not-found', `No inbox item tagged ${tag} is pending.`);
    return playOutside(engine, conversationId, {
      type: 'resolve-request',
      inboxId: request.id,
      outcome: succeed ? 'success' : 'failure',
    });
  }

  const moves = [
    ...Object.entries(set).map(
      ([field, value]) =>
        () =>
          tap(
            value === null ? { type: 'retract', field } : { type: 'answer', field, text: inputOf(value) },
            field,
            Array.isArray(value) ? withEntries(engine.language, value) : undefined,
          ),
    ),
    ...Object.entries(decide).map(
      ([item, decision]) =>
        () =>
          tap(decision === 'reopened' ? { type: 'reopen', item } : { type: 'decide', item, decision }, item),
    ),
    ...Object.entries(verify).map(
      ([key, value]) =>
        () =>
          playOutside(engine, conversationId, { type: 'verify', key, value }),
    ),
    ...Object.entries(resolve).map(([target, resolution]) => async () => {
      const flag = openFlags(state).find((each) => each.target === target);
      if (!flag) return refused('not-found', `No flag is open on ${target}.`);
      const move = { type: 'resolve-flag', flagId: flag.id, resolution } as const;
      return flag.settledBy === 'traveler' ? tap(move, target) : playOutside(engine, conversationId, move);
    }),
  ];
  for (const move of moves) {
    const result = await move();
    if (!result.ok) return result;
  }
  return ok(undefined);
}

/** By its tag or, as several entries' requests share one, by its action. */
export function pendingRequest({ inbox, approvals }: State, name: string) {
  const pending = inbox.filter(({ status }) => status === 'pending');
  return (
    pending.find(({ tag }) => tag === name) ??
    pending.find(({ approvalId }) => approvals.some(({ id, action }) => id === approvalId && action === name))
  );
}

const inputOf = (value: Json) => (typeof value === 'boolean' ? String(value) : valueAsText(value));

/** A tap carries one input's text, and a list has an input for each value of each entry. */
const withEntries = (language: Language, entries: Json[]): Language => ({
  ...language,
  parse: (field, text, scene) =>
    field.list
      ? mapEntries(entries, (value, key) => {
          const part = field.list?.parts.get(key);
          return part && !isObject(value) ? language.parse(part, inputOf(value), scene) : value;
        })
      : field.takes
        ? entries
        : language.parse(field, text, scene),
});
