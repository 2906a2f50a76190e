import Papa from 'papaparse';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { LIMITS, TOO_MANY_SECTIONS } from './limits';
import { markdownOfLines, paragraphsIn } from './lines';
import type { Block, Reading } from './outline';

const DELIMITERS = ['\t', ';', ',', '|'];
const NAMES = {
  question: /^(?:q|(?:\p{L}+[ _])?questions?(?:[ _]text)?|frage|pregunta|pergunta|domanda|vraag|swali):?$/iu,
  answer:
    /^(?:a|(?:\p{L}+[ _])?(?:answers?|response|reply)(?:[ _]text)?|antwort|réponse|respuesta|resposta|risposta|antwoord|jibu):?$/iu,
  keywords: /^(?:keywords?|tags?)$/i,
};
const ADVICE = 'Put "Question" and "Answer" at the top of those two columns.';

interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

interface Columns {
  question: number;
  answer: number;
  keywords?: number;
  width: number;
  rows: Row[];
}

const invalid = (cause: string) => refused('invalid-request', cause);
const columnOf = ({ cells }: Row, name: RegExp) => cells.findIndex((cell) => name.test(cell));
const isHeader = (row: Row) => columnOf(row, NAMES.question) >= 0 && columnOf(row, NAMES.answer) >= 0;
const filledIn = ({ cells }: Row) => cells.filter(Boolean).length;
const isAsking = (text = '') => /[?？]$/.test(text);

/** Each row is a section, headed by its question. */
export function readCsv(text: string): Reading {
  const { rows, misquoted } = parse(text, delimiterOf(text), LIMITS.sections + 1);
  if (rows.length > LIMITS.sections) return TOO_MANY_SECTIONS;
  if (misquoted[0]) return invalid(`has a quotation mark out of place in row ${misquoted[0]}.`);
  if (rows.length === 0) return ok({ blocks: [] });
  const columns = columnsOf(rows);
  if (!columns.ok) return columns;
  const { question, answer, keywords = -1, width } = columns.value;
  const blocks: Block[] = [];
  for (const { number, cells } of columns.value.rows) {
    if (cells.slice(width).some(Boolean))
      return invalid(
        `has too many cells in row ${number}. Put quotation marks around text that has the separator in it.`,
      );
    const [heading, reply] = [cells[question], cells[answer]];
    if (!reply) continue;
    if (!heading) return invalid(`has an answer with no question in row ${number}.`);
    const markdown = paragraphsIn(reply).map(markdownOfLines).join('\n\n');
    blocks.push({ heading, depth: 2 }, { markdown, keywords: cells[keywords] });
  }
  return blocks.length > 0 ? ok({ blocks, isMarked: true }) : invalid('has no question with an answer.');
}

/** Stops at `most` rows that have something in them. `misquoted` has the numbers of those with a stray quotation mark. */
function parse(text: string, delimiter: string, most: number) {
  const rows: Row[] = [];
  const misquoted: number[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors }, parser) {
      const row = { number: ++number, cells: data.map((cell) => cell.trim()) };
      if (errors.length > 0) misquoted.push(number);
      if (filledIn(row) > 0 && rows.push(row) === most) parser.abort();
    },
  });
  return { rows, misquoted };
}

/** The parser's own guess goes to the comma, of which answers are full. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { rows, misquoted } = parse(text, delimiter, 50);
    if (rows.some(isHeader)) return Number.POSITIVE_INFINITY;
    const split = rows.filter((row) => filledIn(row) > 1);
    return (
      split.length + split.filter(({ cells }) => cells.slice(0, -1).some(isAsking)).length - misquoted.length
    );
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function columnsOf(all: Row[]): Result<Columns> {
  const header = all.slice(0, 20).find(isHeader);
  if (header)
    return ok({
      question: columnOf(header, NAMES.question),
      answer: columnOf(header, NAMES.answer),
      keywords: columnOf(header, NAMES.keywords),
      width: header.cells.length,
      rows: all.filter((row) => row.number > header.number && !isHeader(row)),
    });

  // A row of one cell is a title or a note, and a column of numbers only counts the rows.
  const rows = all.filter((row) => filledIn(row) > 1);
  const [first, ...others] = rows;
  const isMostly = (test: (cell: string) => boolean, column: number) =>
    rows.filter(({ cells }) => test(cells[column] ?? '')).length * 2 >= rows.length;
  const worded = [...(first?.cells.keys() ?? [])].filter((column) =>
    isMostly((cell) => /[^\d.]/.test(cell), column),
  );
  const [left, right] = worded;
  if (
    !first ||
    left === undefined ||
    right === undefined ||
    worded.length > 2 ||
    rows.length * 2 < all.length
  )
    return invalid(`doesn’t show which column has the questions and which the answers. ${ADVICE}`);
  const [question, answer] =
    isMostly(isAsking, right) && !isMostly(isAsking, left) ? [right, left] : [left, right];
  // Above questions, a row of single words is a header that we don't know.
  const isLabels = first.cells.every((cell) => /^[\p{L}#]*$/u.test(cell)) && isMostly(isAsking, question);
  return ok({ question, answer, width: first.cells.length, rows: isLabels ? others : rows });
}
