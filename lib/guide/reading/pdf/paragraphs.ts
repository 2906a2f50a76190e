import { endsSentence, isListItem, markdownOfLines, startsSmall } from '@/lib/guide/reading/lines';
import type { Block } from '@/lib/guide/reading/outline';
import { tableAsList } from '@/lib/guide/reading/tables';
import { blocksOfPlainLines, withoutA, withoutQ } from '@/lib/guide/reading/text';
import { joinerFor } from './hyphens';
import { commonest, grouped, type Line } from './printed-lines';

interface Paragraph {
  /** Whose type all of its lines share. */
  first: Line;
  lines: string[];
}

const isRow = (text: string) => text.includes('\t');

/** Headings are told by their size or weight, or else as in plain text. */
export function blocksOfPrint(lines: Line[]): Block[] {
  const bodySize = commonest(lines, ({ size }) => size) ?? 0;
  const isBodyBold = commonest(lines, ({ isBold }) => isBold);
  const standsOut = ({ size, isBold, text }: Line) =>
    !isRow(text) && (size >= bodySize * 1.1 || (isBold && !isBodyBold && size >= bodySize * 0.9));
  const paragraphs = paragraphsOf(lines, standsOut);
  const headings = new Set(
    paragraphs.filter((each) => standsOut(each.first) && readsAsHeading(each.lines.join(' '))),
  );
  const sizes = [...new Set([...headings].map(({ first }) => first.size))].sort((a, b) => b - a);

  function blocksOf(paragraph: Paragraph, above?: Block): Block[] {
    const [opening = '', ...others] = paragraph.lines;
    if (headings.has(paragraph)) {
      const heading = withoutQ(paragraph.lines.join(' ')).replace(/:$/, '');

      return [{ heading, depth: 1 + sizes.indexOf(paragraph.first.size) }];
    }
    if (isRow(opening)) return [{ markdown: listOfRows(paragraph) }];
    if (headings.size <= 1) return blocksOfPlainLines(paragraph.lines, above);
    return [{ markdown: markdownOfLines([withoutA(opening), ...others]) }];
  }

  const blocks: Block[] = [];
  for (const paragraph of paragraphs)
    for (const block of blocksOf(paragraph, blocks.at(-1)))
      blocks.push({ ...block, pageNumber: paragraph.first.pageNumber });
  return blocks;
}

const readsAsHeading = (text: string) =>
  text.length <= 150 && /\p{L}/u.test(text) && !/\p{Ll}[.,;]$/u.test(text);

function listOfRows({ first, lines }: Paragraph): string {
  const rows = lines.map((line) => line.split('\t'));
  const [top = [], ...others] = rows;
  // An empty cell leaves no trace, and would put a value under the wrong name.
  const isHeader = first.isBold && others.every((row) => row.length === top.length);
  return isHeader ? tableAsList(others, top) : tableAsList(rows);
}

function paragraphsOf(lines: Line[], standsOut: (line: Line) => boolean): Paragraph[] {
  const join = joinerFor(lines.map(({ text }) => text).join('\n'));
  const pages = grouped(lines, ({ pageNumber }) => pageNumber);
  const leading = leadingOf(lines);

  function seamBetween(before: Line, line: Line): 'wrap' | 'line' | 'paragraph' {
    if (isRow(before.text) || isRow(line.text))
      return isRow(before.text) === isRow(line.text) ? 'line' : 'paragraph';
    const isFull = fillsColumn(before, line, pages.get(before.pageNumber) ?? []);
    const runsOn = !endsSentence(before.text) && startsSmall(line.text);
    if (Math.abs(before.size - line.size) > 0.1 * line.size) return 'paragraph';
    if (standsOut(before) !== standsOut(line) && !(runsOn && isFull)) return 'paragraph';
    const drop = (line.baseline - before.baseline) / line.size;
    const isElsewhere = line.pageNumber !== before.pageNumber || drop < 0;
    if (isElsewhere) return runsOn || (isFull && !endsSentence(before.text)) ? 'wrap' : 'paragraph';
    if (drop > leading * 1.2 && !(runsOn && drop < 2.2))
      return isListItem(line.text) && isListItem(before.text) ? 'line' : 'paragraph';
    if (isListItem(line.text) || withoutA(withoutQ(line.text)) !== line.text) return 'line';
    if (endsSentence(before.text) && !isFull && line.left > before.left + line.size / 2) return 'paragraph';
    if (isFull || runsOn) return 'wrap';
    // Two lines in bold may be a heading and its first question.
    return standsOut(line) && line.text.endsWith('?') ? 'paragraph' : 'line';
  }

  const paragraphs: Paragraph[] = [];
  for (const [index, line] of lines.entries()) {
    const [before, open] = [lines[index - 1], paragraphs.at(-1)?.lines];
    const seam = before ? seamBetween(before, line) : 'paragraph';
    if (!open || seam === 'paragraph') paragraphs.push({ first: line, lines: [line.text] });
    else open.push(seam === 'wrap' ? join(open.pop() ?? '', line.text) : line.text);
  }
  return paragraphs;
}

/** How far apart the lines of a paragraph are, in multiples of their size. */
function leadingOf(lines: Line[]): number {
  const drops = lines.flatMap((line, index) => {
    const before = lines[index - 1];
    const drop = before?.size === line.size ? (line.baseline - before.baseline) / line.size : 0;
    return drop > 0.9 && drop < 2.5 && startsSmall(line.text) ? drop : [];
  });
  return drops.sort((a, b) => a - b)[Math.floor(drops.length / 2)] ?? 1.3;
}

/** The next line's first word would not have fitted on this one. */
function fillsColumn(line: Line, next: Line, page: Line[]): boolean {
  const isBeside = (other: Line) =>
    other.left > line.right && Math.abs(other.baseline - line.baseline) < 2 * line.size;
  const nextColumn = Math.min(...page.filter(isBeside).map(({ left }) => left));
  const column = page.filter(({ left, right }) => left < line.right && right < nextColumn);
  // Not the very widest, which may be an address that sticks out.
  const edge =
    column.map(({ right }) => right).sort((a, b) => b - a)[Math.floor(column.length / 10)] ?? line.right;
  const firstWord = (next.text.search(/\s|$/) + 2) * ((next.right - next.left) / next.text.length);
  return line.text.length >= 20 && line.right + firstWord * 1.2 >= edge;
}
