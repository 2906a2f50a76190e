import { dateIn } from '@/lib/core/base/calendar';
import { isObject, type Json, sameValue } from '@/lib/core/base/json';
import { type Event, isMessageChange } from '@/lib/core/events';
import { evolve } from '@/lib/core/evolve';
import { isAttachedFile } from '@/lib/core/files/events';
import { filesIn } from '@/lib/core/files/files';
import { addressIn, placeInList, rootOf } from '@/lib/core/lists/addresses';
import { holdsSeal, isSeal } from '@/lib/core/sensitive/seals';
import { emptyState, type State } from '@/lib/core/state';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { type PublicState, publicState } from '@/lib/core/views/public-state';
import type { Conversation } from '@/lib/store/conversation';
import { pendingRequest } from './acts';
import { openIn } from './checks';
import type { Mask } from './disguise';
import { standInName, withStandInNames } from './file-names';
import { inShort } from './matches';

type Step = Record<string, Json | undefined>;

/** What each party did, and the state that it left. */
export interface Script {
  start: string;
  steps: { act: Step; checks?: Step; thorough?: Step }[];
}

export function scriptOf(
  { id, workflow, state: last }: Conversation,
  log: readonly Event[],
  mask: Mask,
): Script {
  const disguise: Mask = {
    text: (...text) => mask.text(...text),
    fact: (key, value) => mask.fact(key, withStandInNames(last, value)),
    value: (address, value) => mask.value(address, withStandInNames(last, value)),
  };
  const steps: Script['steps'] = [];
  let [state, checked] = [emptyState, publicState({ id, workflow, state: emptyState })];
  let [now, start, change] = ['', '', ''];

  function closeStep() {
    const step = steps.at(-1);
    if (!step) return;
    const reached = publicState({ id, workflow, state });
    step.checks = checksBetween(checked, reached, disguise);
    step.thorough = checksBetween(checked, reached, disguise, true);
    checked = reached;
  }
  for (const event of inSpokenOrder(underCurrentActions(log))) {
    const act = actOf(event, state, disguise);
    const previous = steps.at(-1)?.act;
    if (act && event.type === 'message-received' && event.files)
      Object.assign(act, {
        say: act.say || undefined,
        attach: event.files.map((file) => standInName(last, file)),
      });
    const isPlaced =
      event.type === 'answer-recorded' && event.actor.kind === 'traveler' && event.change === change;
    if (isPlaced && previous?.attach && filesIn(event.value).length > 0) previous.field = event.field;
    if (act?.set && previous?.set && event.change === change) Object.assign(previous.set, act.set);
    else if (act && (event.change !== change || previous?.say)) {
      closeStep();
      const at = 'sentAt' in event ? event.sentAt : event.at;
      const isNewDay = now && dateIn(workflow.timeZone, at) !== dateIn(workflow.timeZone, now);
      [now, start, change] = [at, start || at, event.change];
      steps.push({ act: { ...act, at: isNewDay ? at : undefined } });
    }
    if (event.type !== 'field-renamed' && event.type !== 'action-renamed') state = evolve(state, event);
  }
  closeStep();
  return { start, steps };
}

function underCurrentActions(log: readonly Event[]): Event[] {
  const renames = log.filter((event) => event.type === 'action-renamed');
  return log.map((event) => {
    if (!('action' in event)) return event;
    const later = renames.filter(({ sequence }) => sequence > event.sequence);
    return { ...event, action: later.reduce((key, { from, to }) => (key === from ? to : key), event.action) };
  });
}

