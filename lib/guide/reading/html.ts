import type { Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { toMdast } from 'hast-util-to-mdast';
import type { Nodes, Paragraph, PhrasingContent, RootContent, Table, TableCell } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { ok } from '@/lib/core/base/refusal';
import { contentOf, elementsIn } from './html-content';
import { markdownOfLines, paragraphsIn } from './lines';
import { type Block, DEEPEST, isHeading, type Reading } from './outline';
import { tableAsList } from './tables';
import { withoutA, withoutQ } from './text';

export function readHtml(html: string): Reading {
  const page = fromHtml(html);
  const blocks = blocksOfPage(page);
  // A tab's title has the site's name in it, so the page's own heading is the better one.
  const isTitled = blocks.filter((block) => isHeading(block) && block.depth === 1).length === 1;
  const tab = elementsIn(page).find(({ tagName }) => tagName === 'title')?.children[0];
  return ok({ blocks, title: !isTitled && tab?.type === 'text' ? tab.value : undefined });
}

export const blocksOfHtml = (html: string) => blocksOfPage(fromHtml(html));

function blocksOfPage(page: Root): Block[] {
  const tree = toMdast(contentOf(page));
  return (tree.type === 'root' ? tree.children : []).flatMap(blocksOf);
}

function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join('');
  return 'value' in node ? node.value : ' ';
}

function blocksOf(node: RootContent): Block[] {
  if (!textOf(node).trim()) return [];
  switch (node.type) {
    case 'heading':
      return [{ heading: withoutQ(textOf(node)), depth: node.depth }];
    case 'paragraph':
      return blocksOfParagraph(node);
    case 'table':
      return questionsIn(node) ?? [{ markdown: listOfTable(node) }];
    case 'code':
      return paragraphsIn(node.value).map((lines) => ({ markdown: markdownOfLines(lines) }));
    default:
      // A list item around a heading is only how a page arranges its sections.
      return 'children' in node && holdsHeading(node)
        ? node.children.flatMap(blocksOf)
        : [{ markdown: written(node) }];
  }
}

const holdsHeading = (node: Nodes): boolean =>
  node.type === 'heading' || ('children' in node && node.children.some(holdsHeading));

const written = (node: Nodes) =>
  toMarkdown(node, {
    bullet: '-',
    join: [(_left, _right, parent) => (parent.type === 'list' ? 0 : undefined)],
    handlers: { break: () => '  \n', table: listOfTable },
  }).trim();

function isBold(node: PhrasingContent): boolean {
  if (node.type === 'strong' || /^[\s:?]*$/.test(textOf(node))) return true;
  return node.type === 'emphasis' && node.children.every(isBold);
}

/** People head a section with a line in bold, or with its question, as often as with a style. */
function blocksOfParagraph({ children }: Paragraph): Block[] {
  const lineEnd = children.findIndex(({ type }) => type === 'break');
  const boldEnd = children.findIndex((child) => !isBold(child));
  for (const end of [lineEnd < 0 ? children.length : lineEnd, Math.max(boldEnd, 0)]) {
    const opening = children.slice(0, end);
    const text = opening.map(textOf).join('').trim();
    const isLine = end === lineEnd || end === children.length;
    const isQuestion = /^[^.!]+\?$/.test(withoutQ(text));
    const isLabel = isLine && opening.every(isBold) && /\p{L}/u.test(text) && !/[.!,]$/.test(text);
    if (text.length <= 150 && (isQuestion || isLabel))
      return [{ heading: withoutQ(text).replace(/:$/, ''), depth: DEEPEST }, ...proseOf(children.slice(end))];
  }
  return proseOf(children);
}

function proseOf(all: PhrasingContent[]): Block[] {
  const start = all.findIndex((child) => withoutA(textOf(child).trim()));
  const [first, ...others] = start < 0 ? [] : all.slice(start);
  if (!first) return [];
  const opening = first.type === 'text' ? { ...first, value: withoutA(first.value.trimStart()) } : first;
  return [{ markdown: written({ type: 'paragraph', children: [opening, ...others] }) }];
}

/** Of a table with questions in one column and their answers in the other, below any header. */
function questionsIn({ children }: Table): Block[] | undefined {
  const rows = children.filter((row) => textOf(row).trim()).map((row) => row.children);
  const isAsked = ([question]: TableCell[]) => question && textOf(question).trim().endsWith('?');
  const asked = rows.filter((cells, index) => index > 0 || isAsked(cells));
  if (asked.length === 0 || !asked.every((cells) => cells.length === 2 && isAsked(cells))) return undefined;
  return asked.flatMap(([question, answer]) =>
    question && answer
      ? [{ heading: withoutQ(textOf(question)), depth: DEEPEST }, ...proseOf(answer.children)]
      : [],
  );
}

function listOfTable({ children }: Table): string {
  const filled = children.filter((row) => textOf(row).trim());
  const rows = filled.map((row) => row.children.map(textOf));
  const [first = [], ...others] = rows;
  // A table with no header is given an empty one, and Word marks one only if it repeats on each page.
  const isHeader =
    filled[0] === children[0] ||
    filled[0]?.children.every((cell) => cell.children.every(isBold)) ||
    (first.length > 2 && !/\d/.test(first.join('')) && /\d/.test(others.join('')));
  return isHeader ? tableAsList(others, first) : tableAsList(rows);
}
