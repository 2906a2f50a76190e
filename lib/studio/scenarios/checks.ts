import { sameValue } from '@/lib/core/base/json';
import type { Workflow } from '@/lib/core/definition/workflow';
import { moreOf, placeInList, rootOf } from '@/lib/core/lists/addresses';
import type { PublicState } from '@/lib/core/views/public-state';
import { matches } from './matches';
import type { Scenario, Step } from './scenario-file';

export interface Mismatch {
  /** The check's keys within its step. */
  path: string[];
  expected: string;
  found: string;
}

const show = (value: unknown) => JSON.stringify(value) ?? 'nothing';

type Answer = Partial<PublicState['fields'][string]>;

const isAtOrUnder = (address: string, other: string) => `${address}.`.startsWith(`${other}.`);

/** An entry has no answer of its own, so it is put together from its values. */
function answerAt({ fields }: PublicState, address: string): Answer {
  const place = placeInList(address);
  if (!place || place.key) return fields[address] ?? {};
  const status = fields[place.list]?.status === 'held' ? 'held' : 'filled';
  const values = Object.entries(fields).flatMap(([each, answer]) =>
    isAtOrUnder(each, address) && answer.status === status ? [[placeInList(each)?.key, answer.value]] : [],
  );
  return values.length > 0 ? { status, value: Object.fromEntries(values) } : {};
}

function showAnswer({ status = 'empty', value }: Answer = {}, usual = 'filled'): string {
  return status === 'empty' ? 'no answer' : `${show(value)}${status === usual ? '' : ` (${status})`}`;
}

/** Each way in which the state and reply after a step differ from what the step expects. */
export function* checkStep(
  step: Step,
  state: PublicState,
  reply: string,
  before: PublicState,
): Generator<Mismatch> {
  for (const [key, expected] of Object.entries(step.savedOrAsked ?? {})) {
    const { value } = answerAt(state, key);
    const isAsked =
      sameValue(value, answerAt(before, key).value) &&
      state.question?.fields.some((field) => isAtOrUnder(field, key));
    if (!isAsked && !(value !== undefined && matches(expected, value)))
      yield {
        path: ['savedOrAsked', key],
        expected: `${show(expected)}, or no change and a question about it`,
        found: `${showAnswer(answerAt(state, key))}, asking ${state.asking ?? 'nothing'}`,
      };
  }

  for (const [check, status] of [
    ['fields', 'filled'],
    ['held', 'held'],
  ] as const) {
    for (const [key, expected] of Object.entries(step[check] ?? {})) {
      const { status: actual = 'empty', value } = answerAt(state, key);
      const isRight =
        expected === null
          ? actual !== 'filled' && actual !== 'held'
          : actual === status && matches(expected, value);
      if (!isRight)
        yield {
          path: [check, key],
          expected: expected === null ? 'no answer' : show(expected),
          found: showAnswer(answerAt(state, key), status),
        };
    }
  }

  const tables: Record<'items' | 'goals' | 'facts', Record<string, { status: string } | undefined>> = {
    ...state,
    facts: Object.fromEntries(state.facts.map((fact) => [fact.key, fact])),
  };
  for (const check of ['items', 'goals', 'facts'] as const) {
    for (const [key, expected] of Object.entries(step[check] ?? {})) {
      const found = tables[check][key]?.status ?? 'nothing';
      if (found !== expected) yield { path: [check, key], expected, found };
    }
  }

  const { asking, ready } = state;
  const found = { ...openIn(state), asking, ready };
  for (const key of ['flags', 'approvals', 'inbox', 'blocked', 'asking', 'ready'] as const) {
    const expected = step[key];
    if (expected !== undefined && !sameValue(expected, found[key]))
      yield { path: [key], expected: show(expected), found: show(found[key]) };
  }
  if (step.notAsking?.some((key) => isAtOrUnder(asking ?? '', key)))
    yield { path: ['notAsking'], expected: `none of ${show(step.notAsking)}`, found: show(asking) };
  if (step.reply && !step.reply.test(reply))
    yield { path: ['reply'], expected: `a match of ${step.reply}`, found: 'none' };
  if (step.notReply?.test(reply))
    yield {
      path: ['notReply'],
      expected: `no match of ${step.notReply}`,
      found: show(step.notReply.exec(reply)?.[0]),
    };
}

/** What waits for someone, as the checks of those names list it. */
export const openIn = ({ flags, approvals, inbox, checkpoints }: PublicState) => ({
  flags: flags.filter(({ status }) => status === 'open').map(({ target }) => target),
  approvals: approvals.filter(({ status }) => status === 'pending').map(({ action }) => action),
  inbox: inbox.filter(({ status }) => status === 'pending').map(({ tag }) => tag),
  blocked: Object.keys(checkpoints).filter((form) => checkpoints[form]?.status === 'failed'),
});

/** What holds after every step: nothing is written that the scenario doesn't name, and every quote is real. */
export function* checkThroughout(
  scenario: Scenario,
  workflow: Workflow,
  state: PublicState,
  messages: ReadonlyMap<string, string>,
): Generator<Mismatch> {
  const allowed = [
    ...scenario.may,
    ...scenario.steps.flatMap((step) =>
      Object.keys({ ...step.set, ...step.fields, ...step.savedOrAsked, ...step.held }),
    ),
  ];
  for (const [key, answer] of Object.entries(state.fields)) {
    const isWritten = answer.status === 'filled' || answer.status === 'held';
    if (isWritten && !isAllowed(workflow, allowed, key, answer))
      yield { path: ['fields', key], expected: 'no answer, as no step names it', found: showAnswer(answer) };
  }
  for (const { source } of [...Object.values(state.fields), ...state.facts]) {
    if (source?.quote !== undefined && !messages.get(source.messageId ?? '')?.includes(source.quote))
      yield { path: ['quote'], expected: 'words of the message that it cites', found: show(source.quote) };
  }
}

/** To name a list names all that is in it. Nobody writes a list's own value, or one that is worked out. */
function isAllowed({ fields }: Workflow, named: string[], address: string, { source }: Answer): boolean {
  const root = rootOf(address);
  const { prepareFrom, isReadOnly, compute, list } = fields.get(root) ?? {};
  if (prepareFrom || isReadOnly || (compute && source?.actor.kind === 'system')) return true;
  if (!list) return named.includes(address);
  if (address === moreOf(root)) return named.some((each) => rootOf(each) === root);
  return address === root || named.some((each) => isAtOrUnder(address, each));
}
