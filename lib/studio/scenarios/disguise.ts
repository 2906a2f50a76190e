import { findPhoneNumbersInText, isSupportedCountry } from 'libphonenumber-js';
import { isObject, type Json, sameValue } from '@/lib/core/base/json';
import { type Field, fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import { type Event, ofType } from '@/lib/core/events';
import { showValue, valueAsText } from '@/lib/core/forms/display';
import { definedAt } from '@/lib/core/lists/parts';
import { readCompanions } from '@/lib/language/companions';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import { type Given, type StandIn, valuesGiven } from './stand-ins';

const FIRST_NAMES =
  'Alexa Samira Jonas Priya Mateo Ingrid Kofi Yuki Elena Omar Nadia Felix Leila Hugo Zara Emil Noor Tariq Freya Diego Aiko Lars Imani Pavel'.split(
    ' ',
  );
const LAST_NAMES = 'Okafor Lindqvist Moreau Tanaka Haddad Novak Ferreira Kowalski'.split(' ');
const WORD = /[\p{L}\p{M}]+(?:['’-](?!s\b)[\p{L}\p{M}]+)*/gu;
const EMAIL = /[\p{L}\d_.+'-]+@[\p{L}\d.-]*[\p{L}\d]/gu;
/** A card, an account or an identity number. */
const LONG_NUMBER = /(?<![\d+])\d(?:[ -]?\d){8,}/g;

/** A name that was given, whether or not it was saved. */
const INTRODUCTIONS = [
  /(?<=\b(?:name is|name['’]s|surname is) )\p{L}+(?: (?!(?:and|but|so|i|we|from|with|at|by)\b)[\p{L}'’-]+){0,2}/giu,
  /(?<=\b(?:[Ii]['’]m|[Ii] am|[Tt]his is|Mrs?\.?|Ms\.?|Dr\.?) )\p{Lu}\p{Ll}+(?: \p{Lu}[\p{L}'’-]+){0,2}/gu,
];

export type Mask = Pick<Disguise, 'value' | 'fact' | 'text'>;
export const NO_MASK: Mask = { value: (_, value) => value, fact: (_, value) => value, text: (text) => text };

/** Replaces a conversation's personal details, the same way wherever each of them stands. */
export class Disguise {
  readonly #given: Given[];
  readonly #names = new Map<string, string>();
  readonly #emails: string[] = [];
  readonly #phones: string[] = [];

  constructor(
    private readonly workflow: Workflow,
    log: readonly Event[],
    private readonly standIns: readonly StandIn[],
  ) {
    this.#given = valuesGiven(workflow, log);
    const messages = ofType(log, 'message-received').map(({ text }) => text);
    const companions = messages.flatMap(readCompanions);
    const names = [
      ...this.#given.flatMap(({ field, value }) => (field.kind === 'name' ? String(value) : [])),
      ...ofType(log, 'change-proposed').flatMap(({ operation }) =>
        operation.type === 'answer' && definedAt(workflow, operation.field)?.kind === 'name'
          ? String(operation.value)
          : [],
      ),
      ...messages.flatMap((text) => INTRODUCTIONS.flatMap((pattern) => text.match(pattern) ?? [])),
      ...companions.flatMap(({ name, relationship }) => (name.toLowerCase() === relationship ? [] : name)),
    ];
    for (const [place, word] of names.flatMap((name) => [...(name.match(WORD) ?? []).entries()])) {
      // A replacement must not be replaced in its turn.
      const pool = (place === 0 ? FIRST_NAMES : LAST_NAMES).filter(
        (name) => !names.join().toLowerCase().includes(name.toLowerCase()),
      );
      const key = word.toLowerCase();
      if (!this.#names.has(key)) this.#names.set(key, pool[this.#names.size % pool.length] ?? 'Doe');
    }
  }

  value(address: string, value: Json): Json {
    return this.#valueOf(definedAt(this.workflow, address), value);
  }

  #valueOf(field: Field | undefined, value: Json): Json {
    if (field?.standIn !== undefined) return this.#standIn(field, value);
    if (Array.isArray(value)) return value.map((each) => this.#valueOf(field, each));
    if (isObject(value) && field?.kind !== 'money')
      return Object.fromEntries(
        Object.entries(value).map(([key, each]) => [key, this.#valueOf(field?.parts?.get(key), each)]),
      );
    if (field?.kind === 'phone') return this.#phone(String(value));
    if (field?.kind === 'name') return this.#withoutNames(String(value), { isSure: true });
    return typeof value === 'string' &&
      (!field || (['email', 'place', 'text', 'list'].includes(field.kind) && field.options.size === 0))
      ? this.text(value)
      : value;
  }

  fact(key: string, value: Json): Json {
    return this.value(fieldOfFact(this.workflow, key)?.address ?? '', value);
  }

  /** `messageId` brings in what is known of the words that answers were read from. */
  text(original: string, messageId?: string): string {
    let text = original;
    for (const { field, value, source } of this.#given) {
      const quote = messageId && source.messageId === messageId ? source.quote : undefined;
      if (field.kind === 'name' && quote)
        text = text.replace(quote, () =>
          this.#withoutContacts(quote, (rest) => this.#withoutNames(rest, { isSure: true })),
        );
      if (field.standIn === undefined) continue;
      if (sameValue(value, this.#standIn(field, value))) continue;
      const standIn = showValue(field, this.#standIn(field, value), '');
      const characters = valueAsText(value).match(/[\p{L}\p{N}]/gu) ?? [];
      const spelling = new RegExp(
        `(?<![\\p{L}\\p{N}])${characters.join('[^\\p{L}\\p{N}]{0,2}')}(?![\\p{L}\\p{N}])`,
        'giu',
      );
      const replaced = characters.length > 0 ? text.replace(spelling, () => standIn) : text;
      // A date or an amount is seldom written as it is stored.
      text =
        replaced === text && quote && !source.proposalId
          ? text.replace(quote, () => `${field.label}: ${standIn}`)
          : replaced;
    }
    text = INTRODUCTIONS.reduce(
      (rest, pattern) => rest.replace(pattern, (name) => this.#withoutNames(name, { isSure: true })),
      text,
    );
    return this.#withoutContacts(text, (rest) => this.#withoutNames(rest, { isSure: false }));
  }

  /** `between` gets the text that is no address. */
  #withoutContacts(text: string, between: (text: string) => string): string {
    const emails = text.match(EMAIL) ?? [];
    return text
      .split(EMAIL)
      .map(
        (part, index) =>
          this.#withoutNumbers(between(part)) + (emails[index] ? this.#email(emails[index]) : ''),
      )
      .join('');
  }

  #withoutNumbers(text: string): string {
    const region = new Intl.Locale(this.workflow.locale).region ?? '';
    const found = findPhoneNumbersInText(text, {
      defaultCountry: isSupportedCountry(region) ? region : undefined,
      extended: true,
    });
    const phones = found.filter(({ number, startsAt }) => number.isValid() || text[startsAt] === '+');
    return phones
      .reduceRight(
        (rest, { number, startsAt, endsAt }) =>
          rest.slice(0, startsAt) + this.#phone(number.number) + rest.slice(endsAt),
        text,
      )
      .replace(LONG_NUMBER, (digits) =>
        /^\d{4}-\d\d-\d\d\b/.test(digits) || this.#isStandIn(digits) ? digits : digits.replace(/\d/g, '0'),
      );
  }

  #standIn(field: Given['field'], value: Json): Json {
    const chosen = this.standIns.find((each) => each.field === field && sameValue(each.real, value));
    return chosen?.used ?? field.standIn ?? null;
  }

  #isStandIn(digits: string): boolean {
    return this.standIns.some(({ used }) => String(used).includes(digits));
  }

  /** Where it is not sure to be a name, "Will" or "May" has to have its capital, and no number beside it. */
  #withoutNames(text: string, { isSure }: { isSure: boolean }): string {
    return text.replace(WORD, (word, at: number) => {
      const key = word.toLowerCase();
      const isOrdinary =
        !isSure &&
        isEnglish(key) &&
        (word === key || /\d/.test(text.slice(Math.max(at - 4, 0), at + word.length + 2)));
      return (!isOrdinary && this.#names.get(key)) || word;
    });
  }

  #email(address: string): string {
    return /^person\d+@example\.com$/.test(address)
      ? address
      : `person${placeIn(this.#emails, address.toLowerCase())}@example.com`;
  }

  /** From the range that the United Kingdom keeps for fiction. */
  #phone(number: string): string {
    return number.startsWith('+442079460')
      ? number
      : `+442079460${String(placeIn(this.#phones, number)).padStart(3, '0')}`;
  }
}

function placeIn(list: string[], entry: string): number {
  return list.indexOf(entry) + 1 || list.push(entry);
}
