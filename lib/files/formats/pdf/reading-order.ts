/** A letter, or several side by side. Lengths are in points, on the page turned so that it reads from left to right. */
export interface Run {
  text: string;
  /** The same for all that runs the same way across the page. */
  direction: number;
  size: number;
  left: number;
  right: number;
  /** It grows down the page. */
  baseline: number;
  /** A space was drawn just before it. */
  isSpaced: boolean;
}

/** In parts of the type's size. A narrower gap is spaced-out letters, and a drawn space may be stretched to justify a line. */
const GAPS = { space: 0.08, word: 0.18, cell: 0.5, cellAfterSpace: 1 };
const LEFTWARD = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** A page's lines from top to bottom, with a tab between cells. What runs sideways, like a boarding pass's stub, comes last. */
export function inReadingOrder(letters: Run[]): string {
  // TeX and others draw no spaces, so any gap may be one.
  const cellGap = letters.some(({ isSpaced }) => isSpaced) ? GAPS.cell : GAPS.cellAfterSpace;
  return [...new Set(letters.map(({ direction }) => direction))]
    .map((direction) => letters.filter((letter) => letter.direction === direction))
    .sort((a, b) => b.length - a.length)
    .flatMap((alike) => rowsOf(joined(alike, cellGap)))
    .map((row) =>
      joined(withoutOverprint(row), cellGap)
        .map(({ text }) => text)
        .join('\t'),
    )
    .join('\n');
}

/** By the smaller type, so that a large letter doesn't gather the lines beside it into one. */
const isLevel = (a: Run, b: Run) => Math.abs(a.baseline - b.baseline) < 0.7 * Math.min(a.size, b.size);

/** Makes one run of those that follow each other in the same cell. */
function joined(runs: Run[], cellGap: number): Run[] {
  const cells: Run[] = [];
  for (const [index, run] of runs.entries()) {
    const cell = cells.at(-1);
    const before = runs[index - 1];
    const between = before && isLevel(before, run) ? textBetween(before, run, cellGap) : undefined;
    if (!cell || between === undefined) cells.push({ ...run });
    else {
      cell.text += between + run.text;
      cell.left = Math.min(cell.left, run.left);
      cell.right = Math.max(cell.right, run.right);
    }
  }
  return cells;
}

function textBetween(before: Run, run: Run, cellGap: number): string | undefined {
  // Only Arabic and Hebrew go on leftwards. A flight's number among them doesn't.
  const isLeftward = LEFTWARD.test(before.text) && LEFTWARD.test(run.text);
  if (run.right < before.right && run.left < before.left - GAPS.word * run.size && !isLeftward)
    return undefined;
  const gap = Math.max(run.left - before.right, before.left - run.right) / Math.max(before.size, run.size);
  if (gap > (run.isSpaced ? GAPS.cellAfterSpace : cellGap)) return undefined;
  // Smaller type is a footnote's mark or a "+1", and no part of the number before it.
  const isMark = run.size < 0.9 * before.size && /\d$/.test(before.text) && /^[\d+]/.test(run.text);
  return isMark || gap > (run.isSpaced ? GAPS.space : GAPS.word) ? ' ' : '';
}

function rowsOf(runs: Run[]): Run[][] {
  const rows: { largest: Run; runs: Run[] }[] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row && isLevel(row.largest, run)) {
      row.runs.push(run);
      if (run.size > row.largest.size) row.largest = run;
    } else rows.push({ largest: run, runs: [run] });
  }
  return rows.map((row) => row.runs.sort((a, b) => a.left - b.left));
}

/** Bold type and shadows are often the same words drawn twice. */
const withoutOverprint = (row: Run[]) =>
  row.filter((run, index) => {
    const before = row[index - 1];
    return run.text !== before?.text || run.left - before.left > GAPS.word * run.size;
  });
