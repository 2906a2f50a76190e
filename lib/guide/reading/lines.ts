import { asMarkdown } from '@/lib/core/base/prose';

const BULLET = /^(?:[-*+–]\s+|[•◦▪■●○·‣\uf0a7\uf0b7]\s*)(?=\S)/;
const NUMBER = /^(\d{1,3})[.)]\s+(?=\S)/;

export const isListItem = (line: string) => BULLET.test(line) || NUMBER.test(line);
export const endsSentence = (line: string) => /[.!?。！？]["'”’)]?$/.test(line);
export const startsSmall = (line: string) => /^\p{Ll}/u.test(line);

/** One line of plain text as Markdown that shows just that, even at the start of a line. */
export const escaped = (line: string) =>
  asMarkdown(line)
    .trim()
    .replace(/^(?:[#>~=]|[-+](?![\p{L}\d]))/u, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');

function markdownOfLine(line: string): string {
  const number = NUMBER.exec(line)?.[1];
  if (number) return `${number}. ${escaped(line.replace(NUMBER, ''))}`;
  return BULLET.test(line) ? `- ${escaped(line.replace(BULLET, ''))}` : escaped(line);
}

/** A paragraph of plain text as Markdown. Its lines stay lines, and its bullets become a list. */
export function markdownOfLines(lines: string[]): string {
  return lines
    .map((line, index) => {
      const before = lines[index - 1];
      if (before === undefined) return markdownOfLine(line);
      if (isListItem(line) !== isListItem(before)) return `\n\n${markdownOfLine(line)}`;
      return `${isListItem(line) ? '' : '  '}\n${markdownOfLine(line)}`;
    })
    .join('');
}

/** The trimmed lines of each paragraph. */
export const paragraphsIn = (text: string) =>
  text
    .replace(/[\f\u2029]/g, '\n\n')
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').flatMap((line) => line.trim() || []))
    .filter((lines) => lines.length > 0);

/** Joins lines that were broken only to fit a width. */
export function unwrapped(lines: string[]): string[] {
  const joined: string[] = [];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1] ?? '';
    const runsOn = !endsSentence(before) && (startsSmall(line) || before.length >= 60);
    joined.push(before && runsOn && !isListItem(line) ? `${joined.pop()} ${line}` : line);
  }
  return joined;
}
