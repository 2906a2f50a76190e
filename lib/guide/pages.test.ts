import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '@/lib/testing/temporary';
import { readGuide } from './pages';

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
