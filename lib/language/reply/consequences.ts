import { sameValue } from '@/lib/core/base/json';
import { asMarkdown, midSentence } from '@/lib/core/base/prose';
import { obstaclesTo } from '@/lib/core/catalogues/obstacles';
import { type Event, ofType } from '@/lib/core/events';
import { openFlags } from '@/lib/core/flags/flags';
import { phraseValue, showValue } from '@/lib/core/forms/display';
import { actionAt, actionsOf } from '@/lib/core/requests/actions';
import { progressOf } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import { recipientOf } from '@/lib/core/views/request-cards';
import { explainFlag, subjectOf } from '@/lib/core/views/reviews';
import type { Scene } from '@/lib/core/views/scene';
import { tellChanges } from '@/lib/language/catalogues/tell-changes';
import { tellTotals } from './entries';
import { sentence } from './sentence';

/** What followed from a change by itself. */
export function consequences(scene: Scene, before: State, events: readonly Event[]): string[] {
  return [
    ...forAnswers(scene, before, events),
    ...tellChanges(scene, before),
    ...tellTotals(scene, before),
    ...forFlags(scene, before),
    ...forRequests(scene, before, events),
  ];
}

/** Answers prepared, held, restored or outdated, and goals added or retired. */
function forAnswers(scene: Scene, before: State, events: readonly Event[]): string[] {
  const { workflow, state, today } = scene;
  const touched = (type: 'answer-held' | 'answer-restored' | 'answer-invalidated') =>
    ofType(events, type).flatMap(({ field: address }) => {
      const [field, value] = [workflow.fields.get(address), state.answers[address]?.value];
      return field && value !== undefined ? [{ field, value, phrase: phraseValue(field, value, today) }] : [];
    });
  const held = touched('answer-held');
  const titles = (from: State, without: State) =>
    from.program.goals
      .filter(({ key }) => !without.program.goals.some((goal) => goal.key === key))
      .map(({ title }) => `“${title}”`);
  const prepared = (isRemembered: boolean) =>
    ofType(events, 'answer-recorded').flatMap(({ actor, field: address, value, source }) => {
      const field = workflow.fields.get(address);
      const isWanted = actor.kind === 'preparer' && (source.rememberedFrom !== undefined) === isRemembered;
      return field && isWanted && sameValue(state.answers[address]?.value, value)
        ? phraseValue(field, value, today)
        : [];
    });
  const isCorrected = ofType(events, 'answer-recorded').some(({ source }) => source.isCorrection);
  const origin = isCorrected ? 'what I remember' : `an earlier ${workflow.noun}`;
  return [
    ...sentence(prepared(true), (list) => `From ${origin}, I have ${list}.`),
    ...sentence(prepared(false), (list) => `From what I have already, I’ve filled in ${list}.`),
    ...sentence(
      held.map(({ phrase }) => phrase),
      (list) => `I’ve set aside ${list}, ${held[0]?.field.whileHeld}.`,
    ),
    ...sentence(
      touched('answer-restored').map(({ phrase }) => phrase),
      (list) => `I still have ${list} from earlier.`,
    ),
    ...touched('answer-invalidated').map(
      ({ field, value }) =>
        `${showValue(field, value, today)} no longer works as the ${midSentence(field.label)}.`,
    ),
    ...sentence(titles(state, before), (list) => `I’ve added ${list} to your checklist.`),
    ...sentence(titles(before, state), (list) => `I’ve taken ${list} off your checklist.`),
  ];
}

function forFlags(scene: Scene, before: State): string[] {
  const [was, is] = [openFlags(before), openFlags(scene.state)];
  const opened = is.filter(
    ({ id, settledBy }) => settledBy === 'operator' && !was.some((flag) => flag.id === id),
  );
  const closed = scene.state.flags.filter(
    (flag) => was.some(({ id }) => id === flag.id) && !is.some(({ target }) => target === flag.target),
  );
  const subjects = (flags: typeof closed) =>
    flags.map((flag) => `your ${midSentence(subjectOf(scene, flag))}`);
  const lapsed = closed.filter(
    ({ resolution, settledBy }) => resolution === 'lapsed' && settledBy === 'operator',
  );
  return [
    ...sentence(
      subjects(closed.filter(({ resolution }) => resolution === 'keep')),
      (list) => `I’ll keep ${list} as it is.`,
    ),
    ...sentence(
      subjects(lapsed),
      (list) => `That matches ${list} again, so there is nothing for our team to check.`,
    ),
    ...opened.map((flag) => explainFlag(scene, flag)),
  ];
}

function forRequests(scene: Scene, before: State, events: readonly Event[]): string[] {
  const { state } = scene;
  const actions = actionsOf(scene).flatMap(({ key, title, recipient, inputs, outcomes }) => {
    const [was, is] = [progressOf(before, key), progressOf(state, key)];
    // An entry that is removed takes its name with it.
    const subject = midSentence((!is && actionAt({ ...scene, state: before }, key)?.title) || title);
    if (was?.stage === is?.stage && was?.approval.id === is?.approval.id) return [];
    switch (is?.stage) {
      case 'awaiting-permission':
        if (obstaclesTo(scene, inputs).length > 0)
          return `The request for your ${subject} can’t be sent as it stands.`;
        return was?.stage === is.stage
          ? `I’ve updated the request for your ${subject}. Please check ${state.isRelayed ? 'it' : 'the card'} again.`
          : `I can now request your ${subject}. Nothing goes to ${recipient} until you allow it${state.isRelayed ? '' : ' on the card'}.`;
      case 'requested':
        return `${outcomes?.requested ? asMarkdown(outcomes.requested.text) : `Your ${subject} is requested.`} I’ll tell you here as soon as ${recipient} answers.`;
      case 'refused':
        return `Nothing was sent to ${recipient}. Just ask if you change your mind.`;
      default:
        return was?.stage === 'awaiting-permission' && !is
          ? `I’ve withdrawn the request for your ${subject}.`
          : [];
    }
  });
  const recipients = ofType(events, 'inbox-posted').flatMap((request) =>
    request.approvalId ? [] : recipientOf(scene, request),
  );
  return [
    ...actions,
    ...sentence(recipients, (list) => `I’ve passed that to ${list}, and their answer will appear here.`),
  ];
}
