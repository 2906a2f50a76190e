import { expect, test } from 'vitest';
import { pageOf, sectionsOf } from '@/lib/testing/sections';

const BODY = '## Fares\n\nTen.\n\n## Hours\n\nDaily.\n';

test.each([
  ['front matter', `---\ntitle: "Boats"\ntags: [lake]\n---\n${BODY}`],
  ['front matter and a title heading', `---\ntitle: Boats\n---\n\n# Boats\n\n${BODY}`],
  ['front matter in TOML', `+++\ntitle = "Boats"\n+++\n${BODY}`],
  ['front matter that is not valid', `---\ntitle: Boats\nnote: a: b\n---\n${BODY}`],
  ['underlined headings', 'Boats\n=====\n\nFares\n-----\nTen.\n\nHours\n-----\nDaily.'],
  ['# for every section', '# Fares\nTen.\n# Hours\nDaily.'],
  ['# for the title and every section', '# Boats\n# Fares\nTen.\n# Hours\nDaily.'],
  ['rules between sections', '---\n\n# Boats\n\n## Fares\nTen.\n---\n## Hours\nDaily.\n\n---\n'],
  ['markup in its headings', '# *Boats* #\n## **Fares** {#fares}\nTen.\n## [Hours](/x)\nDaily.'],
  ['old Mac line endings', `# Boats\n${BODY}`.replaceAll('\n', '\r')],
])('a page with %s has its title and sections', async (_, text) => {
  expect(await pageOf('boats.MD', text)).toMatchObject({
    title: 'Boats',
    passages: [
      { heading: 'Fares', text: 'Ten.' },
      { heading: 'Hours', text: 'Daily.' },
    ],
  });
});

test('a # in a code fence is no heading, however long the page', async () => {
  const code = `\`\`\`\n${'# not a heading\n'.repeat(40)}\`\`\``;
  const sections = Array.from({ length: 200 }, (_, index) => [`Part ${index}`, code]);
  const page = sections.map(([heading, text]) => `${heading}\n---\n${text}\n`).join('\n');
  expect(await sectionsOf('a.markdown', page)).toEqual(sections);
});

test('a sub-heading names its parent, and no two headings are the same', async () => {
  const page = '# Parks\n## Hell’s Gate\n### Fees\nA\n### Fees\nB\n### Cycling in Hell’s Gate\nC\n## Fees\nD';
  expect(await sectionsOf('a.md', page)).toEqual([
    ['Hell’s Gate: Fees', 'A'],
    ['Hell’s Gate: Fees (2)', 'B'],
    ['Cycling in Hell’s Gate', 'C'],
    ['Fees', 'D'],
  ]);
});

test('a table becomes a list that names its columns', async () => {
  expect(await sectionsOf('a.md', '## Rates\n| Room | Low | High |\n|-|-|-|\n| Double | 90 | 120 |')).toEqual(
    [['Rates', '- Double: Low 90; High 120']],
  );
});

test.each([
  ['paragraphs', '\n\n'],
  ['sentences', ' '],
])('a very long section is cut between its %s, and each part keeps the keywords', async (_, between) => {
  const text = Array.from({ length: 900 }, (_, index) => `This is rule ${index} of the house.`).join(between);
  const { passages } = await pageOf('a.md', `## Rules\n<!-- allowed -->\n${text}`);
  expect(passages.map((passage) => passage.text).join(between)).toBe(text);
  expect(passages[1]).toMatchObject({ heading: 'Rules (2)', keywords: 'allowed' });
  expect(passages.filter(({ text }) => text.length > 1000 || !text.endsWith('house.'))).toEqual([]);
});
