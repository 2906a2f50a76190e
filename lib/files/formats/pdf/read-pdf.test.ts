import { degrees, PDFDocument, StandardFonts, setCharacterSpacing } from 'pdf-lib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { draw, inspect } from '@/lib/files/formats/formats';
import { lockedPdf, pdfOf, scanOf } from '@/lib/testing/sample-files';
import { readPdf } from './read-pdf';

const TICKET = 'E-ticket for Zoë\nFlight\tFrom\tArrives\nKQ101\tLondon Heathrow\t5 Mar 2027 06:30';

async function textOf(print) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage();
  page.setFont(await pdf.embedFont(StandardFonts.Courier));
  page.setFontSize(10);
  print(page, pdf);
  return unwrap(readPdf(await pdf.save()))[0];
}

test('a table that is drawn column by column is read row by row, and a page with no text is empty', async () => {
  expect(unwrap(readPdf(await pdfOf([TICKET, '', 'Conditions'])))).toEqual([TICKET, '', 'Conditions']);
});

test('cells are kept apart, however close and in whatever order they are drawn', async () => {
  const text = await textOf((page) => {
    page.drawText('KQ101   LHR NBO', { x: 50, y: 680 });
    page.drawText('06:30', { x: 86, y: 701 });
    page.drawText('18:25', { x: 50, y: 700 });
  });
  expect(text).toBe('18:25\t06:30\nKQ101\tLHR NBO');
});

test('spaced-out letters, a shadow, a watermark and a raised mark change no value', async () => {
  const text = await textOf((page) => {
    for (const x of [50, 50.4]) page.drawText('Lands 06:30', { x, y: 700 });
    page.drawText('1', { x: 116, y: 703, size: 6 });
    page.drawText('COPY', { x: 60, y: 670, size: 40, rotate: degrees(45) });
    page.pushOperators(setCharacterSpacing(1.5));
    page.drawText('X7K2QP', { x: 50, y: 680 });
  });
  expect(text).toBe('Lands 06:30 1\nX7K2QP');
});

test.each([90, 180, 270])('text that is turned by %i° is read its own way up', async (angle) => {
  const text = await textOf((page) => {
    page.drawText('Stub', { x: 50, y: 700 });
    page.drawText('Flight   KQ101\nSeat   23A', { x: 300, y: 400, rotate: degrees(angle) });
  });
  expect(text).toBe('Flight\tKQ101\nSeat\t23A\nStub');
});

test('what is typed into a form is read beside its label', async () => {
  const text = await textOf((page, pdf) => {
    page.drawText('Flight', { x: 50, y: 700 });
    const field = pdf.getForm().createTextField('flight');
    field.setText('KQ101');
    field.addToPage(page, { x: 120, y: 695, width: 100, height: 16 });
  });
  expect(text).toBe('Flight\tKQ101');
});

test('a password to open it is a refusal, and an owner’s is not', async () => {
  expect(readPdf(await lockedPdf()).refusal.message).toMatch(/^is locked with a password/);
  expect(unwrap(readPdf(await lockedPdf({ password: '' })))).toEqual(['Flight KQ101']);
});

test('a PDF may have 100 pages and no more', async () => {
  expect(unwrap(readPdf(await pdfOf(Array(100).fill('Page'))))).toHaveLength(100);
  expect(readPdf(await pdfOf(Array(101).fill('Page'))).refusal).toEqual({
    code: 'too-large',
    message: expect.stringContaining('has 101 pages, and can have at most 100'),
  });
});

test('one that is cut short, or only begins like a PDF, is damaged', async () => {
  const whole = await pdfOf([TICKET, TICKET]);
  for (const bytes of [whole.subarray(0, -100), Buffer.from('%PDF-1.7\nNot found')])
    expect(readPdf(bytes).refusal.message).toMatch(/^is damaged/);
});

test('a page in a standard font is drawn, and so is a scan of it, which has no text', async () => {
  const scan = unwrap(await inspect(await scanOf(TICKET), 'UTC'));
  expect(scan.pages).toEqual(['']);
  expect(await sharp(scan.thumbnail).metadata()).toMatchObject({ format: 'jpeg', height: 320 });
  const drawn = unwrap(await draw(scan, 1));
  expect(await sharp(drawn).metadata()).toMatchObject({ format: 'jpeg', width: 1108, height: 1568 });
  const { info: ink } = await sharp(drawn).trim({ threshold: 100 }).toBuffer({ resolveWithObject: true });
  expect([ink.width, ink.height]).toEqual([expect.closeTo(440, -2), expect.closeTo(70, -2)]);
});
