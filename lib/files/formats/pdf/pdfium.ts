import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { init } from '@embedpdf/pdfium';
import { type Result, refused } from '@/lib/core/base/refusal';
import { DAMAGED } from '@/lib/files/formats/refusals';

const PASSWORD_ERROR = 4;
const LOCKED = refused(
  'invalid-request',
  'is locked with a password. Send a copy without one, or a screenshot.',
);

/** It has the standard fonts built in, runs no script, and as WebAssembly can reach no file. Its documents and pages are addresses. */
export const pdfium = await init({
  wasmBinary: readFileSync(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm')),
});
pdfium.PDFiumExt_Init();

export const { malloc, free } = pdfium.pdfium.wasmExports;

/** It is replaced whenever it grows. The package's types leave it out. */
export const memory = () => (pdfium.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;

export function withPdf<Value>(bytes: Uint8Array, use: (pdf: number) => Result<Value>): Result<Value> {
  const file = malloc(bytes.length);
  memory().set(bytes, file);
  const pdf = pdfium.FPDF_LoadMemDocument(file, bytes.length, '');
  const result = pdf ? use(pdf) : pdfium.FPDF_GetLastError() === PASSWORD_ERROR ? LOCKED : DAMAGED;
  pdfium.FPDF_CloseDocument(pdf);
  free(file);
  return result;
}

/** Gives nothing for a page that is damaged. What was typed into a form is made part of the page. */
export function withPage<Value>(pdf: number, index: number, use: (page: number) => Value): Value | undefined {
  let page = pdfium.FPDF_LoadPage(pdf, index);
  if (page && pdfium.FPDF_GetFormType(pdf)) {
    pdfium.FPDFPage_Flatten(page, 0);
    pdfium.FPDF_ClosePage(page);
    page = pdfium.FPDF_LoadPage(pdf, index);
  }
  if (!page) return undefined;
  const value = use(page);
  pdfium.FPDF_ClosePage(page);
  return value;
}
