import { sameValue } from '@/lib/core/base/json';
import type { Steps } from '@/lib/core/base/steps';
import { filledAnswers } from '@/lib/core/forms/answers';
import { isInNewEntry } from '@/lib/core/lists/addresses';
import { definedAt } from '@/lib/core/lists/parts';
import type { OperationOf } from '@/lib/core/operations';
import type { Scene } from '@/lib/core/views/scene';
import { breaksOff, isLooseEnd, opensWithYes, sentenceFrom } from './halves';
import { interpret } from './interpret';
import type { Reading, ReadingContext } from './language';

type Answer = OperationOf<'answer'>;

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
  const sentence = previous && sentenceFrom(previous.text, text);
  const isConfirmation = answering?.confirm && own.some(({ unsure }) => !unsure);
  if (!sentence || isConfirmation) return alone;
  const given = Object.keys(scene.state.answers).filter(
    (address) => scene.state.answers[address]?.source.messageId === previous.messageId,
  );
  const isLoose = isLooseEnd(text, scene, alone);
  const mayBeRest = isLoose || breaksOff(previous.text, scene, { isAnswer: given.length > 0 });
  if (!mayBeRest || opensWithYes(text, scene)) return alone;

  const asThen = [without(scene, given), { answering: given[0] ? { field: given[0] } : answering }] as const;
  const together = answersOf(yield* interpret.steps(sentence, ...asThen));
  const apart = [...answersOf(yield* interpret.steps(previous.text, ...asThen)), ...own];
  const added = together.filter((answer) => !apart.some(isLike(answer)) && mayBeAdded(scene, answer, apart));
  const doubted = own.filter((answer) => !together.filter(isLike(answer)).some(isAsFirmAs(answer)));
  // Words that have found their place in the sentence are not put forward for another as well.
  const proposed = added.length > 0 ? added.map((answer) => ({ ...answer, quote: text.trim() })) : doubted;
  if (proposed.length === 0) return alone;
  return {
    // Words that now have a meaning are no riddle, and no topic for the guide.
    ...(isLoose ? { ...interpret('', scene), isEmpty: false } : alone),
    operations: [
      ...alone.operations.filter((each) => !doubted.some((answer) => answer === each)),
      ...proposed.map((answer) => ({ ...answer, tentative: false, unsure: true })),
    ],
    plainAnswers: alone.plainAnswers.filter((address) => !doubted.some(({ field }) => field === address)),
  };
}

/** A new entry that was read again would be a second entry. */
const answersOf = ({ operations }: Reading): Answer[] =>
  operations.flatMap((each) => (each.type === 'answer' && !isInNewEntry(each.field) ? each : []));

const isLike = (a: Answer) => (b: Answer) =>
  a.field === b.field && (a.mode === 'remove') === (b.mode === 'remove') && sameValue(a.value, b.value);

const isAsFirmAs = (a: Answer) => (b: Answer) => (a.unsure || !b.unsure) && (a.tentative || !b.tentative);

/** Any words at all would lengthen a text, a place or a name. Only a surname may. */
function mayBeAdded({ workflow, state }: Scene, { field, value }: Answer, apart: Answer[]): boolean {
  const { kind, sensitive } = definedAt(workflow, field) ?? {};
  if (kind === 'text' || sensitive || sameValue(state.answers[field]?.value, value)) return false;
  const isLengthened = (kind === 'place' || kind === 'name') && apart.some((each) => each.field === field);
  return !isLengthened || (kind === 'name' && String(value).split(' ').length === 2);
}

function without(scene: Scene, addresses: readonly string[]): Scene {
  const answers = Object.entries(scene.state.answers).filter(([address]) => !addresses.includes(address));
  const state = { ...scene.state, answers: Object.fromEntries(answers) };
  return { ...scene, state, answers: filledAnswers(scene.workflow, state) };
}
