import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { docxOf, wordParagraph as p, wordTable } from '@/lib/testing/documents';
import { pageOf, refusalOf, sectionsOf } from '@/lib/testing/sections';

test.each([
  [
    'the title and heading styles',
    [p('Lodge', 'Title'), p('Parking', 'Heading1'), p('Free.'), p('Pets', 'Heading1'), p('No.')],
  ],
  [
    'two heading styles',
    [p('Lodge', 'Heading1'), p('Parking', 'Heading2'), p('Free.'), p('Pets', 'Heading2'), p('No.')],
  ],
  ['bold', [p('**Lodge**'), p(''), p('**Parking**:'), p('Free.'), p('**Pets**\nNo.')]],
])('a document headed in %s has its title and sections', async (_, body) => {
  expect(await pageOf('a.docx', docxOf(body))).toMatchObject({
    title: 'Lodge',
    passages: [
      { heading: 'Parking', text: 'Free.' },
      { heading: 'Pets', text: 'No.' },
    ],
  });
});

test('lists, tables and a closing line in bold stay in their section', async () => {
  const body = [
    p('Rates', 'Heading1'),
    p('Breakfast', 'ListBullet'),
    p('Parking', 'ListBullet'),
    wordTable([
      ['**Room**', '**Low**', '**High**'],
      ['Double', '90', '120'],
    ]),
    wordTable([
      ['Cot', '5'],
      ['Extra bed', '20'],
    ]),
    p('**No refunds**'),
  ];
  expect(await sectionsOf('a.docx', docxOf(body))).toEqual([
    [
      'Rates',
      '- Breakfast\n- Parking\n\n- Double: Low 90; High 120\n\n- Cot: 5\n- Extra bed: 20\n\n**No refunds**',
    ],
  ]);
});

const compound = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

test.each([
  ['is locked with a password', () => compound('EncryptedPackage')],
  ['is in Word’s old .doc format', () => compound('WordDocument')],
  ['is damaged', () => docxOf([p('Hello')]).subarray(0, 200)],
  ['is damaged, or is not a Word document', () => zipSync({ 'a.txt': strToU8('Hello') })],
  ['has no text', () => docxOf([p('')])],
  ['has 11 MB of text and formatting', () => zipSync({ 'word/document.xml': new Uint8Array(11e6) })],
])('a document that %s is refused', async (cause, make) => {
  expect(await refusalOf('a.docx', make())).toContain(`a.docx ${cause}`);
});
