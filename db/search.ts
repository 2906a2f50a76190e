import { type SQL, sql } from 'drizzle-orm';

const MOST_TERMS = 6;
export const TEXT_BITS = 24;

const APOSTROPHE = /['’‘ʼ`´]/g;
const AFTER_APOSTROPHE = /(?<=\p{L}['’‘ʼ`´])\p{L}{3,}/gu;
/** The letters that FTS5 does not see as a plain one with an accent. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

const folded = (text: string) =>
  text
    .replace(APOSTROPHE, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[øłđıßæœ]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/\p{Cc}/gu, ' ');

/** As passports and keyboards without them spell these. */
const SPELLED: Record<string, string> = { ä: 'ae', å: 'aa', ö: 'oe', ø: 'oe', ü: 'ue' };

/** The other ways in which people type some words: "brien" for "O’Brien", "tx4471" for "TX-4471", "mueller". */
function otherSpellings(text: string): string[] {
  const words =
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\d-]+/gu) ?? [];
  // Most words are plain letters or plain digits, and have no other spelling.
  const respelled = words
    .filter((word) => !/^(?:[a-z]+|\d+)$/.test(word))
    .flatMap((word) =>
      [
        word.replace(/[äåöøü]/g, (letter) => SPELLED[letter] ?? letter),
        word.replace(/(?<=\p{L})-(?=\d)/u, ''),
        word.replace(/(?<=\p{L})(?=\d)/u, ' '),
      ].filter((spelling) => spelling !== word),
    );
  return [...(text.match(AFTER_APOSTROPHE) ?? []), ...respelled];
}

/** What is indexed. */
export const searchable = (text: string) => folded([text, ...otherSpellings(text)].join(' '));

/** The numbers of the listings that have every word, or a word that starts with it. Undefined if there is no word. */
export function conversationsMatching(query: string): SQL | undefined {
  const text = folded(query).trim();
  const isPhone = /^[+(]*\d[\d\s().-]{5,}$/.test(text);
  const digits = text.replace('(0)', '').replace(/\D/g, '').replace(/^00/, '');
  // Quoted, a word such as NOT or NEAR is only a word.
  const prefixes = [...new Set(text.match(/[\p{L}\p{M}\p{N}]+/gu))]
    .slice(0, MOST_TERMS)
    .map((word) => `"${word}"*`);
  const matches = isPhone ? [`"${digits}"* OR (${prefixes.join(' + ')})`] : prefixes;
  const selects = matches.map(
    (match) => sql`SELECT rowid >> ${sql.raw(String(TEXT_BITS))} FROM search WHERE search MATCH ${match}`,
  );
  return selects.length > 0 ? sql`(${sql.join(selects, sql` INTERSECT `)})` : undefined;
}

/** An FTS5 query for any of the words. Quoted, one such as NOT or NEAR is only a word. Empty if there is none. */
export const anyOf = (terms: readonly string[]) =>
  terms
    .flatMap((term) => term.match(/[\p{L}\d]+/gu) ?? [])
    .map((word) => `"${word}"`)
    .join(' OR ');
