export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A label as it reads inside a sentence. "Arrival date" loses its capital; "VAT number" and "Wi-Fi" keep theirs. */
export function midSentence(whole: string): string {
  // It follows a "the" or a "your" of its own.
  const label = whole.replace(/^(?:Your|The) (?=\S)/, '');
  return /^\p{Lu}\S*\p{Lu}/u.test(label) ? label : label.charAt(0).toLowerCase() + label.slice(1);
}

/** "roomType" and "room_type" as "room type". */
export const keyInWords = (key: string) => key.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();

const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

export const listOf = (parts: readonly string[], joiner: 'and' | 'or' = 'and') => LISTS[joiner].format(parts);

/** "1 field", "2 fields". For nouns whose plural adds an s. */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** How a reply names its source. It reads as plain text anywhere, and the chat turns it into a link. */
export const citationOf = (pageTitle: string) => `(From our guide: ${pageTitle})`;
export const withoutCitations = (reply: string) => reply.replace(/\(From our guide: [^)]*\)/g, '');

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}

/**
 * Replies are Markdown, and a traveler's words inside one have to stay text. Only what would be
 * read as markup is escaped, so an ordinary reply reads cleanly in a channel that shows it raw.
 */
export function asMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\*`[\]<]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '\\$&');
}

/** Digits of any script as 0 to 9. Unicode keeps each script's ten in order, from zero. */
export function latinDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}

/** Adds paragraphs to a reply, above the question that it ends with. A reply of one paragraph may do more than ask, so it comes first. */
export function beforeQuestion(reply: string, added: readonly string[]): string {
  if (added.length === 0) return reply;
  const paragraphs = reply.split('\n\n');
  const last = paragraphs.at(-1) ?? '';
  const isQuestion = last.includes('?') && (paragraphs.length > 1 || !/[.!] /.test(last));
  return paragraphs
    .toSpliced(isQuestion ? -1 : paragraphs.length, 0, ...added)
    .filter(Boolean)
    .join('\n\n');
}

/** "dateOfBirth" and "date_of_birth" as "Date of birth". */
export const labelOfKey = (key: string) =>
  capitalise(
    key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/(?<=\w)_/g, ' '),
  );
