import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';

const pages = ['.', 'docs']
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.md'));

const nodesUnder = (node) => [node, ...(node.children ?? []).flatMap(nodesUnder)];
const nodesOf = (page) => nodesUnder(fromMarkdown(readFileSync(page, 'utf8')));

/** As GitHub names a heading. */
const anchorOf = (heading) =>
  nodesUnder(heading)
    .map(({ value = '' }) => value)
    .join('')
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function resolves(url, page) {
  const [path, anchor] = url.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(target)) return false;
  return !anchor || nodesOf(target).some((node) => node.type === 'heading' && anchorOf(node) === anchor);
}

test.each(pages)('every relative link and anchor in %s leads somewhere', (page) => {
  const relative = nodesOf(page)
    .flatMap(({ url }) => url ?? [])
    .filter((url) => !URL.canParse(url));
  expect(relative.filter((url) => !resolves(url, page))).toEqual([]);
});
