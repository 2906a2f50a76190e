import sharp from 'sharp';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { jpegOf } from '@/lib/files/formats/photo';
import { DAMAGED } from '@/lib/files/formats/refusals';
import { memory, pdfium, withPage, withPdf } from './pdfium';

/** PDFium's flags to draw annotations, and to put red before blue. */
const FLAGS = 0x01 | 0x10;
const WHITE = 0xffffffff;

export async function drawPage(bytes: Uint8Array, number: number, side: number): Promise<Result<Uint8Array>> {
  const drawn = withPdf(bytes, (pdf) => {
    if (!Number.isInteger(number) || number < 1 || number > pdfium.FPDF_GetPageCount(pdf))
      return refused('invalid-request', `has no page ${number}.`);
    const picture = withPage(pdf, number - 1, (page) => render(page, side));
    return picture ? ok(picture) : DAMAGED;
  });
  return drawn.ok ? ok(await jpegOf(drawn.value)) : drawn;
}

function render(page: number, side: number) {
  const points = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)];
  const [width = 1, height = 1] = points.map(
    (length) => Math.round((side * length) / Math.max(...points)) || 1,
  );
  const bitmap = pdfium.FPDFBitmap_Create(width, height, 1);
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, FLAGS);
  const start = pdfium.FPDFBitmap_GetBuffer(bitmap);
  const pixels = memory().slice(start, start + width * height * 4);
  pdfium.FPDFBitmap_Destroy(bitmap);
  return sharp(pixels, { raw: { width, height, channels: 4 } });
}
