import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { docxOf, pdfOf, wordParagraph } from '@/lib/testing/documents';
import { pageOf, refusalOf } from '@/lib/testing/sections';

const TYPED = '> *Ten* [a](/guide/a/b) ![b](c) <b>_c_</b> `d` &amp; \\ more.';

test.each([
  ['a.txt', () => TYPED],
  ['a.csv', () => `Fares?,${TYPED}`],
  ['a.html', () => `<p>${TYPED.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}`],
  ['a.docx', () => docxOf([wordParagraph(TYPED)])],
  ['a.pdf', () => pdfOf([[TYPED]])],
])('text in %s that looks like Markdown is shown as it was typed', async (name, make) => {
  const { passages } = await pageOf(name, await make());
  expect(fromMarkdown(passages[0].text).children).toMatchObject([
    { type: 'paragraph', children: [{ type: 'text', value: TYPED }] },
  ]);
});

test.each(
  [
    ['a.md', '', 'is empty.'],
    ['a.txt', '\ufeff \n', 'has no text.'],
    ['a.md', '# Boats\n## Fares', 'has no text under its headings.'],
    ['a.html', '<script>render()</script>', 'has no text.'],
    ['a.csv', Buffer.from('Café?,Oui', 'latin1'), 'is not UTF-8 text.'],
    ['a.txt', Buffer.from('Hello', 'utf16le'), 'is not UTF-8 text.'],
    ['a.doc', 'x', 'is not a kind of file that the guide reads. Save it as .docx or PDF.'],
    ['a.xlsx', 'x', 'is not a kind of file that the guide reads. Save it as CSV'],
    ['README', 'x', 'is not a kind of file that the guide reads. It reads Markdown'],
    ['a.pdf', new Uint8Array(20_000_001), 'is 21 MB, and a .pdf file can be at most 20 MB.'],
    ['a.csv', 'Why?,Because.\n'.repeat(10_002), 'has more than 10,000 sections.'],
  ].map(([name, content, cause]) => [name, cause, content]),
)('%s is refused if it %s', async (name, cause, content) => {
  expect(await refusalOf(name, content)).toContain(`${name} ${cause}`);
});

test.each([
  ['Getting there.md', 'Getting there', 'Getting there'],
  ['Café & bar (v2.1).TXT', 'cafe-bar-v2-1', 'Café & bar (v2.1)'],
  ["parks/hell's_gate.md", 'parks-hells-gate', "Hell's gate"],
  ['案内.txt', '案内', '案内'],
  ['???.txt', 'page', '???'],
])('%s has a slug that a link can hold', async (file, slug, title) => {
  expect(await pageOf(file, 'It is open.')).toMatchObject({ file, slug, title });
  expect(encodeURIComponent(slug)).toMatch(/^[\w%-]+$/);
});
