import { underCurrentNames } from '@/lib/core/adoption/renames';
import { type Json, sameValue } from '@/lib/core/base/json';
import { capitalise, clip } from '@/lib/core/base/prose';
import type { Citation, Source } from '@/lib/core/base/provenance';
import { type Field, isList } from '@/lib/core/definition/workflow';
import { nameOf } from '@/lib/core/desk/desk';
import { type Event, isEdit, ofType } from '@/lib/core/events';
import type { Choice, Difference, Flag } from '@/lib/core/flags/events';
import { editableFields, isOnField } from '@/lib/core/flags/flags';
import { valueAsText } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { placeInList } from '@/lib/core/lists/addresses';
import { entriesOf } from '@/lib/core/lists/entries';
import { actionCompleting } from '@/lib/core/requests/actions';
import { termsOf, wordingAt } from '@/lib/core/requests/outcome-words';
import { progressOf } from '@/lib/core/requests/requests';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { dependentsOf } from './dependents';
import { type Input, inputOf } from './inputs';
import { compare, questionOfFlag } from './reviews';
import { type Scene, showInstant } from './scene';
import { detailOf, type EntryChange, type ValueDetail } from './value-detail';

export interface Side extends Pick<ValueDetail, 'entries' | 'files'> {
  shown?: string;
  /** The lines behind a quote's total. */
  priced?: ValueDetail['quote'];
  /** Who gave it, and when. */
  origin?: string;
  /** The words that it came from, inside their message. */
  quote?: Citation & { lead: string; tail: string };
}

const CONTEXT_LENGTH = 140;

/** All that an operator needs in order to settle a flag. */
export interface FlagCase {
  explanation: string;
  /** The supplier's own words, with their reference. */
  confirmation?: string;
  isAsked: boolean;
  rows: { label: string; before: Side; after: Side; changes?: EntryChange[] }[];
  dependents: string[];
  /** What each way of settling it means here. */
  keep: string;
  accept: string;
  cancel?: string;
  editors: { input: Input; value: string }[];
}

/** `stored` holds every edit, proposal and message of the conversation. */
export function flagCaseOf(scene: Scene, flag: Flag, stored: readonly Event[]): FlagCase {
  const { state } = scene;
  const log = underCurrentNames(state, stored);
  const fields = editableFields(flag).flatMap((address) => fieldAt(scene, address) ?? []);
  const item = isOnField(flag) ? undefined : state.items[flag.target];
  return {
    ...wordingOf(scene, flag),
    confirmation: flag.cause === 'evidence' ? undefined : item?.links.find((link) => 'factId' in link)?.text,
    isAsked: state.takeover?.flagId === flag.id,
    rows: flag.differences.map((difference) => rowOf(scene, flag, difference, log)),
    dependents: [
      ...new Set([
        ...(item ? [`The checklist item “${item.title}”`] : []),
        ...fields.flatMap((field) => dependentsOf(scene, field)),
      ]),
    ],
    editors: fields
      .filter((field) => !field.isReadOnly && !field.list)
      .map((field) => {
        const { before, after = before } =
          flag.differences.find((each) => each.field === field.address) ?? {};
        return {
          input: wholeInputOf(scene, field),
          value: after === undefined ? '' : valueAsText(after),
        };
      }),
    ...(flag.cause === 'unwanted' && { rows: [unwantedRow(scene, flag, log)] }),
  };
}

function rowOf(
  scene: Scene,
  flag: Flag,
  difference: Difference,
  log: readonly Event[],
): FlagCase['rows'][number] {
  const { label, changes, ...shown } = compare(scene, difference);
  const field = fieldAt(scene, difference.field);
  const side = (which: 'before' | 'after'): Side => {
    const value = difference[which];
    const { entries, files, quote: priced } = detailOf(field, value, scene.today);
    const text = entries ? `${entries.length} listed` : shown[which];
    const source =
      field?.list && which === 'after' ? lastEditOf(field, log) : sourceOf(scene, log, difference, value);
    return {
      ...sideOf(scene, log, text, source),
      ...(entries && { entries }),
      ...(files && { files }),
      ...(priced && { priced }),
    };
  };
  const row = { label, before: side('before'), after: side('after'), ...(changes && { changes }) };
  const counted = [...scene.workflow.fields.values()]
    .filter(isList)
    .find(({ list }) => flag.cause === 'outnumbered' && list.countedBy === flag.target);
  if (!counted) return row;
  // Nobody gave the higher number: it is that of the list's entries.
  const after = sideOf(scene, log, `${shown.after}, in “${counted.label}”`, lastEditOf(counted, log));
  return { ...row, after: { ...after, entries: entriesOf(scene.state, counted).map(({ name }) => name) } };
}

const lastEditOf = ({ address }: Field, log: readonly Event[]) =>
  log.filter(isEdit).findLast((edit) => 'field' in edit && placeInList(edit.field)?.list === address)?.source;

/** An operator picks from all of a catalogue, by name. */
function wholeInputOf(scene: Scene, field: Field): Input {
  const input = inputOf(scene, field);
  return input.catalogue
    ? { ...input, choices: [...field.options].map(([value, { label = value }]) => ({ value, label })) }
    : input;
}

