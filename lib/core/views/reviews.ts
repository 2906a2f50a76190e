import { sameValue } from '@/lib/core/base/json';
import { capitalise, listOf, midSentence } from '@/lib/core/base/prose';
import type { People } from '@/lib/core/definition/wording';
import { nameOf } from '@/lib/core/desk/desk';
import { type Event, ofType } from '@/lib/core/events';
import type { Choice, Difference, Flag, FlagCause } from '@/lib/core/flags/events';
import { isOnField, keptFlags, openFlags } from '@/lib/core/flags/flags';
import { showValue } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { actionCompleting, actionsOf } from '@/lib/core/requests/actions';
import { agreedInputs, isSent, progressOf } from '@/lib/core/requests/requests';
import type { Scene } from './scene';
import { type EntryChange, entryChanges } from './value-detail';

interface ComparisonRow {
  label: string;
  before?: string;
  after?: string;
  /** For a list: the entries that differ. */
  changes?: EntryChange[];
}

/** An operator's flag as the traveler reads it, for as long as its difference stands. */
export interface Review {
  id: string;
  title: string;
  text: string;
  rows: ComparisonRow[];
  /** The team has left the supplier with the earlier details. */
  isKept: boolean;
}

const isClosed = ({ state }: Scene) => state.ended?.as === 'closed';

export function reviewsOf(scene: Scene): Review[] {
  return [...openFlags(scene.state), ...keptFlags(scene.state)]
    .filter(({ settledBy }) => settledBy === 'operator')
    .map((flag) => {
      const isKept = flag.status === 'resolved' || isClosed(scene);
      const checking = `A person on our team is checking ${flag.cause === 'unwanted' ? 'its cancellation' : 'this change'}.`;
      return {
        id: flag.id,
        title: subjectOf(scene, flag),
        text:
          flag.status === 'resolved'
            ? tellResolution(scene, flag, 'keep')
            : isKept
              ? explainFlag(scene, flag)
              : checking,
        rows:
          isKept || flag.cause === 'unwanted'
            ? []
            : flag.differences.map((difference) => compare(scene, difference)),
        isKept,
      };
    });
}

export function subjectOf({ workflow, state }: Scene, flag: FlagCause): string {
  const { target } = flag;
  const title = actionCompleting({ workflow, state }, target)?.title ?? state.items[target]?.title;
  return (isOnField(flag) ? fieldAt({ workflow, state }, target)?.label : title) ?? target;
}

/** What the team decided, with the details that now hold. */
export function tellResolution(scene: Scene, flag: FlagCause, resolution: Choice): string {
  const lead = `Our team has checked your ${midSentence(subjectOf(scene, flag))}, and it`;
  const rows = flag.differences.map((difference) => compare(scene, difference));
  const details = (side: 'before' | 'after') =>
    listOf(
      rows.flatMap((row) => {
        const isLabelled = flag.cause === 'inputs' || flag.cause === 'unwanted';
        return row[side] === undefined
          ? []
          : isLabelled
            ? `${midSentence(row.label)} ${row[side]}`
            : row[side];
      }),
    );
  if (flag.cause === 'unheard') {
    const value = details(resolution === 'keep' ? 'before' : 'after');
    return value ? `${lead} is ${value}.` : `${lead} has been removed.`;
  }
  if (resolution === 'keep')
    return `${lead} stays as it was${details('before') && `: ${details('before')}`}.`;
  if (flag.cause === 'unwanted') return `${lead} is cancelled.`;
  if (resolution === 'cancel')
    return `${lead} couldn’t be changed, so it is cancelled. You can request it again with the new details.`;
  if (details('after'))
    return [`${lead} has been updated: ${details('after')}.`, ...stillSent(scene, flag)].join(' ');
  return `${lead} ${isOnField(flag) ? 'has been removed' : flag.cause === 'inputs' ? 'has been updated' : 'is no longer confirmed'}.`;
}

/** To settle a field changes nothing at a supplier's. */
function stillSent(scene: Scene, flag: FlagCause): string[] {
  return actionsOf(scene).flatMap(({ key, recipient }) => {
    const sent = isOnField(flag) ? agreedInputs(scene.state, key)?.[flag.target] : undefined;
    if (sent === undefined || sameValue(sent, flag.differences[0]?.after)) return [];
    const { before } = compare(scene, { field: flag.target, before: sent });
    return `${capitalise(recipient)} still has ${before}, until our team has changed that with them.`;
  });
}

