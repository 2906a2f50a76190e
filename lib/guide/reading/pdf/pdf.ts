import { ok, refused } from '@/lib/core/base/refusal';
import { LIMITS } from '@/lib/guide/reading/limits';
import type { Reading } from '@/lib/guide/reading/outline';
import { withoutFurniture } from './furniture';
import { isLocked, openPdf } from './open-pdf';
import { blocksOfPrint } from './paragraphs';
import { type PdfDocument, printedLines } from './printed-lines';

export async function readPdf(bytes: Uint8Array): Promise<Reading> {
  let pdf: PdfDocument | undefined;
  try {
    pdf = await openPdf(bytes);
    if (pdf.numPages > LIMITS.pages)
      return refused(
        'too-large',
        `has ${pdf.numPages} pages, and can have at most ${LIMITS.pages}. Split it into smaller files.`,
      );
    const lines = await printedLines(pdf);
    if (!lines.ok) return lines;
    const blocks = blocksOfPrint(withoutFurniture(lines.value, pdf.numPages));
    if (blocks.length > 0) return ok({ blocks });
    return refused(
      'invalid-request',
      'has no text that can be read. If it is a scan, run it through text recognition (OCR) first.',
    );
  } catch (error) {
    return refused(
      'invalid-request',
      isLocked(error)
        ? 'is locked with a password. Save a copy without one.'
        : 'is damaged, or is not a PDF. Export it again.',
    );
  } finally {
    await pdf?.destroy();
  }
}
