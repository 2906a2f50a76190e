import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { recordFact, verifyFact } from '@/lib/core/facts/fact-operations';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { showLabelled } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { checkFresh, type Grounds } from '@/lib/core/grounding/grounding';
import type { OperationOf } from '@/lib/core/operations';
import { fileById } from './files';

/** A file verifies nothing by itself. A person who has read it does, and the fact says what they read. */
export function verifyAgainstFile(
  draft: Draft,
  { field: address, factId = '', fileId, page }: OperationOf<'verify-against-file'>,
  given: Grounds,
): Refusal | undefined {
  const file = fileById(draft.state, fileId);
  if (!file || page < 1 || page > file.pages)
    return refuse('not-found', 'There is no such page of a file here.');
  const grounds = { ...given, source: { ...given.source, file: { fileId, name: file.name, page } } };
  if (address === undefined) return verifyFact(draft, { type: 'verify-fact', factId }, grounds);

  const field = draft.workflow.fields.has(address) ? fieldAt(draft, address) : undefined;
  const value = field && valueOnRecord(draft.state, field);
  if (!field || value === undefined) return refuse('not-possible', 'There is no such answer to verify.');
  const text = showLabelled(field, value, grounds.today);
  return (
    checkFresh(draft.state.answers[address], grounds, field.label) ??
    recordFact(draft, { type: 'fact', key: field.factKey, text, value, status: 'verified' }, grounds)
  );
}
