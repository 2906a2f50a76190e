import type { PrintedLine, PrintedValue } from '@/lib/core/definition/documents';
import { tellsOfPast } from '@/lib/core/definition/workflow';
import type { Scene } from '@/lib/core/views/scene';
import { MONTH } from '@/lib/language/readers/calendar-words';
import { readDatesInDigits, readDatesInWords } from '@/lib/language/readers/dates';
import type { Mention, Setting } from '@/lib/language/readers/mention';
import { readMoney } from '@/lib/language/readers/money';
import { readTimes } from '@/lib/language/readers/times';
import { resolveDate } from '@/lib/language/resolve-date';
import { plainDates } from '@/lib/language/spelling/date-spellings';
import { rewrite } from '@/lib/language/spelling/rewrite';
import { fold, hasDigit, mask } from '@/lib/language/text';
import { withVocabulary } from '@/lib/language/vocabulary/vocabulary';

export interface Cell {
  text: string;
  at: number;
  /** What may say what it holds: the words before its colon, the cell before it, and the one above it. */
  labels: string[];
  /** Without a label of its own. */
  content: string;
}

export type Line = PrintedLine & { cells: Cell[] };

const NAMES_MONTH = new RegExp(`(?<![a-z])(?:${MONTH})(?![a-z])`);
/** A longer one is prose, which the readers would be slow over. */
const LONGEST_CELL = 200;
const LONGEST_LABEL = 40;
/** How far above a row its table's heading may stand. */
const MOST_ROWS = 12;

/** Takes a file's pages apart into lines and cells, with the values that stand in them. */
export function linesOf({ workflow, today }: Scene, pages: readonly string[]): Line[] {
  const locale = orderOfDates(pages.join('\n')) ?? workflow.locale;
  const setting: Setting = { workflow: { ...withVocabulary(workflow), locale }, today, expects: [] };
  return pages.flatMap((text, index) => {
    const rows = text
      .split('\n')
      // A forwarded email's lines are quoted, and a plain one's columns are spaces.
      .map((line) =>
        line
          .replace(/^[\s>]+/, '')
          .trimEnd()
          .replace(/\s{2,}|\s\|\s/g, '\t'),
      )
      .filter(Boolean)
      .map((line) => line.split('\t'));
    return rows.map((row, number) => {
      const cells = cellsOf(row, rows.slice(Math.max(number - MOST_ROWS, 0), number));
      return { page: index + 1, text: row.join('\t'), cells, ...valuesIn(cells, setting) };
    });
  });
}

/** A file comes from anywhere. One date in it that can be read only one way says how to read the others. */
function orderOfDates(text: string): string | undefined {
  const dates = [...text.matchAll(/(?<![\d/.-])(\d\d?)([/.-])(\d\d?)\2(?:\d{4}|\d\d)(?![\d/])/g)];
  const [isDayFirst, isMonthFirst] = [1, 3].map((group) => dates.some((date) => Number(date[group]) > 12));
  return isDayFirst === isMonthFirst ? undefined : isDayFirst ? 'en-GB' : 'en-US';
}

const isLabel = (text = '') =>
  text !== '' && text.length <= LONGEST_LABEL && !hasDigit(text) && !/:./.test(text);

function cellsOf(row: string[], above: string[][]): Cell[] {
  const near = row.length > 1 ? above : above.slice(-1);
  const heading = near.findLast((other) => other.length === row.length && other.every(isLabel));
  let next = 0;
  return row.map((text, column) => {
    const at = next;
    next += text.length + 1;
    const [, own, content = text] = /^([^\d:]{2,40}):\s*(.+)$/.exec(text) ?? [];
    const labels = own
      ? [own]
      : [row[column - 1], heading?.[column]].flatMap((each) => (each && isLabel(each) ? each : []));
    return { text, at, content, labels: labels.map((label) => label.replace(/[\s:]+$/, '')) };
  });
}

function valuesIn(cells: Cell[], setting: Setting): Pick<PrintedLine, 'dates' | 'times' | 'amounts'> {
  const found: ReturnType<typeof valuesIn> = { dates: [], times: [], amounts: [] };
  for (const cell of cells.filter(({ text }) => hasDigit(text) && text.length <= LONGEST_CELL)) {
    let from = 0;
    for (const mention of mentionsIn(cell.text, setting)) {
      const lead = cell.text.slice(from, mention.start);
      const label = [...new Set([...(from === 0 ? cell.labels : []), lead.replace(/^\W+|\W+$/g, '')])]
        .join(' ')
        .trim();
      const printed = <Value>(value: Value): PrintedValue<Value> => ({
        value,
        at: cell.at + mention.start,
        label,
      });
      // "Arrives 5 Mar 06:30" has one label for both.
      if (/\p{L}{4}/u.test(cell.text.slice(mention.end).replace(/\d.*/, ''))) from = mention.end;

      const { today, workflow } = setting;
      const date =
        mention.kind === 'date' &&
        mention.parts.month &&
        resolveDate(mention.parts, { today, isPast: tellsOfPast(workflow) });
      if (date) found.dates.push(printed(date));
      if (mention.kind === 'time') found.times.push(printed(mention.value));
      if (mention.kind === 'money') {
        const { amount, currency } = Object(mention.value);
        found.amounts.push(printed({ amount, currency }));
      }
    }
  }
  return found;
}

function mentionsIn(cell: string, setting: Setting): Mention[] {
  const hasMonth = NAMES_MONTH.test(fold(cell));
  const { text, typedSpan } = rewrite(cell, hasMonth ? plainDates(fold(cell)) : []);
  const mentions: Mention[] = [];
  for (const read of [readMoney, readDatesInDigits, readTimes, ...(hasMonth ? [readDatesInWords] : [])])
    mentions.push(...read(mask(fold(text), mentions), setting, text));
  return mentions.map((mention) => ({ ...mention, ...typedSpan(mention) })).sort((a, b) => a.start - b.start);
}
