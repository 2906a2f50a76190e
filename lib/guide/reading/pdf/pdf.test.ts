import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { readDocument } from '@/lib/guide/reading/read-document';
import { pdfOf } from '@/lib/testing/documents';
import { pageOf, refusalOf, sectionsOf } from '@/lib/testing/sections';

const bold = (text) => ({ text, isBold: true });

test('headings are told by size or weight, and a section knows the page that it begins on', async () => {
  const pdf = await pdfOf([
    ['# Lodge', '## Parking', 'It is free for all of our guests.'],
    ['## Hell’s Gate', bold('Fees'), 'The gate takes no cash at all.'],
  ]);
  expect(await pageOf('a.pdf', pdf)).toMatchObject({
    title: 'Lodge',
    passages: [
      { heading: 'Parking', text: 'It is free for all of our guests.', pageNumber: 1 },
      { heading: 'Hell’s Gate: Fees', text: 'The gate takes no cash at all.', pageNumber: 2 },
    ],
  });
});

test('a sentence runs on over lines, hyphens and pages, without their headers, footers and numbers', async () => {
  const framed = (lines, index) => [
    { text: 'Acacia Lodge, 2026', y: 810 },
    ...lines,
    { text: `Page ${index + 1} of 2`, y: 40 },
  ];
  const pages = [
    ['## Rooms', 'All of our accom-', 'modation is well-', 'kept, and faces'],
    ['the lake.', '## Pets', 'No dogs.'],
  ];
  expect(await sectionsOf('a.pdf', await pdfOf(pages.map(framed)))).toEqual([
    ['Rooms', 'All of our accommodation is well-kept, and faces the lake.'],
    ['Pets', 'No dogs.'],
  ]);
});

test('numbered headings at the top of each page are no running header', async () => {
  const pages = [1, 2].map((day) => [{ text: `Day ${day}`, size: 16, y: 800 }, 'We walk by the lake.']);
  expect((await sectionsOf('a.pdf', await pdfOf(pages))).map(([heading]) => heading)).toEqual([
    'Day 1',
    'Day 2',
  ]);
});

test('columns are read one after the other, and a table row by row', async () => {
  const at = (x, y, text, isBold = false) => ({ text, x, y, isBold });
  const page = [
    [
      at(60, 700, 'Boats', true),
      at(60, 686, 'They leave from the jetty'),
      at(60, 672, 'every hour, and come'),
    ],
    [at(320, 700, 'back by dusk.'), at(320, 672, 'Fares', true)],
    [at(320, 658, 'Boat', true), at(420, 658, 'Hourly', true), at(320, 644, 'Canoe'), at(420, 644, '10')],
  ];
  expect(await sectionsOf('a.pdf', await pdfOf([page.flat()]))).toEqual([
    ['Boats', 'They leave from the jetty every hour, and come back by dusk.'],
    ['Fares', '- Canoe: Hourly 10'],
  ]);
});

test('with no headings, each paragraph is a section', async () => {
  const pdf = await pdfOf([['Parking is free.', '', 'Dogs stay at home.'], ['Breakfast is at seven.']]);
  expect((await pageOf('a.pdf', pdf)).passages).toMatchObject([
    { text: 'Parking is free.', pageNumber: 1 },
    { text: 'Dogs stay at home.', pageNumber: 1 },
    { heading: 'Breakfast is at seven', pageNumber: 2 },
  ]);
});

test('the caller keeps its bytes', async () => {
  const bytes = new Uint8Array(await pdfOf([['Parking is free.']]));
  await readDocument('a.pdf', bytes);
  expect(bytes.length).toBeGreaterThan(0);
});

async function locked() {
  const pdf = await PDFDocument.load(await pdfOf([['Secret.']]));
  const hash = `(${'x'.repeat(32)})`;
  const saved = Buffer.from(await pdf.save({ useObjectStreams: false })).toString('latin1');
  const lock = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >>`;
  return Buffer.from(saved.replace('trailer\n<<', `trailer\n<< ${lock}`), 'latin1');
}

test.each([
  ['is locked with a password', locked],
  ['is damaged, or is not a PDF', () => 'Not found'],
  ['is damaged', async () => (await pdfOf([['Hello.']])).subarray(0, 300)],
  ['has no text that can be read. If it is a scan', () => pdfOf([[], []])],
  ['has 501 pages, and can have at most 500', () => pdfOf(Array(501).fill([]))],
])('a PDF that %s is refused', async (cause, make) => {
  expect(await refusalOf('a.pdf', await make())).toContain(`a.pdf ${cause}`);
});