function wordingOf(scene: Scene, flag: Flag): Pick<FlagCase, 'explanation' | Choice> {
  const action = actionCompleting(scene, flag.target);
  const { people } = scene.workflow;
  const { thing, party } = termsOf(scene.workflow, action);
  const recipient = action?.recipient ?? party;
  switch (flag.cause) {
    case 'inputs':
      return {
        explanation: `${capitalise(recipient)} has the old details. Nothing is sent from here: agree the change with them first.`,
        keep: `Keep the ${thing} as it is`,
        accept: `Amended with ${party}`,
        cancel: `Cancelled with ${party}`,
      };
    case 'unwanted':
      return {
        explanation: `${capitalise(recipient)} still has this ${thing}. Nothing is sent from here: cancel it with them first.`,
        keep: `Keep the ${thing}`,
        accept: `Cancelled with ${party}`,
      };
    case 'contradiction':
      return {
        explanation: `The ${people.traveler}’s new answer differs from a verified fact.`,
        keep: 'Keep what was verified',
        accept: 'Accept the new answer',
      };
    case 'unheard':
      return {
        explanation: `This was saved in a call, but the transcript doesn’t show the words that the model quoted. The ${people.traveler} is being asked.`,
        keep: flag.differences[0]?.before === undefined ? 'Remove the answer' : 'Go back to the old value',
        accept: 'Accept the answer',
      };
    case 'outnumbered':
      return {
        explanation: `A list has more entries than this answer counts. The concierge’s question is: “${questionOfFlag(scene, flag)}”`,
        keep: 'Keep the number',
        accept: 'Raise it to match the list',
      };
    case 'evidence':
      return isOnField(flag)
        ? {
            explanation: `What this answer came from has changed. The concierge’s question is: “${questionOfFlag(scene, flag)}”`,
            keep: 'Keep the old value',
            accept: flag.differences[0]?.after === undefined ? 'Remove the answer' : 'Accept the new value',
          }
        : {
            explanation: 'The fact that completed this item has changed.',
            keep: 'Keep the old record',
            accept:
              flag.differences[0]?.after === undefined
                ? 'It is no longer confirmed'
                : 'Accept the new record',
          };
  }
}

function sideOf(
  scene: Scene,
  log: readonly Event[],
  shown: string | undefined,
  source: Source | undefined,
): Side {
  if (!source) return { shown };
  const { actor, channel, at, messageId, quote, span } = source;
  const how =
    channel === 'tap' || channel === 'panel' ? ', with a tap' : channel === 'voice' ? ', spoken' : '';
  const origin = `${nameOf(speaksForTraveler(actor) ? { kind: 'traveler' } : actor, scene.workflow.people)}${how} · ${showInstant(scene, at)}`;
  const message = ofType(log, 'message-received').find((each) => each.messageId === messageId);
  if (!message || !quote || !span) return { shown, origin };
  const before = message.text.slice(0, span[0]);
  const lead = before.length > CONTEXT_LENGTH ? `…${before.slice(-CONTEXT_LENGTH).toWellFormed()}` : before;
  const tail = clip(message.text.slice(span[1]), CONTEXT_LENGTH);
  return { shown, origin, quote: { messageId: message.messageId, quote, span, lead, tail } };
}

/** The words that a value came from: for one taken from a fact the fact's, and for a "yes" those that led to the proposal. */
function sourceOf(
  { workflow }: Scene,
  log: readonly Event[],
  { field }: Difference,
  value: Json | undefined,
): Source | undefined {
  const { factKey, prepareFrom } = workflow.fields.get(field ?? '') ?? {};
  const edits = log.filter(isEdit);
  const edit = edits.findLast((each) => {
    if (each.type === 'answer-retracted') return each.field === field && value === undefined;
    if (each.type === 'answer-recorded') return each.field === field && sameValue(each.value, value);
    if (each.type !== 'fact-recorded') return false;
    if (!field) return each.text === value;
    return (
      each.key !== undefined &&
      [factKey, prepareFrom].includes(each.key) &&
      each.status !== 'tentative' &&
      sameValue(each.value, value)
    );
  });
  const { source, sequence = 0 } =
    edits.find((each) => each.sequence === edit?.source.evidence?.sequence) ?? edit ?? {};
  const proposal = ofType(log, 'change-proposed').findLast(
    ({ operation, ...event }) =>
      event.sequence < sequence &&
      operation.type === 'answer' &&
      operation.field === field &&
      sameValue(operation.value, value),
  );
  return source?.proposalId ? { ...source, ...proposal?.citation } : source;
}

/** The wish is a condition, not a value, so its two sides are the request and the edit that opened the flag. */
function unwantedRow(scene: Scene, flag: Flag, log: readonly Event[]): FlagCase['rows'][number] {
  const { workflow, state } = scene;
  const edits = log.filter(isEdit);
  const turning = state.ended
    ? undefined
    : edits.findLast(({ at, type }) => at === flag.openedAt && type.startsWith('answer-'));
  const wish = edits.findLast(
    (edit) =>
      turning &&
      'field' in turning &&
      'field' in edit &&
      edit.field === turning.field &&
      edit.sequence < turning.sequence,
  );
  const action = actionCompleting(scene, flag.target);
  const { stage = 'confirmed' } = progressOf(state, action?.key ?? '') ?? {};
  const details = flag.differences.flatMap((difference) => compare(scene, difference).before ?? []);
  return {
    label: `The ${termsOf(workflow, action).thing}`,
    before: sideOf(
      scene,
      log,
      `${wordingAt(action, stage)?.label ?? capitalise(stage)}: ${details.join(' · ')}`,
      wish?.source,
    ),
    after: sideOf(
      scene,
      log,
      state.ended
        ? `${nameOf(state.ended.by, workflow.people)} cancelled the ${workflow.noun}`
        : 'No longer wanted',
      turning?.source,
    ),
  };
}
