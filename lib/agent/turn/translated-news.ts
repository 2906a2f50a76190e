export const NEWS_TAG = 'translated_news';

const BLOCK = new RegExp(`<${NEWS_TAG}>(.*?)(?:</${NEWS_TAG}>|$)`, 'gs');

/** Parts a model's text into its translation of the news and its reply. The text may still be unfinished. */
export function splitNews(whole: string): { news?: string; text: string } {
  const [block] = whole.matchAll(BLOCK);
  if (!block) return { text: whole && `<${NEWS_TAG}>`.startsWith(whole) ? '' : whole };
  const isClosed = block[0].endsWith(`</${NEWS_TAG}>`);
  return { news: isClosed ? block[1]?.trim() : undefined, text: whole.replace(BLOCK, '').trim() };
}
