import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { latinDigits } from '@/lib/core/base/prose';
import { answerOf } from '@/lib/core/definition/workflow';
import { findQuote } from '@/lib/core/grounding/find-quote';
import type { Write } from '@/lib/core/grounding/judge';
import type { Message } from './message';
import { NUMBER_WORDS } from './readers/numbers';
import { fold, hasDigit, wordsOf } from './text';

/** `part` is enough to be inferred, as "Emirates 719" is for EK719. Undefined for a value that need not occur. */
type Occurrence = 'whole' | 'part' | 'none' | undefined;

/** How much of a value stands in a message, letter for letter. It needs no English. */
export function occurrenceOf({ field, value, scene }: Write, message: Message): Occurrence {
  if (typeof value !== 'string' || value === field.noPreference) return undefined;
  const isRead = message.mentions.some(
    (mention) => mention.kind === field.kind && 'value' in mention && mention.value === value,
  );
  const text = fold(latinDigits(message.text));
  switch (field.kind) {
    case 'email': {
      const isTyped = message.mentions.some(
        (mention) => mention.kind === 'email' && mention.value === value.toLowerCase(),
      );
      // One that is spelt out has its signs in words of any language, so only the pieces between them are sought.
      const pieces = value.toLowerCase().split(/[@._+-]/);
      const isSpelt = new RegExp(
        `\\b${pieces.map((piece) => piece.replace(/\W/g, '.')).join('(?:[@._+-]| \\S+ )')}\\b`,
      ).test(text);
      return isTyped ? 'whole' : isSpelt && !text.includes('@') ? 'part' : 'none';
    }
    case 'phone': {
      const digits = parsePhoneNumberFromString(value)?.nationalNumber ?? digitsOf(value);
      return isRead ? 'whole' : digitsOf(text).includes(digits) ? 'part' : 'none';
    }
    case 'code': {
      const number = digitsOf(value);
      const pieces = text.split(' ').map(digitsOf);
      const hasDigits =
        pieces.some((piece) => piece && Number(piece) === Number(number)) ||
        (number.length > 4 && digitsOf(text).includes(number));
      return isRead ? 'whole' : hasDigits || !number ? 'part' : 'none';
    }
    case 'name':
    case 'text':
    case 'place': {
      if (findQuote(fold(message.typed), fold(value))) return 'whole';
      // A surname may be added to the first name that is stored.
      const known = fold(`${answerOf(scene.answers, field.address) ?? ''} ${message.typed}`);
      const hasAll = wordsOf(fold(value)).every((word) => findQuote(known, word.text));
      return hasAll ? 'part' : field.kind === 'name' ? 'none' : undefined;
    }
    default:
      return undefined;
  }
}

const DIGITS = NUMBER_WORDS.slice(0, 10);

/** Digits that were dictated count too. */
const digitsOf = (text: string) =>
  (text.match(/\d|[a-z]+/gi) ?? [])
    .map((part) =>
      hasDigit(part) ? part : part === 'oh' ? '0' : DIGITS.includes(part) ? DIGITS.indexOf(part) : '',
    )
    .join('');
