import { ok, type Result } from '@/lib/core/base/refusal';
import { FILE_LIMITS } from '@/lib/core/files/limits';
import { DAMAGED, tooManyPages } from '@/lib/files/formats/refusals';
import { tidy } from '@/lib/files/formats/text';
import { lettersOn } from './letters';
import { pdfium, withPage, withPdf } from './pdfium';
import { inReadingOrder } from './reading-order';

/** The text of each page. */
export function readPdf(bytes: Uint8Array): Result<string[]> {
  if (isCutShort(bytes)) return DAMAGED;
  return withPdf(bytes, (pdf) => {
    const length = pdfium.FPDF_GetPageCount(pdf);
    if (length > FILE_LIMITS.pages) return tooManyPages(length);
    const pages = Array.from({ length }, (_, index) => withPage(pdf, index, textOn));
    return length > 0 && pages.every((page) => page !== undefined) ? ok(pages) : DAMAGED;
  });
}

const textOn = (page: number) => tidy(inReadingOrder(lettersOn(page)));

/** PDFium would mend such a file, and give what is left of it as the whole. */
function isCutShort({ buffer, byteOffset, length }: Uint8Array): boolean {
  const file = Buffer.from(buffer, byteOffset, length);
  return file.lastIndexOf('%%EOF') < file.lastIndexOf('endobj');
}
