import { sameValue } from '@/lib/core/base/json';
import { clip } from '@/lib/core/base/prose';
import type { FileFindings } from '@/lib/core/commands';
import type { Draft } from '@/lib/core/draft';
import type { Event, EventOf } from '@/lib/core/events';
import { ofType, refusalsIn } from '@/lib/core/events';
import { validate } from '@/lib/core/forms/answers';
import { valueOnRecord } from '@/lib/core/forms/contact';
import { fieldAt } from '@/lib/core/forms/field-at';
import { targetOf } from '@/lib/core/grounding/proposals';
import type { Operation, OperationOf } from '@/lib/core/operations';
import { record } from '@/lib/core/record';
import { hidingHeard } from '@/lib/core/sensitive/heard';
import { fileById, mayComeFromFile } from './files';

const LONGEST_QUOTE = 200;
const MOST_REFUSALS = 3;

/** Puts forward what files give. This is all that a file's text can ever cause, whatever it says. */
export function proposeFromFiles(draft: Draft, files: readonly FileFindings[]): undefined {
  for (const { fileId, values, outcome: given, ...reading } of files) {
    const found = given ? [] : operationsFor(draft, fileId, values);
    const fresh = found.filter((operation) => !isOnRecord(draft, operation));
    const tried = tryOut(draft, fresh);
    const offered = ofType(tried, 'change-proposed').filter(({ excerpt }) => excerpt);
    const { proposals, clashes } = withoutClashes(draft, offered);
    for (const { operation, excerpt, affects } of proposals)
      draft.emit({ type: 'change-proposed', operation, excerpt, affects });

    const refusals = [...refusalsIn(tried), ...clashes]
      .slice(0, MOST_REFUSALS)
      .map(({ message }) => ({ message }));
    const isKnown = found.length > 0 && refusals.length === 0;
    const outcome = given ?? (proposals.length > 0 ? 'proposed' : isKnown ? 'known' : 'nothing');
    draft.emit({ type: 'file-read', fileId, outcome, ...reading, ...(refusals.length > 0 && { refusals }) });
  }
}

function tryOut(draft: Draft, operations: Operation[], trial = draft.fork()): Event[] {
  record(trial, { type: 'record', operations });
  return trial.events.slice(draft.events.length);
}

/** A yes has to save all that the card shows. Values that can each stand may not together, as with a total and its lines. */
function withoutClashes(draft: Draft, offered: EventOf<'change-proposed'>[]) {
  const trial = draft.fork();
  const refusals = refusalsIn(
    tryOut(
      draft,
      offered.map(({ operation }) => operation),
      trial,
    ),
  );
  const refusalOf = ({ operation }: (typeof offered)[number]) =>
    refusals.find(({ target }) => target === targetOf(operation));
  // A total that its lines add up to is no news.
  const isNews = ({ operation }: (typeof offered)[number]) =>
    operation.type !== 'answer' || !isOnRecord(trial, operation);
  return {
    proposals: offered.filter((each) => !refusalOf(each)),
    clashes: offered.filter(isNews).flatMap((each) => {
      const [refusal, words] = [refusalOf(each), each.excerpt?.quote];
      return refusal ? { message: `${words ? `It says “${words}”. ` : ''}${refusal.message}` } : [];
    }),
  };
}

function operationsFor(
  draft: Draft,
  fileId: string,
  values: FileFindings['values'],
): OperationOf<'answer'>[] {
  const file = fileById(draft.state, fileId);
  const hide = hidingHeard(draft.workflow, draft.state);
  return values.flatMap(({ field: address, value, page, quote, isSeen }) => {
    const field = fieldAt(draft, address);
    if (!file || !field || field.list || !mayComeFromFile(field)) return [];
    const words = quote && clip(hide(quote).replace(/\s+/g, ' ').trim(), LONGEST_QUOTE);
    const excerpt = { fileId, name: file.name, page, quote: words, isSeen };
    const mode = field.kind === 'list' ? 'add' : undefined;
    return { type: 'answer', field: address, value, mode, unsure: true, excerpt };
  });
}

function isOnRecord(draft: Draft, { field: address, value }: OperationOf<'answer'>): boolean {
  const field = fieldAt(draft, address);
  const parsed = field && validate(field, value);
  return (
    field !== undefined && parsed?.ok === true && sameValue(valueOnRecord(draft.state, field), parsed.value)
  );
}
