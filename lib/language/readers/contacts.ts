import { findPhoneNumbersInText, isSupportedCountry } from 'libphonenumber-js';
import { matchesOf, spanOf } from '@/lib/language/text';
import type { Reader } from './mention';

/** A comma typed for a dot stays in, so that the address is refused and not cut short. */
const ADDRESS = /(?<![\w.+'-])\w[\w.+'-]*(?:(?<!@.*),\w[\w.+'-]*)?@[\w.-]*\w/g;
/** When an email was asked for, one dotted word is a try at it, and the schema can say what is wrong. */
const ATTEMPT = /^\s*[a-z][\w+-]*[.@][\w.@-]*\w\s*$/g;

export const readEmails: Reader = (text, { expects }, original) => {
  const found = matchesOf(text, ADDRESS);
  const matches = found.length === 0 && expects.includes('email') ? matchesOf(text, ATTEMPT) : found;
  return matches.map(spanOf).map((span) => ({
    kind: 'email',
    ...span,
    value: original.slice(span.start, span.end).trim().toLowerCase(),
  }));
};

export const readPhones: Reader = (text, { workflow }) => {
  // The search is slow, and no number has fewer digits.
  if (!/(?:\p{Nd}\P{Nd}{0,4}){4}/u.test(text)) return [];
  const region = new Intl.Locale(workflow.locale).region ?? '';
  const defaultCountry = isSupportedCountry(region) ? region : undefined;
  // To the library, # introduces an extension.
  const found = findPhoneNumbersInText(text.replaceAll('#', '|'), { defaultCountry, extended: true });
  // After a plus it is a phone number, even in a range that the library doesn't know.
  return found.flatMap(({ startsAt: start, endsAt: end, number }) =>
    number.isValid() || text[start] === '+'
      ? { kind: 'phone' as const, start, end, value: number.number }
      : [],
  );
};
