import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { calendarOf, pdfOf, photo } from '@/lib/testing/sample-files';
import { draw, inspect } from './formats';
import { CUT_SHORT, MOST_CHARACTERS, withinLength } from './text';

const padded = (hex) => Buffer.concat([Buffer.from(hex, 'hex')], 600);
const WORD = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml';

test.each([
  ['an SVG drawing', '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>'],
  ['a web page', '\n<!DOCTYPE html><html><body><svg></svg>%PDF-1.7'],
  ['a web page', 'From: <Saved by Blink>\r\nContent-Type: text/html\r\n\r\n<p>Ticket</p>'],
  ['a ZIP archive', zipSync({ 'ticket.txt': strToU8('KQ101') })],
  ['a Word document', zipSync({ '[Content_Types].xml': strToU8(`<Override ContentType="${WORD}"/>`) })],
  ['an Outlook message', padded('d0cf11e0a1b11ae1')],
  ['a program', padded('4d5a')],
  ['a contact card', 'BEGIN:VCARD\nFN:Amina\nEND:VCARD'],
  ['a .tif file', await photo({ format: 'tiff' })],
  ['plain text', 'We land at 06:30.'],
  ['plain text', 'BMW hire from Nairobi'],
  ['plain text', 'From: London\nTo: Nairobi\nDate: 4 March'],
  ['a kind of file', padded('0102030405')],
])('%s is refused by name, with what is taken (%#)', async (kind, content) => {
  const { refusal } = await inspect(Buffer.from(content), 'UTC');
  expect(refusal.code).toBe('invalid-request');
  expect(refusal.message).toMatch(new RegExp(`^is ${kind}.* Send a PDF, a photo, a calendar file`));
});

test('a PDF is kept as it came, even with a blank line before it', async () => {
  const bytes = Buffer.concat([Buffer.from('\r\n'), await pdfOf(['KQ101'])]);
  expect(unwrap(await inspect(bytes, 'UTC'))).toMatchObject({
    type: 'application/pdf',
    bytes,
    pages: ['KQ101'],
  });
});

test('text past the cap is cut at a line, and each page that lost some says so', () => {
  const full = 'x'.repeat(MOST_CHARACTERS - 10);
  expect(withinLength([full, 'KQ101\nSeat 23A', '', 'More'])).toEqual([
    full,
    `KQ101\n${CUT_SHORT}`,
    '',
    CUT_SHORT,
  ]);
});

test('only a page that exists, of a photo or a PDF, is drawn', async () => {
  const messageOf = async (type, bytes, page) => (await draw({ type, bytes }, page)).refusal.message;
  expect(await messageOf('application/pdf', await pdfOf(['One']), 2)).toBe('has no page 2.');
  expect(await messageOf('image/jpeg', await photo(), 0)).toBe('has no page 0.');
  expect(await messageOf('text/calendar', calendarOf([]), 1)).toContain('is not a photo or a PDF');
});
