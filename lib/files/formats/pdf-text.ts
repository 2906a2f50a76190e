import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { FILE_LIMITS } from '@/lib/core/files/limits';
import { isLocked, openPdf } from '@/lib/guide/reading/pdf/open-pdf';
import {
  extend,
  type PdfDocument,
  type PdfPage,
  type Run,
  runsOn,
} from '@/lib/guide/reading/pdf/printed-lines';
import { DAMAGED, tooManyPages } from './refusals';
import { tidy } from './text';

const LOCKED = refused(
  'invalid-request',
  'is locked with a password. Send a copy without one, or a screenshot.',
);

/** The text of each page as the eye reads it, whatever the order in which it is drawn. */
export async function readPdf(bytes: Uint8Array): Promise<Result<string[]>> {
  if (isCutShort(bytes)) return DAMAGED;
  let pdf: PdfDocument | undefined;
  try {
    pdf = await openPdf(bytes);
    if (pdf.numPages === 0) return DAMAGED;
    if (pdf.numPages > FILE_LIMITS.pages) return tooManyPages(pdf.numPages);
    const pages: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      pages.push(await textOn(page));
      page.cleanup();
    }
    return ok(pages);
  } catch (error) {
    return isLocked(error) ? LOCKED : DAMAGED;
  } finally {
    await pdf?.destroy();
  }
}

/** PDF.js would mend such a file, and give what is left of it as the whole. */
function isCutShort({ buffer, byteOffset, length }: Uint8Array): boolean {
  const file = Buffer.from(buffer, byteOffset, length);
  return file.lastIndexOf('%%EOF') < file.lastIndexOf('endobj');
}

/** What runs sideways, like a boarding pass's stub, is read with the page turned, after the rest. */
async function textOn(page: PdfPage): Promise<string> {
  const runs = await runsOn(page);
  const rows: Run[][] = [];
  for (const rotation of new Set([page.rotate, ...runs.map((run) => run.rotation)])) {
    const placed =
      rotation === page.rotate ? [...runs, ...(await filledIn(page))] : await runsOn(page, rotation);
    rows.push(...rowsOf(placed.filter((run) => run.rotation === rotation)));
  }
  return tidy(rows.map(textOf).join('\n'));
}

/** What is typed into a form is no part of the page's own text. */
async function filledIn(page: PdfPage): Promise<Run[]> {
  const view = page.getViewport({ scale: 1 });
  return (await page.getAnnotations()).flatMap(({ fieldType, fieldValue, hidden, rect }) => {
    const text = [fieldValue ?? []].flat().join(', ').replace(/\s+/g, ' ').trim();
    if (!['Tx', 'Ch'].includes(fieldType) || hidden || !text) return [];
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0]: number[] = view.convertToViewportRectangle(rect);
    const size = 10;
    const box = { left: Math.min(x1, x2), right: Math.max(x1, x2), baseline: (y1 + y2) / 2 + size / 3 };
    return { ...box, text, size, isBold: false, isSpaced: true, rotation: page.rotate };
  });
}

function rowsOf(runs: Run[]): Run[][] {
  const rows: { largest: Run; runs: Run[] }[] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    // By the smaller type, so that a large letter doesn't gather the lines beside it into one.
    if (row && run.baseline - row.largest.baseline < 0.7 * Math.min(run.size, row.largest.size)) {
      row.runs.push(run);
      if (run.size > row.largest.size) row.largest = run;
    } else rows.push({ largest: run, runs: [run] });
  }
  return rows.map((row) => row.runs.sort((a, b) => a.left - b.left));
}

function textOf(row: Run[]): string {
  const [first, ...others] = row.filter((run, index) => !isOverprint(run, row[index - 1]));
  if (!first) return '';
  const line = { ...first };
  for (const run of others) extend(line, run);
  return line.text;
}

/** Bold type and shadows are often the same words drawn twice. */
const isOverprint = (run: Run, before?: Run) =>
  run.text === before?.text && run.left - before.left < 0.15 * run.size;