/** For staff. The reason is theirs alone. */
export function tellWhoSettled(
  { resolution = 'lapsed', resolvedBy, reason, cause }: Flag,
  people: People,
): string {
  if (resolution === 'lapsed') return `It closed itself. ${reason}`;
  const who = resolvedBy?.kind === 'model' ? { kind: 'traveler' as const } : resolvedBy;
  const settled: Record<Choice, string> = {
    keep: 'kept it as it was',
    accept: 'accepted the change',
    cancel: `cancelled it with the ${people.supplier}`,
  };
  return `${nameOf(who, people)} ${settled[cause === 'unwanted' && resolution === 'accept' ? 'cancel' : resolution]}: “${reason}”`;
}

export function compare(
  { workflow, state, today }: Scene,
  { field: address, before, after }: Difference,
): ComparisonRow {
  const field = fieldAt({ workflow, state }, address);
  const [was, is] = [before, after].map((value) =>
    value === undefined ? undefined : field ? showValue(field, value, today) : String(value),
  );
  const changes = entryChanges(field, [before, after], today);
  return { label: field?.label ?? 'On record', before: was, after: is, ...(changes && { changes }) };
}

export function explainFlag(scene: Scene, flag: FlagCause): string {
  const subject = midSentence(subjectOf(scene, flag));
  const recipient =
    actionCompleting(scene, flag.target)?.recipient ?? `the ${scene.workflow.people.supplier}`;
  if (isClosed(scene))
    return `This ${scene.workflow.noun} was closed before our team had checked the change, so your ${subject} stays as it was.`;
  switch (flag.cause) {
    case 'inputs':
      return `${capitalise(recipient)} still has the earlier details of your ${subject}. A person on our team is checking with them.`;
    case 'unwanted':
      return `Your ${subject} had gone to ${recipient} already, so it isn’t cancelled yet. A person on our team is checking with them.`;
    case 'contradiction':
      return `That differs from the ${subject} that we have confirmed, so a person on our team is checking it.`;
    case 'evidence':
    case 'outnumbered':
    case 'unheard':
      return `Our record of your ${subject} has changed. A person on our team is checking it.`;
  }
}

/** The question for a flag that the traveler can settle. "Yes" always accepts. */
export function questionOfFlag(scene: Scene, flag: FlagCause): string {
  const { label, before, after } = compare(scene, flag.differences[0] ?? {});
  const subject = midSentence(label);
  if (flag.cause === 'unheard') return `I may have misheard the ${subject}. Is it ${after}?`;
  const list = [...scene.workflow.fields.values()].find((field) => field.list?.countedBy === flag.target);
  if (flag.cause === 'outnumbered' && list)
    return `You’ve listed ${flag.differences[0]?.after} in “${list.label}”, but the ${subject} is ${before}. Shall I change it to ${after}?`;
  if (after === undefined)
    return `The ${subject}, ${before}, came from a detail that has since changed. Shall I remove it?`;
  return (
    scene.workflow.fields.get(flag.target)?.follow?.(after) ??
    `Shall I change the ${subject} from ${before} to ${after}?`
  );
}

/** What some events would do to anything already sent to a supplier. `scene` is the state that they would leave. */
export function impactOf(scene: Scene, events: readonly Event[]): string | undefined {
  const { state } = scene;
  const opened = ofType(events, 'flag-opened');
  const impacts = actionsOf(scene).flatMap(({ key, title, recipient, inputs, completes }) => {
    const { stage } = progressOf(state, key) ?? {};
    const flag =
      opened.find(({ target }) => target === completes) ??
      opened.find(({ target }) => inputs.includes(target));
    if (!flag || !isSent(stage)) return [];
    const rows = flag.differences
      .filter(({ field }) => field)
      .map((difference) => compare(scene, difference));
    const lead = `Your ${midSentence(title)} is ${stage} already`;
    if (flag.cause === 'unwanted')
      return `${lead}. This doesn’t cancel it: a person on our team will take that up with ${recipient}.`;
    const sent = listOf(
      rows.map(({ label, before, changes }) =>
        changes ? `the ${midSentence(label)} as they were` : `${midSentence(label)} ${before}`,
      ),
    );
    return flag.settledBy === 'operator'
      ? `${lead}, with ${sent}. It stays that way until a person on our team has checked the change with ${recipient}.`
      : `${lead}, with ${sent}. That won’t change by itself: you’ll be asked whether it should.`;
  });
  return impacts.length > 0 ? impacts.join(' ') : undefined;
}
