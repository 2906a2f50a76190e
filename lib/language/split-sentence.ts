import { sameValue } from '@/lib/core/base/json';
import type { Steps } from '@/lib/core/base/steps';
import { filledAnswers } from '@/lib/core/forms/answers';
import { isInNewEntry } from '@/lib/core/lists/addresses';
import { definedAt } from '@/lib/core/lists/parts';
import type { OperationOf } from '@/lib/core/operations';
import type { Scene } from '@/lib/core/views/scene';
import { hasSubject } from './clauses';
import { NEGATIONS, words } from './common-words';
import { interpret } from './interpret';
import type { Reading, ReadingContext } from './language';
import { parseMessage } from './message';
import { fold, wordsOf } from './text';

type Answer = OperationOf<'answer'>;

const LONGEST_HALF = 160;
const FULL_STOP = /(?<!\.)[.!?]\s*$/;
/** A sentence seldom ends with one of these. */
const LEADING_ON = words(
  'a an the any my our about at for from of on than to with without except and but or plus so',
);
/** These may end an answer or a question too: "no need", "what is it like". */
const MAY_LEAD_ON = new Set([
  ...[...NEGATIONS].filter((word) => word !== 'no'),
  ...words('in is are be want wanting need needing like fancy too very really'),
]);

/**
 * People send a sentence in halves: "we don't want", and then "a lodge". Where a message may be the second half,
 * the two are read as one. Whatever that adds to the message's reading `alone`, or puts in doubt, is only proposed.
 */
export function* withFirstHalf(
  alone: Reading,
  text: string,
  scene: Scene,
  { previous, answering }: ReadingContext,
): Steps<Reading> {
  const own = answersOf(alone);
  if (!previous || FULL_STOP.test(previous.text) || ![previous.text, text].every(mayBeHalf)) return alone;
  if (answering?.confirm && own.some(({ unsure }) => !unsure)) return alone;
  const given = Object.keys(scene.state.answers).filter(
    (address) => scene.state.answers[address]?.source.messageId === previous.messageId,
  );
  const isLoose = isLooseEnd(alone, text, scene);
  if (!isLoose && !breaksOff(previous.text, scene, given)) return alone;

  const asThen = [without(scene, given), { answering: given[0] ? { field: given[0] } : answering }] as const;
  const together = answersOf(yield* interpret.steps(sentenceOf(previous.text, text), ...asThen));
  const apart = [...answersOf(yield* interpret.steps(previous.text, ...asThen)), ...own];
  const added = together.filter((answer) => !apart.some(isLike(answer)) && mayBeAdded(scene, answer));
  const doubted = own.filter((answer) => !together.filter(isLike(answer)).some(isAsFirmAs(answer)));
  const proposed = [
    ...doubted.filter(({ field }) => !added.some((answer) => answer.field === field)),
    ...added.map((answer) => ({ ...answer, quote: text.trim() })),
  ].map((answer) => ({ ...answer, tentative: false, unsure: true }));
  if (proposed.length === 0) return alone;
  return {
    // Words that now have a meaning are no riddle, and no topic for the guide.
    ...(isLoose ? { ...interpret('', scene), isEmpty: false } : alone),
    operations: [
      ...alone.operations.filter((each) => !doubted.some((answer) => answer === each)),
      ...proposed,
    ],
    plainAnswers: alone.plainAnswers.filter((address) => !proposed.some(({ field }) => field === address)),
  };
}

const mayBeHalf = (text: string) => text !== '' && text.length <= LONGEST_HALF && !text.includes('\n');

/** An address goes on without a space. */
const sentenceOf = (first: string, second: string) =>
  first.replace(/[.…\s]+$/, '') + (/^[.@]\w/.test(second) ? '' : ' ') + second;

function breaksOff(text: string, scene: Scene, given: readonly string[]): boolean {
  const last = wordsOf(fold(text)).at(-1)?.text ?? '';
  return (
    LEADING_ON.has(last) ||
    (MAY_LEAD_ON.has(last) &&
      given.length === 0 &&
      parseMessage(text, scene).clauses.at(-1)?.mood !== 'question')
  );
}

/** It gives nothing for sure, asks nothing, and has no subject of its own: "not needed", "in the evening". */
function isLooseEnd(
  { operations, memory, smallTalk, questions, todos }: Reading,
  text: string,
  scene: Scene,
) {
  const { guide, options, items, fields = [], enquiries = [] } = questions;
  return (
    operations.every(({ type, unsure }) => type === 'answer' && unsure) &&
    [memory, smallTalk, todos, guide, options, items, fields, enquiries].every(
      ({ length }) => length === 0,
    ) &&
    !parseMessage(text, scene).clauses.slice(0, 1).some(hasSubject)
  );
}

/** A new entry that was read again would be a second entry. */
const answersOf = ({ operations }: Reading): Answer[] =>
  operations.flatMap((each) => (each.type === 'answer' && !isInNewEntry(each.field) ? each : []));

const isLike = (a: Answer) => (b: Answer) =>
  a.field === b.field && (a.mode === 'remove') === (b.mode === 'remove') && sameValue(a.value, b.value);

const isAsFirmAs = (a: Answer) => (b: Answer) => (a.unsure || !b.unsure) && (a.tentative || !b.tentative);

/** Any words at all would lengthen a free text, and a sensitive value is never put into a question. */
function mayBeAdded({ workflow, state }: Scene, { field, value }: Answer): boolean {
  const { kind, sensitive } = definedAt(workflow, field) ?? {};
  return kind !== 'text' && !sensitive && !sameValue(state.answers[field]?.value, value);
}

function without(scene: Scene, addresses: readonly string[]): Scene {
  const answers = Object.entries(scene.state.answers).filter(([address]) => !addresses.includes(address));
  const state = { ...scene.state, answers: Object.fromEntries(answers) };
  return { ...scene, state, answers: filledAnswers(scene.workflow, state) };
}
