import { isObject, type Json, sameValue } from '@/lib/core/base/json';
import type { Field } from '@/lib/core/definition/workflow';
import type { AttachedFile } from '@/lib/core/files/events';
import { filesIn } from '@/lib/core/files/files';
import { showValue } from '@/lib/core/forms/display';
import { linesOf, type QuoteLines } from './quotes';

/** What one line of text can't show well: a list's entries, the lines behind a quote's total, or files. */
export interface ValueDetail {
  entries?: string[];
  quote?: QuoteLines;
  files?: AttachedFile[];
}

export function detailOf(field: Field | undefined, value: Json | undefined, today: string): ValueDetail {
  if (field?.kind === 'quote') return { quote: linesOf(value) };
  const files = filesIn(value);
  const hasEntries = field?.kind === 'entries' && Array.isArray(value) && value.length > 0;
  return {
    ...(hasEntries && { entries: value.map((entry) => showValue(field, entry, today)) }),
    ...(files.length > 0 && { files }),
  };
}

/** One entry that differs. With only one side, it was added or removed. */
export interface EntryChange {
  before?: string;
  after?: string;
}

/** How a list differs between two of its values, leaving out the entries that are the same in both. */
export function entryChanges(
  field: Field | undefined,
  [before = [], after = []]: [Json | undefined, Json | undefined],
  today: string,
): EntryChange[] | undefined {
  if (!field?.list || !Array.isArray(before) || !Array.isArray(after)) return undefined;
  const { namedBy } = field.list;
  const added = [...after];
  const take = (fits: (entry: Json) => boolean) => {
    const index = added.findIndex(fits);
    return index === -1 ? undefined : added.splice(index, 1)[0];
  };
  const nameOf = (entry: Json) => (isObject(entry) ? entry[namedBy] : undefined);
  const show = (entry: Json | undefined) =>
    entry === undefined ? undefined : showValue(field, entry, today);
  const changed = before
    .filter((entry) => take((other) => sameValue(entry, other)) === undefined)
    .map((entry) => ({
      before: show(entry),
      after: show(take((other) => sameValue(nameOf(entry), nameOf(other)))),
    }));
  const changes = [...changed, ...added.map((entry) => ({ after: show(entry) }))];
  return changes.length > 0 ? changes : undefined;
}
