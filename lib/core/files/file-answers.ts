import { isObject, type Json } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import type { Takes } from '@/lib/core/definition/field-kind';
import { withStandIns } from '@/lib/core/definition/file-schemas';
import type { Field } from '@/lib/core/definition/workflow';
import { fieldAt, type Holder } from '@/lib/core/forms/field-at';
import type { Operation } from '@/lib/core/operations';
import type { Question } from '@/lib/core/turns/events';
import type { AttachedFile } from './events';
import { asAnswer, describeTakes } from './files';

export type FileField = Field & { takes: Takes };
export const isFileField = (field: Field | undefined): field is FileField => field?.takes !== undefined;

/** The file field that a question asks for: its own, or one that its item is done by. */
export function fileFieldOf(holder: Holder, question: Question | undefined): FileField | undefined {
  if (!question || question.confirm || question.either || question.flagId) return undefined;
  const addresses = question.item ? holder.workflow.items.get(question.item)?.answers : [question.field];
  return addresses?.map((address) => fieldAt(holder, address)).find(isFileField);
}

/** A writer names files by id or name. What the answer holds comes from the record, so nobody can make one up. */
export function withFilesFound(holder: Holder, operation: Operation): Operation {
  const field = operation.type === 'answer' ? fieldAt(holder, operation.field) : undefined;
  if (operation.type !== 'answer' || !isFileField(field)) return operation;
  const files = holder.state.files ?? [];
  const found = [operation.value].flat().map((given): Json => {
    const key = String(isObject(given) ? given.id : given);
    const file = files.find(({ id }) => id === key) ?? files.findLast(({ name }) => name === key);
    return file ? asAnswer(file) : key;
  });
  const [only, other] = found;
  return { ...operation, value: field.takes.several || other || !only ? found : only };
}

/** Why a field won't take a file, if it won't. A message written into the schema wins. */
export function misfitOf({ takes, label }: FileField, file: AttachedFile): string | undefined {
  const error = () =>
    `${file.name} doesn’t fit the ${midSentence(label)}, which takes ${describeTakes(takes)}.`;
  return takes.each.safeParse(withStandIns(file), { error }).error?.issues[0]?.message;
}
