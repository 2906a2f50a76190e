import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { calendarOf, emailOf, lockedPdf, pdfOf, photo } from '@/lib/testing/sample-files';
import { inspect } from './formats';

const HEADING = 'Subject: Your booking\nFrom: Example Air <tickets@example.com>\n\n';
const read = async (bytes) => unwrap(await inspect(Buffer.from(bytes), 'Africa/Nairobi'));
const attaching = (files) =>
  emailOf({
    text: 'Attached.',
    attachments: Object.entries(files).map(([filename, content]) => ({ filename, content })),
  });

const clean = String(
  await emailOf({ text: 'Dear Zoë,\nYou are on KQ101.', html: '<p>You are on KQ101.</p>' }),
);

test.each([
  ['as it was sent', clean],
  ['with a byte order mark', `\ufeff${clean}`],
  ['as UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['from a mailbox, with bare line feeds', `From - Thu Mar 04 10:00:00 2027\n${clean.replaceAll('\r', '')}`],
])('an email saved %s gives its subject, sender and body', async (_how, content) => {
  expect(await read(content)).toMatchObject({
    type: 'message/rfc822',
    pages: [`${HEADING}Dear Zoë,\nYou are on KQ101.`],
  });
});

test.each([undefined, 'View online'])(
  'HTML is read as it is seen, when the plain text is %j',
  async (text) => {
    const html = `<style>p { color: red }</style><div style="display: none">Preview</div>
    <table><tr><td><img src="logo.png"></td><td><p>Dear&nbsp;Zo&euml;,</p><p>Your <b>flights</b>:</p>
      <table><tr><th>Flight</th><th>Lands</th></tr>
      <tr><td><p>KQ101</p></td><td>5 Mar<br><s>05:30</s> 06:30</td></tr></table>
    </td></tr></table>`;
    expect((await read(await emailOf({ text, html }))).pages).toEqual([
      `${HEADING}Dear Zoë,\nYour flights:\nFlight\tLands\nKQ101\t5 Mar 06:30`,
    ]);
  },
);

test('attached PDFs, calendars and emails follow as pages, and one that can’t be read is named', async () => {
  const email = await attaching({
    'ticket.bin': await pdfOf(['Flight\tKQ101', 'Conditions']),
    'logo.jpg': await photo(),
    'flight.ics': calendarOf([{ title: 'KQ101', start: '2027-03-04T18:25Z' }]),
    'forwarded.eml': await emailOf({ text: 'Seat 23A' }),
    'receipt.pdf': await lockedPdf(),
  });
  expect((await read(email)).pages).toEqual([
    `${HEADING}Attached.\n\nNot read: receipt.pdf is locked with a password.`,
    'Flight\tKQ101',
    'Conditions',
    'Event: KQ101\nStarts: 4 March 2027 21:25',
    `${HEADING}Seat 23A`,
  ]);
});

test('the limit on pages counts the attachments', async () => {
  const email = await attaching({ 'long.pdf': await pdfOf(Array(100).fill('Page')) });
  expect((await inspect(email, 'UTC')).refusal.message).toContain('has 101 pages');
});

test('an email that is cut short is refused as damaged', async () => {
  expect((await inspect(Buffer.from(clean.slice(0, -60)), 'UTC')).refusal.message).toContain('is damaged');
});
