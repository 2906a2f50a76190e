import { malloc, memory, pdfium } from './pdfium';
import type { Run } from './reading-order';

/** Where PDFium writes its answers, of which a matrix is the longest. */
const answer = malloc(6 * Float32Array.BYTES_PER_ELEMENT);
const floats = (count: number) => new Float32Array(memory().buffer, answer, count);

/** How PDFium gives a hyphen at the end of a line. */
const HYPHEN = 2;

/** A page's letters in the order in which they are drawn. */
export function lettersOn(page: number): Run[] {
  const text = pdfium.FPDFText_LoadPage(page);
  const letters: Run[] = [];
  let isSpaced = false;
  for (let index = 0, count = pdfium.FPDFText_CountChars(text); index < count; index++) {
    // PDFium guesses at spaces, which would hide the difference between a space and the gap between two cells.
    if (pdfium.FPDFText_IsGenerated(text, index)) continue;
    const code = pdfium.FPDFText_GetUnicode(text, index);
    const letter = code === HYPHEN ? '-' : String.fromCodePoint(Math.min(code >>> 0, 0x10ffff));
    const isSpace = letter.trim() === '';
    const place = !isSpace && placeOf(text, index);
    if (place) letters.push({ text: letter, isSpaced, ...place });
    isSpaced = isSpace;
  }
  pdfium.FPDFText_ClosePage(text);
  return letters;
}

function placeOf(text: number, index: number): Omit<Run, 'text' | 'isSpaced'> | undefined {
  pdfium.FPDFText_GetMatrix(text, index, answer);
  const [a = 0, b = 0, c = 0, d = 0] = floats(4);
  // What runs aslant is a watermark.
  if (Math.min(Math.abs(a), Math.abs(b)) > 0.3 * Math.hypot(a, b)) return undefined;
  const [across, up] = Math.abs(a) > Math.abs(b) ? [Math.sign(a), 0] : [0, Math.sign(b)];

  pdfium.FPDFText_GetLooseCharBox(text, index, answer);
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = floats(4);
  const ends = [x1 * across + y1 * up, x2 * across + y2 * up];
  pdfium.FPDFText_GetCharOrigin(text, index, answer, answer + Float64Array.BYTES_PER_ELEMENT);
  const [x = 0, y = 0] = new Float64Array(memory().buffer, answer, 2);
  return {
    direction: across + 2 * up,
    size: Math.abs(pdfium.FPDFText_GetFontSize(text, index)) * Math.hypot(c, d),
    left: Math.min(...ends),
    right: Math.max(...ends),
    baseline: x * up - y * across,
  };
}
