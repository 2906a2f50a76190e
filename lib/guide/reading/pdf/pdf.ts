import { getDocumentProxy } from 'unpdf';
import { ok, refused } from '@/lib/core/base/refusal';
import { LIMITS } from '@/lib/guide/reading/limits';
import type { Reading } from '@/lib/guide/reading/outline';
import { withoutFurniture } from './furniture';
import { blocksOfPrint } from './paragraphs';
import { type PdfDocument, printedLines } from './printed-lines';

// PDF.js needs this to name a font, and Node 20 lacks it. It only ever shortens a buffer.
if (!('transferToFixedLength' in ArrayBuffer.prototype))
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length?: number) {
      const moved = new Uint8Array(length ?? this.byteLength);
      moved.set(new Uint8Array(structuredClone(this, { transfer: [this] })).subarray(0, moved.length));
      return moved.buffer;
    },
  });

export async function readPdf(bytes: Uint8Array): Promise<Reading> {
  let pdf: PdfDocument | undefined;
  try {
    // PDF.js empties the buffer that it is given. No picture is small enough to be decoded.
    pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      maxImageSize: 0,
      isEvalSupported: false,
    });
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
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    return refused(
      'invalid-request',
      isLocked
        ? 'is locked with a password. Save a copy without one.'
        : 'is damaged, or is not a PDF. Export it again.',
    );
  } finally {
    await pdf?.destroy();
  }
}
