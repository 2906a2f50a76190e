import { type Json, sameValue } from '@/lib/core/base/json';
import { capitalise } from '@/lib/core/base/prose';
import { rootOf } from '@/lib/core/lists/addresses';
import type { Entry } from '@/lib/core/lists/entries';
import type { Operation } from '@/lib/core/operations';
import { covering, fold, type Span } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import type { ListScene } from './known-list';
import type { Saying } from './read-piece';

/** What a message does to lists, and the words of it that no other reader may use. */
export interface ListReading {
  operations: Operation[];
  doubts: string[];
  claimed: Span[];
}

export const NOTHING: ListReading = { operations: [], doubts: [], claimed: [] };

export const together = (readings: ListReading[]): ListReading => ({
  operations: readings.flatMap(({ operations }) => operations),
  doubts: readings.flatMap(({ doubts }) => doubts),
  claimed: readings.flatMap(({ claimed }) => claimed),
});

export const reading = (span: Span, operations: Operation[], ...doubts: string[]): ListReading => ({
  operations,
  doubts,
  claimed: [covering(span)],
});

export const fieldsAnsweredBy = ({ operations }: ListReading): string[] => [
  ...new Set(
    operations.flatMap((each) => (each.type === 'answer' && !each.unsure ? rootOf(each.field) : [])),
  ),
];

/** With the bracket that closes it. */
export function quoteAt(typed: string, { start, end }: Span): string {
  const said = typed.slice(start, end);
  return /\([^)]*$/.test(said) && typed[end] === ')' ? `${said})` : said;
}

export function nameIn({ of }: ListScene, typed: string, { name }: Saying): string {
  const said = name.length > 0 ? quoteAt(typed, covering(...name)) : '';
  if (said !== said.toLowerCase()) return said;
  return of === 'people' ? said.replace(/(?<=^|[ -])\p{L}/gu, capitalise) : capitalise(said);
}

/** Writes a saying's values to an entry, or to the address of one that is new. */
export function writeValues(
  list: ListScene,
  typed: string,
  saying: Saying,
  { address, values: stored = {} }: Pick<Entry, 'address'> & Partial<Entry>,
  isUnsure = false,
): Operation[] {
  const quote = quoteAt(typed, saying);
  return list.parts.flatMap((part): Operation | [] => {
    const field = `${address}.${part.key}`;
    const value = valueAfter(saying, part, stored[part.key]);
    const unsure =
      isUnsure ||
      saying.isHedged ||
      saying.values.some((each) => each.part === part && each.unsure) ||
      undefined;
    if (value === undefined || sameValue(value, stored[part.key])) return [];
    return value === null
      ? { type: 'retract', field, quote, unsure }
      : { type: 'answer', field, value, quote, unsure };
  });
}

/** `index` tells it from the other new entries of one message. */
export function writeNew(
  list: ListScene,
  typed: string,
  saying: Saying,
  index: number,
  isUnsure = false,
): Operation[] {
  const name = { ...covering(saying), part: list.naming, value: nameIn(list, typed, saying) };
  const values = list.of === 'values' ? saying.values : [name, ...saying.values];
  return writeValues(
    list,
    typed,
    { ...saying, values },
    { address: `${list.field.address}.new${index + 1}` },
    isUnsure,
  );
}

/** Null where what is stored has been denied. Terms add up, so that a diet can't displace an allergy. */
function valueAfter({ values }: Saying, part: KnownField, stored: Json | undefined): Json | undefined {
  const own = values.filter((each) => each.part === part);
  const [said, denied] = [false, true].map((side) =>
    own.filter(({ isDenied = false }) => isDenied === side).map(({ value }) => value),
  );
  if (!said || !denied || own.length === 0) return undefined;
  if (part.kind === 'list') return said.length > 0 ? said.flat() : undefined;
  if (!part.terms)
    return said.at(-1) ?? (denied.some((value) => sameValue(value, stored)) ? null : undefined);
  const kept = String(stored ?? '')
    .split(', ')
    .filter((term) => term && !denied.some((value) => fold(term).includes(fold(String(value)))));
  const terms = new Map([...kept, ...said.map(String)].map((term) => [fold(term), term]));
  return [...terms.values()].join(', ') || (stored === undefined ? undefined : null);
}
