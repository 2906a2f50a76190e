import { capitalise, midSentence } from '@/lib/core/base/prose';
import { answerOf } from '@/lib/core/definition/workflow';
import { nameOf, QUIET, READY, TAKEOVER } from '@/lib/core/desk/desk';
import { followUpKey, type Task, tasksAt } from '@/lib/core/desk/tasks';
import type { Effect } from '@/lib/core/effects/events';
import type { Event } from '@/lib/core/events';
import { factByKey } from '@/lib/core/facts/facts';
import type { OpenFault } from '@/lib/core/faults/events';
import { describeFault, faultKey } from '@/lib/core/faults/faults';
import { flagOnItem, openFlags } from '@/lib/core/flags/flags';
import { waysToReach } from '@/lib/core/forms/contact';
import { responseAsText, showDate, showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { followUps } from '@/lib/core/goals/progress';
import { actionAt, itemAt } from '@/lib/core/requests/actions';
import { isUndelivered } from '@/lib/core/requests/requests';
import { toolRequestOf } from '@/lib/core/requests/tool-requests';
import { type FlagCase, flagCaseOf } from './flag-case';
import { summaryLineOf } from './panels';
import { type RequestCard, requestCardsOf } from './request-cards';
import { compare, subjectOf, tellWhoSettled } from './reviews';
import type { Scene } from './scene';
import { rowsOf, type ToolCard } from './tool-cards';

export interface TaskHeading {
  title: string;
  detail: string;
}

export type TaskCase =
  | { type: 'settled'; text: string /** The open flag that took this one's place. */; successor?: string }
  | ({ type: 'flag' } & FlagCase)
  | {
      type: 'supplier';
      card: RequestCard;
      viaWebhook: boolean;
      isUndelivered: boolean;
      isChanged: boolean;
      /** A verified fact that would complete its item, were the request not open. */
      evidence?: string;
    }
  | { type: 'question'; text: string }
  | { type: 'person'; text: string; reachAt: string[] }
  | { type: 'ready' | 'quiet'; reachAt: string[]; rows: { label: string; shown: string }[] }
  | {
      type: 'effect';
      attempts: number;
      error?: string;
      canDrop: boolean;
      isEmail: boolean;
      /** What a tool was allowed to run with. */
      toolRows?: ToolCard['rows'];
    }
  | { type: 'fault'; path: string; rows: { label: string; shown: string }[]; isBlocking: boolean }
  | { type: 'follow-up'; item: string }
  | { type: 'takeover' };

/** A flag, a request or a follow-up, whichever the key names. Flags and requests are found after they are settled too. */
function subjectsOf({ workflow, state }: Scene, key: string) {
  return {
    flag: state.flags.find(({ id }) => id === key),
    request: state.inbox.find(({ id }) => id === key),
    effect: state.effects.find(({ id }) => id === key),
    fault: state.faults.find((fault) => faultKey(fault) === key),
    followUp: followUps(workflow, state).find(({ item }) => followUpKey(item) === key),
  };
}

export function headingOf(scene: Scene, key: string): TaskHeading {
  const { state, today } = scene;
  const { flag, request, effect, fault, followUp } = subjectsOf(scene, key);
  if (fault)
    return {
      title: fault.isBlocking ? 'Held up by a fault in the workflow' : 'A fault in the workflow',
      detail: `${fault.place ?? fault.path} · ${describeFault(fault)}`,
    };
  if (flag) {
    const subject = subjectOf(scene, flag);
    if (flag.cause === 'unwanted') return { title: `${subject} to cancel`, detail: 'No longer wanted' };
    const changes = flag.differences
      .map((each) => compare(scene, each))
      .map(({ before = 'nothing', after = 'nothing' }) => `${before} → ${after}`);
    return {
      title: `${subject} ${flag.settledBy === 'traveler' ? 'in doubt' : 'changed'}`,
      detail: changes.join(' · '),
    };
  }
  if (request?.approvalId) {
    const rows =
      requestCardsOf(scene).find(({ approvalId }) => approvalId === request.approvalId)?.rows ?? [];
    // "6 people · 4 people" would not say which is which.
    const shapes = rows.map(({ shown }) => shown.replace(/\d+/g, '#'));
    const parts = rows.map(({ label, shown }, index) =>
      shapes.indexOf(shapes[index] ?? '') < index ? `${label}: ${shown}` : shown,
    );
    return { title: `${request.text} to confirm`, detail: parts.join(' · ') };
  }
  if (request)
    return {
      title: request.isTrouble
        ? 'Reports trouble'
        : request.tag === 'person'
          ? 'Asks for a person'
          : request.tag === 'question'
            ? 'A question'
            : `A request: ${request.tag}`,
      detail: request.text,
    };
  if (effect) return { title: titleOfEffect(scene, effect), detail: effect.error ?? '' };
  if (followUp?.due)
    return {
      title: `${followUp.title} ${followUp.due < today ? 'overdue' : 'coming due'}`,
      detail: `Needed by ${showDate(followUp.due, today)}`,
    };
  if (key === READY)
    return { title: `${capitalise(scene.workflow.noun)} ready`, detail: summaryLineOf(scene) };
  if (key === QUIET) return { title: 'Gone quiet', detail: summaryLineOf(scene) };
  if (key !== TAKEOVER) return { title: 'Settled', detail: '' };
  return {
    title: state.takeover?.waitingSince ? 'Waiting for a reply' : 'With a person',
    detail: state.takeover ? `${nameOf(state.takeover.by)} took over` : '',
  };
}

function titleOfEffect({ workflow, state }: Scene, { work }: Effect): string {
  if (work.kind === 'tool') return `“${toolRequestOf(state, work.approvalId)?.tool.title}” not confirmed`;
  if (work.kind === 'email') return 'Email not delivered';
  if (work.kind === 'event') return 'Your own system is not hearing of this conversation';
  if (work.kind === 'agent') return `${workflow.agents.get(work.agent)?.title ?? work.agent} failed`;
  if (work.kind === 'forget') return 'A memory is not wholly forgotten';
  if (work.kind === 'look-up')
    return `The look-up of “${workflow.fields.get(work.field)?.label ?? work.field}” failed`;
  if (!('form' in work) && work.kind !== 'webhook') return 'Memory not updated';
  if (work.kind === 'webhook')
    return `Request for the ${midSentence(actionAt({ workflow, state }, work.action)?.title ?? work.action)} not delivered`;
  return `${work.kind === 'hook' ? 'A hook' : 'The check'} of “${workflow.forms.get(work.form)?.title ?? work.form}” failed`;
}

/** `log` holds every edit and message of the conversation. */
export function taskCaseOf(
  scene: Scene,
  key: string,
  log: readonly Event[],
): { task?: Task; body: TaskCase } {
  const task = tasksAt(scene.workflow, scene.state, scene.now).find((each) => each.key === key);
  if (task) return { task, body: openCase(scene, key, log) };
  const { flag } = subjectsOf(scene, key);
  const successor = openFlags(scene.state).find(
    ({ target }) => target === flag?.target && flag.resolution === 'lapsed',
  );
  return { body: { type: 'settled', text: howItEnded(scene, key), successor: successor?.id } };
}

function openCase(scene: Scene, key: string, log: readonly Event[]): TaskCase {
  const { flag, request, effect, fault, followUp } = subjectsOf(scene, key);
  if (fault) return faultCase(scene, fault);
  const card = request && requestCardsOf(scene).find(({ approvalId }) => approvalId === request.approvalId);
  if (flag) return { type: 'flag', ...flagCaseOf(scene, flag, log) };
  const fact = factByKey(scene.state, itemAt(scene, request?.item)?.verifiedBy);
  if (card)
    return {
      type: 'supplier',
      card,
      viaWebhook: request.viaWebhook === true && !isUndelivered(scene.state, request),
      isUndelivered: isUndelivered(scene.state, request),
      evidence: fact?.status === 'verified' ? fact.text : undefined,
      isChanged: flagOnItem(scene.state, request.item) !== undefined,
    };
  const reachAt = waysToReach(scene.workflow, scene.state);
  if (request?.tag === 'person') return { type: 'person', text: request.text, reachAt };
  if (request) return { type: 'question', text: request.text };
  if (key === READY || key === QUIET) return { type: key, reachAt, rows: answerRows(scene) };
  const call = effect?.work.kind === 'tool' ? toolRequestOf(scene.state, effect.work.approvalId) : undefined;
  if (effect)
    return {
      type: 'effect',
      toolRows: call && rowsOf(scene, call),
      attempts: effect.attempts,
      error: effect.error,
      isEmail: effect.work.kind === 'email',
      canDrop: !['checkpoint', 'look-up', 'forget'].includes(effect.work.kind),
    };
  return followUp ? { type: 'follow-up', item: followUp.item } : { type: 'takeover' };
}

function answerRows({ workflow, state, answers, today }: Scene) {
  return [...workflow.fields.keys()].flatMap((address) => {
    const [field, value] = [fieldAt({ workflow, state }, address), answerOf(answers, address)];
    const shown = field && value !== undefined && showValue(field, value, today);
    return shown ? { label: field.label, shown } : [];
  });
}

function faultCase({ workflow }: Scene, fault: OpenFault): TaskCase {
  const { path, place, isBlocking = false } = fault;
  const rows = [
    { label: 'Workflow', shown: workflow.id },
    ...(place ? [{ label: 'Line', shown: place }] : []),
    { label: 'Part', shown: path },
    { label: 'Error', shown: describeFault(fault) },
  ];
  return { type: 'fault', path, rows, isBlocking };
}

function howItEnded(scene: Scene, key: string): string {
  const { flag, request, effect } = subjectsOf(scene, key);
  const { ended } = scene.state;
  const { people } = scene.workflow;
  if (flag?.status === 'resolved') return tellWhoSettled(flag, people);
  if (request?.status === 'resolved') {
    const said = responseAsText(request.response);
    const verb =
      request.outcome === 'success'
        ? request.approvalId
          ? 'confirmed it'
          : 'answered it'
        : 'turned it down';
    return `${nameOf(request.resolvedBy, people)} ${verb}${said ? `: “${said}”` : '.'}`;
  }
  const { doneBy } = scene.state.handling[key] ?? {};
  if (doneBy) return `${nameOf(doneBy, people)} marked this as done.`;
  if (ended) return `${nameOf(ended.by, people)} ${ended.as} this ${scene.workflow.noun}.`;
  if (effect) return 'It is being tried again, and will return to the queue if that fails.';
  return key === TAKEOVER ? 'The concierge is answering again.' : 'This has left the queue.';
}
