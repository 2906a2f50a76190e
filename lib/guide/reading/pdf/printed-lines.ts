import { setImmediate } from 'node:timers/promises';
import type { getDocumentProxy } from 'unpdf';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { LIMITS } from '@/lib/guide/reading/limits';

export type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;
type PdfPage = Awaited<ReturnType<PdfDocument['getPage']>>;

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

async function linesOn(page: PdfPage): Promise<Line[]> {
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
  // A font's name is known only once a page that uses it has been laid out.
  if (items.some(({ fontName }) => !page.commonObjs.has(fontName))) await page.getOperatorList();
  const isBold = (font: string) => page.commonObjs.has(font) && BOLD.test(page.commonObjs.get(font)?.name);
  const view = page.getViewport({ scale: 1 });

  const lines: Line[] = [];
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
    const run = {
      text: str,
      size: Math.hypot(c, d),
      isBold: isBold(fontName),
      left,
      right: left + width,
      baseline,
    };
    const line = lines.at(-1);
    if (line && Math.abs(line.baseline - baseline) < 0.6 * Math.max(line.size, run.size))
      extend(line, run, isSpaced);
    else lines.push({ ...run, pageNumber: page.pageNumber, pageHeight: view.height });
    isSpaced = false;
  }
  return lines.map((line) => ({ ...line, text: line.text.trim(), size: Math.round(line.size * 2) / 2 }));
}

function extend(line: Line, run: Omit<Line, 'pageNumber' | 'pageHeight'>, isSpaced: boolean): void {
  const gap = (run.left - line.right) / run.size;
  // A bullet or a number stands apart from its item, and says nothing of the line's type.
  const isMarker = !WORDED.test(line.text) || /^\d{1,3}[.)]$|^\d\.\d\.?$/.test(line.text);
  if (isMarker || run.text.length > line.text.length)
    Object.assign(line, { size: run.size, baseline: run.baseline });
  if (WORDED.test(run.text)) line.isBold = run.isBold && (isMarker || line.isBold);
  if (gap > 1.5 && !isMarker) line.text += '\t';
  else if (isSpaced || gap > 0.15) line.text += ' ';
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
