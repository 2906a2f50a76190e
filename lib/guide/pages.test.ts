import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { pdfOf } from '@/lib/testing/documents';
import { temporaryFolder } from '@/lib/testing/temporary';
import { readGuide } from './pages';
import { readPdf } from './reading/pdf/pdf';

vi.mock('./reading/pdf/pdf', { spy: true });

const PAGE =
  '# Boats\n\nThey are blue.\n\n## Fares\n\n<!-- cost price -->\nTen a head.\nChildren go free.\n\n## Empty\n';

test.each([
  ['as written', PAGE],
  ['with a byte order mark and CRLF', `\ufeff${PAGE.replaceAll('\n', '\r\n')}`],
])('each section of a page saved %s is a passage', async (_, text) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'boats.md'), text);
  const page = { slug: 'boats', title: 'Boats' };
  const passages = [
    { ...page, heading: 'Boats', keywords: '', text: 'They are blue.' },
    { ...page, heading: 'Fares', keywords: 'cost price', text: 'Ten a head.\nChildren go free.' },
  ];
  expect(await readGuide(folder)).toEqual([{ ...page, file: 'boats.md', passages }]);
});

function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test('every file in every sub-folder has a slug of its own, and Markdown keeps the plain one', async () => {
  const folder = folderOf({ 'faq.csv': 'Why?,So.', 'faq.md': PAGE, 'parks/faq.txt': 'It is open.' });
  symlinkSync(folder, join(folder, 'parks/loop'));
  expect((await readGuide(folder)).map(({ file, slug, passages }) => [file, slug, passages[0].slug])).toEqual(
    [
      ['faq.csv', 'faq-csv', 'faq-csv'],
      ['faq.md', 'faq', 'faq'],
      ['parks/faq.txt', 'parks-faq', 'parks-faq'],
    ],
  );
});

test('each file that can’t be read is a problem of its own, and what editors leave is none', async () => {
  const litter = {
    '.DS_Store': 'x',
    '~$faq.docx': 'x',
    'boats.md~': 'x',
    'Thumbs.db': 'x',
    '.git/HEAD': 'x',
  };
  const folder = folderOf({ ...litter, 'boats.md': PAGE, 'empty.md': '', 'old.doc': 'x' });
  symlinkSync(join(folder, 'gone'), join(folder, 'link.pdf'));
  const problems = [];
  expect(await readGuide(folder, (problem) => problems.push(problem))).toMatchObject([{ slug: 'boats' }]);
  expect(problems).toEqual([
    { file: 'empty.md', message: 'empty.md is empty.' },
    { file: 'link.pdf', message: expect.stringContaining('can’t be opened') },
    { file: 'old.doc', message: expect.stringContaining('Save it as .docx') },
  ]);
});

test('a file is parsed again only when it has changed', async () => {
  const folder = folderOf({ 'a.pdf': await pdfOf([['Parking is free.']]), 'b.md': PAGE });
  await readGuide(folder);
  vi.mocked(readPdf).mockClear();
  writeFileSync(join(folder, 'b.md'), 'New.');
  await readGuide(folder);
  expect(readPdf).not.toHaveBeenCalled();
  writeFileSync(join(folder, 'a.pdf'), await pdfOf([['Parking is dear.']]));
  expect((await readGuide(folder)).map(({ passages }) => passages[0].text)).toEqual([
    'Parking is dear.',
    'New.',
  ]);
});

test('a file that would take the guide past its limit is left out', async () => {
  const six = 'Words go on and on here. '.repeat(240_000);
  const problems = [];
  const pages = await readGuide(folderOf({ 'a.txt': six, 'b.txt': six }), ({ message }) =>
    problems.push(message),
  );
  expect(pages.map(({ file }) => file)).toEqual(['a.txt']);
  expect(problems).toEqual(['b.txt would take the guide’s text past its limit of 10 MB.']);
});
