import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { calendarOf } from '@/lib/testing/sample-files';
import { inspect } from './formats';

const read = async (bytes) => unwrap(await inspect(Buffer.from(bytes), 'Africa/Nairobi')).pages;
const calendar = (lines, zone = '') =>
  `BEGIN:VCALENDAR\n${zone}BEGIN:VEVENT\nSUMMARY:Trip\n${lines}\nEND:VEVENT\nEND:VCALENDAR\n`;

const FLIGHT = {
  title: 'KQ101',
  start: '2027-03-04T18:25Z',
  end: '2027-03-05T03:30Z',
  location: 'Heathrow, Terminal 4',
  description: 'Passenger: Zoë\n\nSeat 23A',
};
const IN_WORDS =
  'Event: KQ101\nStarts: 4 March 2027 21:25\nEnds: 5 March 2027 06:30\nLocation: Heathrow, Terminal 4\nPassenger: Zoë\nSeat 23A';

test('each event that is not cancelled is a paragraph', async () => {
  const events = [FLIGHT, { ...FLIGHT, isCancelled: true }, { title: 'Safari', start: '2027-03-06' }];
  expect(await read(calendarOf(events))).toEqual([`${IN_WORDS}\n\nEvent: Safari\nStarts: 6 March 2027`]);
});

const WINDOWS = `BEGIN:VTIMEZONE\nTZID:W. Europe Standard Time
BEGIN:STANDARD\nDTSTART:16010101T030000\nTZOFFSETFROM:+0200\nTZOFFSETTO:+0100\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10\nEND:STANDARD
BEGIN:DAYLIGHT\nDTSTART:16010101T020000\nTZOFFSETFROM:+0100\nTZOFFSETTO:+0200\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3\nEND:DAYLIGHT
END:VTIMEZONE\n`;

test.each([
  ['DTSTART;TZID=Europe/London:20270704T230000', '5 July 2027 01:00'],
  ['DTSTART;TZID="W. Europe Standard Time":20270704T100000', '4 July 2027 11:00'],
  ['DTSTART;TZID=W. Europe Standard Time:20270104T100000', '4 January 2027 12:00'],
  ['DTSTART;TZID=Ship time:20270704T100000', '4 July 2027 10:00 (Ship time)'],
  ['DTSTART:20270704T100000', '4 July 2027 10:00'],
  ['DTSTART:20270704T1000Z', '4 July 2027 13:00'],
  ['DTSTART:20270704T100000Z\nDURATION:PT90M', '4 July 2027 13:00\nEnds: 4 July 2027 14:30'],
  [
    'DTSTART;TZID=Europe/London:20270304T182500\nDTEND;TZID=Africa/Nairobi:20270305T063000',
    '4 March 2027 21:25\nEnds: 5 March 2027 06:30',
  ],
  ['DTSTART;VALUE=DATE:20270226\nDTEND;VALUE=DATE:20270301', '26 February 2027\nEnds: 28 February 2027'],
  ['DTSTART:20270226\nDTEND:20270226', '26 February 2027\nEnds: 26 February 2027'],
  ['DTSTART;VALUE=DATE:20270226\nRRULE:FREQ=WEEKLY;INTERVAL=2', '26 February 2027\nRepeats: every 2 weeks'],
])('%j is given on the concierge’s clock', async (lines, words) => {
  expect(await read(calendar(lines, WINDOWS))).toEqual([`Event: Trip\nStarts: ${words}`]);
});

const clean = String(calendarOf([FLIGHT]));

test.each([
  ['with a byte order mark', `\ufeff${clean}`],
  ['after a blank line, with bare line feeds', `\n${clean.replaceAll('\r', '')}`],
  ['as UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['as Windows-1252', Buffer.from(clean, 'latin1')],
  ['folded inside a character', Buffer.from(clean.replace('ë', '\xc3\r\n \xab'), 'latin1')],
])('a calendar saved %s reads the same', async (_how, content) => {
  expect(await read(content)).toEqual([IN_WORDS]);
});

test.each([
  ['is damaged', clean.slice(0, -40)],
  ['is damaged', calendar('DTSTART:20270231T100000Z')],
  ['only cancelled ones', clean.replace('VERSION', 'METHOD:CANCEL\r\nVERSION')],
])('a calendar is refused with “%s” (%#)', async (words, content) => {
  expect((await inspect(Buffer.from(content), 'UTC')).refusal.message).toContain(words);
});
