import { actionCompleting } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/display';
import { type Event, ofType } from '@/lib/core/events';
import { type Difference, type FlagCause, openFlags } from '@/lib/core/flags';
import { capitalise, listOf, midSentence } from '@/lib/core/prose';
import { isSent, progressOf } from '@/lib/core/requests';
import type { Scene } from './scene';

export interface ComparisonRow {
  label: string;
  before?: string;
  after?: string;
}

/** A flag that waits for an operator, as the traveler reads it. */
export interface Review {
  id: string;
  title: string;
  text: string;
  rows: ComparisonRow[];
}

export function reviewsOf(scene: Scene): Review[] {
  return openFlags(scene.state)
    .filter(({ settledBy }) => settledBy === 'operator')
    .map((flag) => ({
      id: flag.id,
      title: subjectOf(scene, flag),
      text:
        flag.cause === 'unwanted'
          ? 'A person on our team is checking its cancellation.'
          : 'A person on our team is checking this change.',
      rows: flag.cause === 'unwanted' ? [] : flag.differences.map((difference) => compare(scene, difference)),
    }));
}

export function subjectOf({ workflow, state }: Scene, { target, settledBy }: FlagCause): string {
  const title = actionCompleting(workflow, target)?.title ?? state.items[target]?.title;
  return (settledBy === 'traveler' ? workflow.fields.get(target)?.label : title) ?? target;
}

export function compare(
  { workflow, today }: Scene,
  { field: address, before, after }: Difference,
): ComparisonRow {
  const field = workflow.fields.get(address ?? '');
  const [was, is] = [before, after].map((value) =>
    value === undefined ? undefined : field ? showValue(field, value, today) : String(value),
  );
  return { label: field?.label ?? 'On record', before: was, after: is };
}

export function explainFlag(scene: Scene, flag: FlagCause): string {
  const subject = midSentence(subjectOf(scene, flag));
  const recipient = actionCompleting(scene.workflow, flag.target)?.recipient ?? 'the supplier';
  switch (flag.cause) {
    case 'inputs':
      return `${capitalise(recipient)} still has the earlier details of your ${subject}. A person on our team is checking with them.`;
    case 'unwanted':
      return `Your ${subject} had gone to ${recipient} already, so it isn’t cancelled yet. A person on our team is checking with them.`;
    case 'evidence':
      return `Our record of your ${subject} has changed. A person on our team is checking it.`;
  }
}

/** The question for a flag that the traveler can settle. "Yes" always accepts. */
export function questionOfFlag(scene: Scene, flag: FlagCause): string {
  const { label, before, after } = compare(scene, flag.differences[0] ?? {});
  const subject = midSentence(label);
  if (after === undefined)
    return `The ${subject}, ${before}, came from a detail that has since changed. Shall I remove it?`;
  return (
    scene.workflow.fields.get(flag.target)?.follow?.(after) ??
    `Shall I change the ${subject} from ${before} to ${after}?`
  );
}

/** What some events would do to anything already sent to a supplier. `scene` is the state that they would leave. */
export function impactOf(scene: Scene, events: readonly Event[]): string | undefined {
  const { workflow, state } = scene;
  const opened = ofType(events, 'flag-opened');
  const impacts = [...workflow.actions.values()].flatMap(({ key, title, recipient, inputs, completes }) => {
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
    const sent = listOf(rows.map(({ label, before }) => `${midSentence(label)} ${before}`));
    return flag.settledBy === 'operator'
      ? `${lead}, with ${sent}. It stays that way until a person on our team has checked the change with ${recipient}.`
      : `${lead}, with ${sent}. That won’t change by itself: you’ll be asked whether it should.`;
  });
  return impacts.length > 0 ? impacts.join(' ') : undefined;
}
