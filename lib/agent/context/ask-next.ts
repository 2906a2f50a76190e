import { counted, listOf } from '@/lib/core/base/prose';
import type { Option } from '@/lib/core/definition/values';
import { isPaused, unpaused } from '@/lib/core/desk/pause';
import { REACH_AT, waysToReach } from '@/lib/core/forms/contact';
import { valueAsText } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { isSameProposal } from '@/lib/core/grounding/proposals';
import type { Question } from '@/lib/core/turns/events';
import { isReady, nextQuestion, openQuestions } from '@/lib/core/turns/questions';
import { questionOfField, questionOfItem } from '@/lib/core/views/controls';
import { tellWhen } from '@/lib/core/views/expectation';
import { optionCard } from '@/lib/core/views/options';
import { answersIn, questionOfProposals } from '@/lib/core/views/proposals';
import { questionOfFlag } from '@/lib/core/views/reviews';
import type { Scene } from '@/lib/core/views/scene';
import { literal } from './sections';

const MOST_QUESTIONS = 4;

/** The server adds its own question to a written reply. In a call only the model has a voice. */
const PUTTING = {
  text: {
    either: 'the server asks which of two values they meant, below your reply. Ask nothing yourself',
    confirm:
      'The server puts that below your reply, in English. Ask nothing else. If they write in another language, put it in theirs too.',
    waiting:
      'In the turn that passes them on, the server gives any hours and asks for any missing contact, below your reply and in English. If they write in another language, do so in theirs too, with no question mark.',
  },
  voice: {
    either:
      'their words can be taken in two ways, and both are on their screen. Say that you want to be sure of it, and ask them to pick there or to say it again. Name no value yourself',
    confirm:
      'Ask that aloud, in their language and with every value in it: nobody else will. Ask nothing else.',
    waiting: 'Once, say any hours aloud, and ask how to reach them if we can’t.',
  },
};

type Medium = keyof typeof PUTTING;

/** Advice on what to ask: the first few open questions, best first, each with how often it has been put. */
export function askNext(scene: Scene, medium: Medium = 'text'): string[] {
  const { workflow, state } = scene;
  const first = nextQuestion(workflow, state);
  if (!first && isPaused(state)) return whileWaiting(scene, medium);
  if (!first) {
    const missing = workflow.readyCheck?.(scene.answers);
    if (missing) return [`Nothing to ask, but it is not ready. ${missing}`];
    return [
      isReady(workflow, state)
        ? 'Nothing: all is ready.'
        : 'Nothing to ask. It is not ready, as something is deferred or is waiting for a permission, staff or a supplier.',
    ];
  }
  // The readers' own value is among these, and a model would only repeat it.
  if (first.either)
    return [
      `${first.field}: ${PUTTING[medium].either}, and don't say that it is saved. Record what they then choose.`,
    ];
  if (first.confirm) return linesOf(scene, first, medium);
  // A sensitive field is asked for only while its box is on screen.
  const others = openQuestions(workflow, state).filter(
    ({ field, item, isReadBack }) =>
      !isReadBack && !fieldAt(scene, field)?.sensitive && (field !== first.field || item !== first.item),
  );
  return [first, ...others].slice(0, MOST_QUESTIONS).flatMap((question) => {
    const [line, ...details] = linesOf(scene, question, medium);
    const count = state.asking.counts[question.field ?? question.item ?? ''] ?? 0;
    return [
      count > 0 ? `${line} (first in line for ${counted(count, 'turn')})` : `${line}`,
      ...(question === first ? details : []),
    ];
  });
}

function whileWaiting(scene: Scene, medium: Medium): string[] {
  const { workflow, state } = scene;
  const when = tellWhen(scene);
  const isReachable = waysToReach(workflow, state).length > 0;
  const next = nextQuestion(workflow, unpaused(state));
  return [
    'Nothing: they are waiting for our team. Put no question of the form.',
    when && `Our hours: ${literal(when)}`,
    !isReachable &&
      `We can't reach them yet. Record a phone number or an email address in its field or, with none, as a fact with the key ${REACH_AT} and that value.`,
    (when || !isReachable) && PUTTING[medium].waiting,
    next && `Only if they ask to go on meanwhile: ${linesOf(scene, next, medium)[0]}`,
  ].filter((line) => typeof line === 'string');
}

function linesOf(scene: Scene, question: Question, medium: Medium): string[] {
  const { state } = scene;
  const flag = state.flags.find(({ id }) => id === question.flagId);
  if (flag) return [`${flag.id}: ${literal(questionOfFlag(scene, flag))} Yes is accept, no is keep.`];
  if (question.item) return [`${question.item}: ${literal(questionOfItem(scene, question.item))}`];
  if (question.confirm) {
    const values = answersIn(scene, question.confirm).map(
      ({ field, value }) => `${field.address} ${literal(valueAsText(value))}`,
    );
    return [
      `${question.isReadBack ? 'Read back' : 'Proposed'}: ${literal(questionOfProposals(scene, question))}`,
      PUTTING[medium].confirm,
      `On a yes, record ${listOf(values) || 'that'}, with the yes as the quote. If it is still here after that, the server could not read their yes: ask for a plain one.`,
      question.isReadBack
        ? 'On a no, ask which of them is wrong, and record only the correction.'
        : 'On a no, record it in dismissals.',
    ];
  }
  const field = fieldAt(scene, question.field);
  if (!field) return [];
  const options = (question.options ?? []).map(
    (key) =>
      `- ${key}: ${describeOption(optionCard(scene, field, key) ?? field.options.get(key) ?? { label: key })}`,
  );
  const proposal =
    question.proposal === undefined ? [] : [`Ask them to confirm ${literal(question.proposal)}.`];
  // An entry's question has its name in it, which is the user's text.
  const asked = field.entry ? literal(field.question) : questionOfField(scene, field);
  return [`${field.address}: ${asked}`, ...proposal, ...options];
}

export function describeOption({
  label,
  description,
  details = [],
  unmet = [],
}: Option & { unmet?: string[] }): string {
  return [label, description, ...details, unmet.length > 0 && `Say that it ${listOf(unmet)}`]
    .filter(Boolean)
    .join('; ');
}

/** What the message may be a yes to. A proposal is put once, so by now it is no longer the next question. */
export function wasAsked(scene: Scene): string[] {
  const { turns, proposed } = scene.state;
  const waiting = (turns[0]?.answering?.confirm ?? []).filter((operation) =>
    proposed.some((each) => each.isIgnored && isSameProposal(each.operation, operation)),
  );
  const values = answersIn(scene, waiting).map(
    ({ field, value }) => `${field.address} ${literal(valueAsText(value))}`,
  );
  return values.length > 0
    ? [
        `The last reply asked them to confirm ${listOf(values)}.`,
        'On a yes, record those with the yes as the quote, and any that they correct with its own words. On a no, record it in dismissals.',
      ]
    : [];
}
