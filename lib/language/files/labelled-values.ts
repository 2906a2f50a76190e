import { type Json, sameValue } from '@/lib/core/base/json';
import type { PrintedValue } from '@/lib/core/definition/documents';
import type { Field } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
import type { Scene } from '@/lib/core/views/scene';
import { words } from '@/lib/language/common-words';
import { cuesOf } from '@/lib/language/message';
import { parseValue } from '@/lib/language/parse-value';
import { fold, wordsOf } from '@/lib/language/text';
import type { Line } from './printed-lines';

type Found = { field: string; value: Json; line: Line };

/** These say at most what kind of value follows, and not which. */
const IDLE = words('a an the of for your my our is s date day time number no num nr amount gbp usd eur');
/** A file has its sender's too, under the same labels. */
const CONTACTS: Field['kind'][] = ['email', 'phone'];

const stemsOf = (label: string) =>
  wordsOf(fold(label)).flatMap(({ text, stem }) => (IDLE.has(text) ? [] : stem));

/** The values that stand under their fields' own names. A field that could have either of two gets neither. */
export function labelledValues(scene: Scene, fields: readonly Field[], lines: readonly Line[]): Found[] {
  return fields.flatMap((field) => {
    const names = cuesOf(field)
      .map(stemsOf)
      .filter(({ length }) => length > 0);
    // "Invoice date" and "Invoice no" differ only in those words.
    const isOfKind = (label: string) =>
      !(field.kind === 'date' ? /\b(?:no|number)\b/i : /\bdate\b/i).test(label) || field.kind === 'time';
    const isExact = (label: string) =>
      isOfKind(label) && names.some((name) => sameValue(name, stemsOf(label)));
    const isWithin = (label: string) =>
      isOfKind(label) && names.some((name) => name.every((stem) => stemsOf(label).includes(stem)));
    const [exact, loose] = [isExact, isWithin].map((fits) =>
      lines.flatMap((line) =>
        valuesUnder(scene, field, line, fits, fits === isExact).flatMap((value) => {
          const parsed = validate(field, value);
          return parsed.ok ? { field: field.address, value: parsed.value, line } : [];
        }),
      ),
    );
    const [first, ...others] = (exact?.length ? exact : loose) ?? [];
    return first && others.every(({ value }) => sameValue(value, first.value)) ? first : [];
  });
}

function valuesUnder(
  scene: Scene,
  field: Field,
  line: Line,
  fits: (label: string) => boolean,
  isExact: boolean,
): Json[] {
  const under = (values: PrintedValue<Json>[]) =>
    values.filter(({ label }) => fits(label)).map(({ value }) => value);
  if (field.kind === 'date') return under(line.dates);
  if (field.kind === 'time') return under(line.times);
  if (field.kind === 'money') return under(line.amounts);
  if (field.kind === 'number' && line.amounts.length > 0)
    return under(line.amounts.map((printed) => ({ ...printed, value: printed.value.amount })));
  if (field.kind === 'code') {
    const cells = line.cells.filter(({ text, labels }) => [text, ...labels].some(fits));
    return cells.flatMap(({ content }) => [
      content,
      content.replace(/[\s-]/g, ''),
      ...content.split(/[\s,;()#]+|\.$/),
    ]);
  }
  // Any words would pass for a text, so a looser label is not enough. A bare "Name" is the holder's.
  if (!isExact || CONTACTS.includes(field.kind) || field.list) return [];
  return line.cells
    .filter(
      ({ text, content, labels }) =>
        labels.some((label) => fits(label) && !/^name$/i.test(label)) &&
        (content !== text || line.cells.length === 2),
    )
    .map(({ content }) => parseValue(field, content, scene));
}
