import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { isObject, type Json } from '@/lib/core/base/json';
import { showMoney } from '@/lib/core/base/money';
import { counted, keyInWords, listOf, midSentence } from '@/lib/core/base/prose';
import { NO_PREFERENCE } from '@/lib/core/definition/field-kind';
import type { EntryValues } from '@/lib/core/definition/lists';
import type { Field } from '@/lib/core/definition/workflow';
import { isAttachedFile } from '@/lib/core/files/events';
import { WITHHELD } from '@/lib/core/guests/withheld';
import { isSeal, MASK } from '@/lib/core/sensitive/seals';

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

const HALF_A_YEAR_MS = 183 * 24 * 60 * 60 * 1000;

/** "Fri 5 Mar", with the year where it could be in doubt, as it is with no `today`. Built by hand, as `Intl` varies between Node versions. */
export function showDate(date: string, today: string): string {
  const day = new Date(date);
  if (Number.isNaN(day.getTime())) return date;
  const isSoon = date >= today && day.getTime() - Date.parse(today) < HALF_A_YEAR_MS;
  const year = isSoon || date.slice(0, 4) === today.slice(0, 4) ? '' : ` ${day.getUTCFullYear()}`;
  return `${WEEKDAYS[day.getUTCDay()]} ${day.getUTCDate()} ${MONTHS[day.getUTCMonth()]}${year}`;
}

const isNoPreference = (field: Field, value: Json) => value === NO_PREFERENCE && field.noPreference === value;

export function optionKey(value: Json): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
}

/** A value as a traveler reads it: no keys, ISO dates or JSON. */
export function showValue(field: Field, value: Json, today: string): string {
  if (value === WITHHELD) return value;
  if (isSeal(value)) return MASK;
  if (isNoPreference(field, value)) return 'No preference';
  if (isAttachedFile(value)) return value.name;
  if (field.kind === 'options' && Array.isArray(value)) return counted(value.length, 'option');
  if (Array.isArray(value)) return value.map((entry) => showValue(field, entry, today)).join(', ') || 'None';
  if (field.parts && isObject(value))
    return (field.kind === 'entries' ? showEntry : showParts)(field, value, today);
  const money = field.kind === 'quote' && isObject(value) ? value.total : field.kind === 'money' && value;
  if (isObject(money)) return showMoney({ amount: Number(money.amount), currency: String(money.currency) });
  if (isObject(value)) return Object.values(value).map(responseAsText).join(', ');
  if (field.kind === 'date' && /^\d{4}-\d\d-\d\d$/.test(String(value))) return showDate(String(value), today);
  if (field.kind === 'headcount') return value === 1 ? '1 person' : `${value} people`;
  if (field.kind === 'duration')
    return `${value} ${(field.unit ?? 'days').slice(0, value === 1 ? -1 : undefined)}`;
  if (field.kind === 'phone')
    return parsePhoneNumberFromString(String(value))?.formatInternational() ?? String(value);
  return field.options.get(optionKey(value))?.label ?? String(value);
}

const valuesOf = ({ parts }: Field, values: EntryValues) =>
  [...(parts?.values() ?? [])].flatMap((part) => {
    const value = values[part.key];
    return value === undefined ? [] : { part, value };
  });

/** "Tom (age 9, vegetarian)". `name` stands in where the values lack the entry's own. */
export function showEntry(field: Field, values: EntryValues, today: string, name?: string): string {
  const all = valuesOf(field, values);
  const naming = all.find(({ part }) => part.key === (field.list?.namedBy ?? all[0]?.part.key));
  const others = all
    .filter((each) => each !== naming)
    .map(({ part, value }) => {
      const shown = showValue(part, value, today);
      return shown === showAlone(part, value, today)
        ? shown
        : `${midSentence(part.label)} ${shown.toLowerCase()}`;
    });
  const lead = naming ? showValue(naming.part, naming.value, today) : name;
  return lead && others.length > 0 ? `${lead} (${others.join(', ')})` : (lead ?? others.join(', '));
}

const showParts = (field: Field, values: EntryValues, today: string) =>
  valuesOf(field, values)
    .map(({ part, value }) => `${midSentence(part.label)} ${showValue(part, value, today)}`)
    .join(', ');

/** A value where no label stands beside it. A bare "Yes" or "4" would say nothing. */
export function showAlone(field: Field, value: Json, today: string): string {
  const shown = showValue(field, value, today);
  if (field.takes) return `${field.label}: ${shown}`;
  return shown === WITHHELD || shown === MASK || /^(Yes|No|None|No preference|[\d.]+)$/.test(shown)
    ? `${field.label}: ${shown.toLowerCase()}`
    : shown;
}

/** A value as a fact words it: "Party size: 3 people". */
export function showLabelled(field: Field, value: Json, today: string): string {
  return field.kind === 'boolean'
    ? showAlone(field, value, today)
    : `${field.label}: ${showValue(field, value, today)}`;
}

/** A value inside a sentence: "arriving Fri 5 Mar". */
export function phraseValue(field: Field, value: Json, today: string): string {
  if (value === WITHHELD) return `${nameOfField(field)} ${value}`;
  if (isSeal(value)) return nameOfField(field);
  if (isNoPreference(field, value)) return `no preference for the ${midSentence(field.label)}`;
  const entries = Array.isArray(value) ? value : [value];
  const phrases = entries.flatMap((entry) => field.options.get(optionKey(entry))?.phrase ?? []);
  if (entries.length === 0) return `no ${midSentence(field.label)}`;
  if (phrases.length === entries.length) return listOf(phrases);
  const shown = showValue(field, value, today);
  const own = field.phrase?.(shown);
  if (own) return own;
  if (field.kind === 'boolean')
    return `${optionKey(value)} to ${/ed$|^(?:Book|Reserve) /.test(field.label) ? `“${field.label}”` : `the ${midSentence(field.label)}`}`;
  if (field.kind === 'headcount') return shown;
  if (field.takes)
    return `${listOf(entries.map((entry) => showValue(field, entry, today)))} for ${nameOfField(field)}`;
  return `${nameOfField(field)} as ${field.kind === 'text' && shown.includes(' ') ? `“${shown}”` : shown}`;
}

/** A value as text that an input can hold and a model can send back. */
export function valueAsText(value: Json): string {
  if (Array.isArray(value)) return value.map(valueAsText).join(', ');
  if (isAttachedFile(value)) return value.id;
  return isObject(value) ? Object.values(value).map(valueAsText).join(' ') : optionKey(value);
}

/** A supplier may answer with text or with data. Either way the traveler reads text. */
export function responseAsText(response: Json | undefined): string {
  if (Array.isArray(response)) return response.map(responseAsText).join(', ');
  if (!isObject(response)) return valueAsText(response ?? '').trim();
  return Object.entries(response)
    .map(([key, value]) => `${keyInWords(key)}: ${responseAsText(value)}`)
    .join(', ');
}

/** For plain text and lists, where an inferred value can't be drawn differently. */
export const markInferred = (shown: string, isInferred: boolean) =>
  isInferred ? `${shown} (inferred)` : shown;

/** A field inside a sentence: "the arrival date". A label that is no noun, such as "Moving to", is quoted. */
export function nameOfField({ label }: Field): string {
  return /^(?:how|what|when|where|who|why|is|has)\b|\b(?:to|from|at|by|with)$|\?$/i.test(label)
    ? `“${label}”`
    : `the ${midSentence(label)}`;
}
