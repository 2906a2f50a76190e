import { setImmediate } from 'node:timers/promises';
import type { getDocumentProxy } from 'unpdf';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { LIMITS } from '@/lib/guide/reading/limits';

export type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;
export type PdfPage = Awaited<ReturnType<PdfDocument['getPage']>>;

/** Lengths are in points, from the page's top left corner. */
export interface Line {
  /** A tab stands for a wide gap, as between the cells of a table. */
  text: string;
  size: number;
  isBold: boolean;
  left: number;
  right: number;
  baseline: number;
  pageNumber: number;
  pageHeight: number;
}

/** A piece of a line that is drawn in one go. */
export interface Run extends Omit<Line, 'pageNumber' | 'pageHeight'> {
  /** A space was drawn just before it. */
  isSpaced: boolean;
  /** The page has to be turned this many degrees clockwise for it to read from left to right. */
  rotation: number;
}

/** The last two are TeX's names for it. */
const BOLD = /bold|black|heavy|demi|-medi\b|cmbx/i;
const WORDED = /[\p{L}\d]/u;

/** In the order in which they are drawn, which is how word processors and browsers keep columns apart. */
export async function printedLines(pdf: PdfDocument): Promise<Result<Line[]>> {
  const pages: Line[][] = [];
  const deadline = Date.now() + LIMITS.pdfSeconds * 1000;
  for (let number = 1; number <= pdf.numPages; number++) {
    if (Date.now() > deadline)
      return refused(
        'too-large',
        `takes more than ${LIMITS.pdfSeconds} seconds to read. Split it into smaller files.`,
      );
    const page = await pdf.getPage(number);
    pages.push(await linesOn(page));
    page.cleanup();
    // Travelers are answered between the pages of an upload.
    await setImmediate();
  }
  return ok(pages.flat());
}

/** Each is placed as on the page turned by `rotation`. */
export async function runsOn(page: PdfPage, rotation = page.rotate): Promise<Run[]> {
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
  // A font's name is known only once a page that uses it has been laid out.
  if (items.some(({ fontName }) => !page.commonObjs.has(fontName))) await page.getOperatorList();
  const isBold = (font: string) => page.commonObjs.has(font) && BOLD.test(page.commonObjs.get(font)?.name);
  const view = page.getViewport({ scale: 1, rotation });

  const runs: Run[] = [];
  let isSpaced = false;
  for (const { str, transform, width, fontName } of items) {
    if (!str.trim()) {
      isSpaced ||= str !== '';
      continue;
    }
    const [a = 0, b = 0, c = 0, d = 0, x = 0, y = 0]: number[] = transform;
    // What runs aslant is a watermark.
    if (Math.min(Math.abs(a), Math.abs(b)) > 0.3 * Math.hypot(a, b)) continue;
    const [left = 0, baseline = 0]: number[] = view.convertToViewportPoint(x, y);
    runs.push({
      text: str,
      size: Math.hypot(c, d),
      isBold: isBold(fontName),
      left,
      right: left + width,
      baseline,
      isSpaced,
      rotation: ((Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4) * 90,
    });
    isSpaced = false;
  }
  return runs;
}

async function linesOn(page: PdfPage): Promise<Line[]> {
  const place = { pageNumber: page.pageNumber, pageHeight: page.getViewport({ scale: 1 }).height };
  const lines: (Line & Run)[] = [];
  for (const run of await runsOn(page)) {
    const line = lines.at(-1);
    if (line && Math.abs(line.baseline - run.baseline) < 0.6 * Math.max(line.size, run.size))
      extend(line, run);
    else lines.push({ ...run, ...place });
  }
  return lines.map((line) => ({ ...line, text: line.text.trim(), size: Math.round(line.size * 2) / 2 }));
}

/** Adds a run to the end of a line, after a space or a tab if there is a gap. */
export function extend(line: Run, run: Run): void {
  const gap = (run.left - line.right) / run.size;
  // A bullet or a number stands apart from its item, and says nothing of the line's type.
  const isMarker = !WORDED.test(line.text) || /^\d{1,3}[.)]$|^\d\.\d\.?$/.test(line.text);
  if (isMarker || run.text.length > line.text.length)
    Object.assign(line, { size: run.size, baseline: run.baseline });
  if (WORDED.test(run.text)) line.isBold = run.isBold && (isMarker || line.isBold);
  if (gap > 1.5 && !isMarker) line.text += '\t';
  else if (run.isSpaced || gap > 0.15) line.text += ' ';
  line.text += run.text;
  line.left = Math.min(line.left, run.left);
  line.right = Math.max(line.right, run.right);
}

/** The value that most of the text has. */
export function commonest<Value>(lines: Line[], of: (line: Line) => Value): Value | undefined {
  const lengths = new Map<Value, number>();
  for (const line of lines) lengths.set(of(line), (lengths.get(of(line)) ?? 0) + line.text.length);
  return [...lengths].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export function grouped<Key>(lines: Line[], keyOf: (line: Line) => Key): Map<Key, Line[]> {
  const groups = new Map<Key, Line[]>();
  for (const line of lines) {
    const group = groups.get(keyOf(line)) ?? [];
    group.push(line);
    groups.set(keyOf(line), group);
  }
  return groups;
}
