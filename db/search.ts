import { type SQL, sql } from 'drizzle-orm';

const MOST_TERMS = 6;

/** Applied to what is indexed and to what is sought, so that "obrien" finds "O’Brien". */
export const searchable = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/['’‘ʼ`´]/g, '')
    .replace(/\p{Cc}/gu, ' ');

/** The ids of the conversations that have every word, or a word that starts with it. Undefined if there is no word. */
export function conversationsMatching(query: string): SQL | undefined {
  const text = searchable(query).trim();
  const isPhone = /^[+(]*\d[\d\s().-]{5,}$/.test(text);
  const digits = text.replace('(0)', '').replace(/\D/g, '').replace(/^00/, '');
  // Quoted, a word such as NOT or NEAR is only a word.
  const prefixes = [...new Set(text.match(/[\p{L}\p{M}\p{N}]+/gu))]
    .slice(0, MOST_TERMS)
    .map((word) => `"${word}"*`);
  const matches = isPhone ? [`"${digits}"* OR (${prefixes.join(' + ')})`] : prefixes;
  const selects = matches.map(
    (match) =>
      sql`SELECT conversation_id FROM search JOIN search_texts ON search_texts.id = search.rowid WHERE search MATCH ${match}`,
  );
  return selects.length > 0 ? sql`(${sql.join(selects, sql` INTERSECT `)})` : undefined;
}
