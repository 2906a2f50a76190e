import { midSentence } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { CommandOf } from '@/lib/core/commands';
import { isAgentSilent } from '@/lib/core/desk/desk';
import type { Draft } from '@/lib/core/draft';
import { ofType } from '@/lib/core/events';
import { filledAnswers } from '@/lib/core/forms/answers';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { fieldAt } from '@/lib/core/forms/field-at';
import { isNamed } from '@/lib/core/forms/named';
import { record } from '@/lib/core/record';
import type { Answering } from '@/lib/core/turns/events';
import type { AttachedFile } from './events';
import { type FileField, fileFieldOf, isFileField, misfitOf } from './file-answers';
import { filesIn, isAnswer } from './files';

/**
 * Gives a message's files to the field that they were picked for, or that was being asked for. Any other
 * field that they would fit is only proposed. It needs no model, so it holds in a takeover too.
 */
export function placeFiles(
  draft: Draft,
  { files, field: picked, text }: CommandOf<'receive-message'>,
  answering: Answering | undefined,
): Refusal | undefined {
  if (!files) return undefined;
  if (picked !== undefined) return placeInPicked(draft, picked, files);

  // After a takeover or a later message, the question on record is not the one that they saw.
  const isSilent = isAgentSilent(draft.state);
  const isLate = ofType(draft.events, 'message-received').some(({ overtakenBy }) => overtakenBy);
  const asked = isSilent || isLate ? undefined : fileFieldOf(draft, answering);
  const fitting = (field: FileField) => files.filter((file) => !misfitOf(field, file));
  const open = openFileFields(draft).filter((field) => fitting(field).length > 0);
  const named = open.filter((field) => isNamed(text, field));
  const mayBeForAsked = asked && (named.length === 0 || isNamed(text, asked));
  // "Sorry, wrong file" comes right after the one that it is to replace.
  const [replaced] = justFilled(draft, files).filter((field) => fitting(field).length > 0);
  const isForAsked = mayBeForAsked && (!replaced || fitting(asked).length > 0);
  const field = isForAsked ? asked : (named[0] ?? open[0] ?? replaced);
  if (!field || isSilent) return undefined;

  for (const problem of isForAsked ? files.flatMap((file) => misfitOf(field, file) ?? []) : [])
    draft.emit({
      type: 'operation-refused',
      refusal: { ...refuse('invalid-value', problem), target: field.address },
    });
  // One more photo with no word is no answer to the question about the last, so both are asked about.
  const unanswered = (field.takes.several && !text.trim() ? (answering?.confirm ?? []) : []).flatMap(
    (operation) =>
      operation.type === 'answer' && operation.field === field.address ? filesIn(operation.value) : [],
  );
  if (isForAsked || field.takes.several || fitting(field).length === 1)
    place(draft, field, [...unanswered, ...fitting(field)], {
      unsure: !isForAsked,
      isMeant: isForAsked || named.includes(field),
    });
}

function placeInPicked(draft: Draft, address: string, files: AttachedFile[]): Refusal | undefined {
  const field = fieldAt(draft, address);
  if (!isFileField(field)) return refuse('unknown-target', `There is no file field "${address}".`);
  const [problem] = files.flatMap((file) => misfitOf(field, file) ?? []);
  if (problem) return refuse('invalid-value', problem);
  if (!field.takes.several && files.length > 1)
    return refuse('invalid-value', `The ${midSentence(field.label)} is one file. Please choose one.`);
  place(draft, field, files, { unsure: false, isMeant: true });
}

/** The fields that hold one file, which is the last before these. */
function justFilled({ workflow, state }: Draft, files: AttachedFile[]): FileField[] {
  const last = state.files?.at(-files.length - 1);
  return [...workflow.fields.values()]
    .filter(isFileField)
    .filter(
      (field) =>
        !field.takes.several && filesIn(valueOnRecord(state, field)).some(({ id }) => id === last?.id),
    );
}

/** Those that apply, and that have room. */
function openFileFields({ workflow, state }: Draft): FileField[] {
  const answers = filledAnswers(workflow, state);
  return [...workflow.fields.values()].filter(isFileField).filter((field) => {
    const most = field.takes.several ? (field.takes.several.max ?? Number.POSITIVE_INFINITY) : 1;
    return field.when(answers) && filesIn(valueOnRecord(state, field)).length < most;
  });
}

function place(
  draft: Draft,
  field: FileField,
  files: AttachedFile[],
  { unsure, isMeant }: Record<'unsure' | 'isMeant', boolean>,
): void {
  if (files.length === 0) return;
  const earlier = earlierFor(draft, field, files);
  const value = [...earlier, ...files].map(({ id }) => id);
  const mode = field.takes.several && 'add';
  const trial = draft.fork();
  record(trial, {
    type: 'record',
    operations: [{ type: 'answer', field: field.address, value, mode, unsure: unsure || earlier.length > 0 }],
  });
  // A guess that would be refused is nobody's mistake.
  if (isMeant || trial.state.proposed !== draft.state.proposed) draft.keep(trial);
}

/** A phone takes one photo at a time, so a field that needs several is offered those that came before. */
function earlierFor({ state }: Draft, field: FileField, files: AttachedFile[]): AttachedFile[] {
  const missing = (field.takes.several?.min ?? 0) - files.length;
  if (missing <= 0 || valueOnRecord(state, field) !== undefined) return [];
  const spare = (state.files ?? []).filter(
    (file) =>
      !file.isFromTeam &&
      !misfitOf(field, file) &&
      !isAnswer(state, file) &&
      !files.some(({ id }) => id === file.id),
  );
  return spare.length >= missing ? spare.slice(-missing) : [];
}
