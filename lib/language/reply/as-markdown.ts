/**
 * Replies are Markdown, and a traveler's words inside one have to stay text. Only what would be
 * read as markup is escaped, so an ordinary reply reads cleanly in a channel that shows it raw.
 */
export function asMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\*`[\]<]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '\\$&');
}
