import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { init } from '@embedpdf/pdfium';
import sharp from 'sharp';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { jpegOf } from './photo';
import { DAMAGED } from './refusals';

/** PDFium's flags to draw annotations, which include a form's fields, and to put red before blue. */
const FLAGS = 0x01 | 0x10;
const WHITE = 0xffffffff;

// PDFium has the standard fonts built in, and as WebAssembly it can reach no file.
const pdfium = await init({
  wasmBinary: readFileSync(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm')),
});
pdfium.PDFiumExt_Init();
const { malloc, free } = pdfium.pdfium.wasmExports;
/** It is replaced whenever it grows. The package's types leave it out. */
const memory = () => (pdfium.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;

export async function drawPage(bytes: Uint8Array, number: number, side: number): Promise<Result<Uint8Array>> {
  const file = malloc(bytes.length);
  memory().set(bytes, file);
  const pdf = pdfium.FPDF_LoadMemDocument(file, bytes.length, '');
  try {
    if (!pdf) return DAMAGED;
    if (!Number.isInteger(number) || number < 1 || number > pdfium.FPDF_GetPageCount(pdf))
      return refused('invalid-request', `has no page ${number}.`);
    const page = pdfium.FPDF_LoadPage(pdf, number - 1);
    if (!page) return DAMAGED;
    const { pixels, ...size } = render(page, side);
    pdfium.FPDF_ClosePage(page);
    return ok(await jpegOf(sharp(pixels, { raw: { ...size, channels: 4 } })));
  } finally {
    pdfium.FPDF_CloseDocument(pdf);
    free(file);
  }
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
  return { pixels, width, height };
}