/** In a call, a transcript can be saved after what it caused. */
function inSpokenOrder(log: readonly Event[]): Event[] {
  const placeOf = (event: Event) =>
    'inCall' in event
      ? (log.find(({ change }) => change === event.change)?.sequence ?? 0) - 0.5
      : event.sequence;
  return log.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** What an event shows someone doing, unless it only follows from another. */
function actOf(event: Event, state: State, disguise: Mask): Step | undefined {
  const { actor } = event;
  if (event.type === 'message-received')
    return state.takeover ? undefined : { say: disguise.text(event.text, event.messageId) };
  // A scenario's traveler is new, so what was remembered has to be given.
  const isRemembered = event.type === 'answer-recorded' && event.source.rememberedFrom;
  // The stored message has lost a sensitive answer that it gave.
  const isMasked = event.type === 'answer-recorded' && actor.kind === 'traveler' && isSeal(event.value);
  if (
    !isRemembered &&
    !isMasked &&
    (isMessageChange(event.change) || actor.kind === 'system' || actor.kind === 'preparer')
  )
    return undefined;
  switch (event.type) {
    case 'answer-recorded':
      // A list that is written whole is followed by each of its values.
      return Array.isArray(event.value) && event.value.some((each) => isObject(each) && !isAttachedFile(each))
        ? undefined
        : { set: { [event.field]: disguise.value(event.field, event.value) } };
    case 'answer-retracted': {
      const place = event.removes && placeInList(event.field);
      return { set: { [place ? addressIn({ ...place, key: undefined }) : event.field]: null } };
    }
    case 'item-decided':
      return { decide: { [event.item]: event.decision } };
    case 'decision-lifted':
      return event.byAnswer ? undefined : { decide: { [event.item]: 'reopened' } };
    case 'approval-decided':
      return { [event.granted ? 'approve' : 'deny']: event.action };
    case 'inbox-resolved':
      return { [event.outcome === 'success' ? 'succeed' : 'fail']: nameOfRequest(state, event.inboxId) };
    case 'flag-resolved': {
      const target = state.flags.find(({ id }) => id === event.flagId)?.target;
      return target && (event.resolution === 'keep' || event.resolution === 'accept')
        ? { resolve: { [target]: event.resolution } }
        : undefined;
    }
    case 'fact-recorded':
      return event.status === 'verified' && event.key && !speaksForTraveler(actor)
        ? { verify: { [event.key]: disguise.fact(event.key, event.value ?? true) } }
        : undefined;
    default:
      return undefined;
  }
}

function restsOnLookUp({ fields }: PublicState, address: string): boolean {
  const ingredients = new Set([address]);
  for (const each of ingredients) for (const other of fields[each]?.madeFrom ?? []) ingredients.add(other);
  return [...ingredients].some((each) => fields[each]?.lookUp);
}

/** Its tag, unless that would pick another. */
function nameOfRequest(state: State, inboxId: string): string | undefined {
  const { tag, approvalId } = state.inbox.find(({ id }) => id === inboxId) ?? {};
  const action = state.approvals.find(({ id }) => id === approvalId)?.action;
  return action && tag && pendingRequest(state, tag)?.id !== inboxId ? action : tag;
}

/** A file lists what is open only where that changes. A thorough play also notices what opens and should not. */
export function checksBetween(
  before: PublicState,
  after: PublicState,
  disguise: Mask,
  isThorough = false,
): Step {
  const changed = Object.entries(after.fields).filter(([address, { status, value }]) => {
    const was = before.fields[address];
    return status !== (was?.status ?? 'empty') || !sameValue(value, was?.value);
  });
  // A list's value covers its entries'. What a service knows of someone is theirs, and no stand-in would find it.
  const answers = changed.filter(
    ([address, { value = null }]) =>
      !restsOnLookUp(after, address) &&
      !holdsSeal(disguise.value(address, value)) &&
      !(placeInList(address) && changed.some(([other]) => other === rootOf(address))),
  );
  const valuesWhere = (isHeld: boolean) =>
    answers.flatMap(([address, { status, value = null }]): [string, Json][] =>
      (status === 'held') === isHeld
        ? [[address, status === 'filled' || isHeld ? disguise.value(address, inShort(value)) : null]]
        : [],
    );
  const items = Object.entries(after.items).flatMap(([item, { status }]): [string, Json][] =>
    status === (before.items[item]?.status ?? 'pending') ? [] : [[item, status]],
  );
  const ifAny = (entries: [string, Json][]) => (entries.length > 0 ? Object.fromEntries(entries) : undefined);
  const [was, now] = [openIn(before), openIn(after)];
  const listed = (key: keyof typeof now) =>
    !sameValue(was[key], now[key]) || isThorough ? now[key] : undefined;
  return {
    fields: ifAny(valuesWhere(false)),
    held: ifAny(valuesWhere(true)),
    items: ifAny(items),
    flags: listed('flags'),
    approvals: listed('approvals'),
    blocked: listed('blocked'),
    asking: after.asking,
    ready: after.status === 'open' && after.ready ? true : undefined,
  };
}
