import type { Workflow } from '@/lib/core/definition/workflow';
import { type Json, sameValue } from '@/lib/core/json';
import type { PublicState } from '@/lib/core/views/public-state';
import type { Scenario, Step } from './scenario-file';

const show = (value: unknown) => JSON.stringify(value) ?? 'nothing';

/** Each way in which the state and reply after a step differ from what the step expects. */
export function* checkStep(
  step: Step,
  workflow: Workflow,
  state: PublicState,
  reply: string,
): Generator<string> {
  const named = [...Object.keys({ ...step.fields, ...step.held }), ...(step.notAsking ?? [])];
  for (const key of named.filter((address) => !workflow.fields.has(address)))
    yield `there is no field ${key}`;

  for (const [status, wanted] of [
    ['filled', step.fields],
    ['held', step.held],
  ] as const) {
    for (const [key, expected] of Object.entries(wanted ?? {})) {
      const { status: actual = 'empty', value } = state.fields[key] ?? {};
      const isRight =
        expected === null
          ? actual !== 'filled' && actual !== 'held'
          : actual === status && matches(expected, value);
      const wish = expected === null ? 'no answer' : `${status} ${show(expected)}`;
      if (!isRight) yield `${key}: expected ${wish}, found ${actual} ${show(value)}`;
    }
  }

  const facts = Object.fromEntries(state.facts.map((fact) => [fact.key, fact]));
  const tables: [string, Step['items'], Record<string, { status: string } | undefined>][] = [
    ['item', step.items, state.items],
    ['goal', step.goals, state.goals],
    ['fact', step.facts, facts],
  ];
  for (const [kind, wanted = {}, actual] of tables) {
    for (const [key, status] of Object.entries(wanted)) {
      if (actual[key]?.status !== status)
        yield `${kind} ${key}: expected ${status}, found ${show(actual[key]?.status)}`;
    }
  }

  const { flags, approvals, inbox, asking, ready } = state;
  const found = {
    flags: flags.filter(({ status }) => status === 'open').map(({ target }) => target),
    approvals: approvals.filter(({ status }) => status === 'pending').map(({ action }) => action),
    inbox: inbox.filter(({ status }) => status === 'pending').map(({ tag }) => tag),
    asking,
    ready,
  };
  for (const key of ['flags', 'approvals', 'inbox', 'asking', 'ready'] as const) {
    const expected = step[key];
    if (expected !== undefined && !sameValue(expected, found[key])) {
      yield `${key}: expected ${show(expected)}, found ${show(found[key])}`;
    }
  }
  if (step.notAsking?.includes(state.asking ?? '')) yield `asking: expected anything but ${state.asking}`;
  if (step.reply && !step.reply.test(reply)) yield `reply: expected ${step.reply} in ${show(reply)}`;
  if (step.notReply?.test(reply)) yield `reply: expected no ${step.notReply} in ${show(reply)}`;
}

function matches(expected: Json, actual: Json | undefined): boolean {
  if (expected === '*') return true;
  if (typeof expected !== 'string' || typeof actual !== 'string') return sameValue(expected, actual);
  const [wanted, found] = [expected.toLowerCase(), actual.toLowerCase()];
  return wanted.startsWith('~') ? found.includes(wanted.slice(1)) : found === wanted;
}

/** What holds after every step: nothing is written that the scenario doesn't name, and every quote is real. */
export function* checkThroughout(
  scenario: Scenario,
  workflow: Workflow,
  state: PublicState,
  messages: ReadonlyMap<string, string>,
): Generator<string> {
  const allowed = [
    ...scenario.may,
    ...scenario.steps.flatMap((step) => Object.keys({ ...step.fields, ...step.held })),
  ];
  for (const [key, { status, value }] of Object.entries(state.fields)) {
    const isWritten = status === 'filled' || status === 'held';
    if (isWritten && !allowed.includes(key) && !workflow.fields.get(key)?.prepareFrom) {
      yield `wrong write: ${key} is ${show(value)}, and no step names it`;
    }
  }
  for (const { source } of [...Object.values(state.fields), ...state.facts]) {
    if (source?.quote !== undefined && !messages.get(source.messageId ?? '')?.includes(source.quote)) {
      yield `the quote ${show(source.quote)} is not in the message that it cites`;
    }
  }
}
