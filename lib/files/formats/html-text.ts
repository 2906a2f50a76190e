import type { Element, RootContent } from 'hast';
import { fromHtml } from 'hast-util-from-html';

/** What is struck out is an old time or price. */
const UNSEEN = /^(head|title|script|style|template|svg|del|s|strike)$/;
const BLOCK =
  /^(p|div|h[1-6]|li|dt|dd|table|caption|blockquote|section|article|header|footer|address|center|hr)$/;

/** An email's HTML as lines, with a tab between the cells of a table's row. */
export const textOfHtml = (html: string) => linesOf(fromHtml(html).children).join('\n');

const linesOf = (nodes: RootContent[]) =>
  nodes
    .map(textOf)
    .join('')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function textOf(node: RootContent): string {
  if (node.type === 'text') return node.value.replace(/\s+/g, ' ');
  if (node.type !== 'element' || isUnseen(node)) return '';
  if (node.tagName === 'br') return '\n';
  if (node.tagName === 'tr') return `\n${rowOf(node)}\n`;
  if (node.tagName === 'pre') return `\n${verbatim(node)}\n`;
  const inside = node.children.map(textOf).join('');
  return BLOCK.test(node.tagName) ? `\n${inside}\n` : inside;
}

const isUnseen = ({ tagName, properties }: Element) =>
  UNSEEN.test(tagName) || properties.hidden || /display:\s*none|line-through/i.test(String(properties.style));

function verbatim(node: RootContent): string {
  if (node.type === 'text') return node.value;
  return node.type === 'element' && node.children.length > 0
    ? node.children.map(verbatim).join('')
    : textOf(node);
}

/** Emails are laid out with tables too. Such a row has one cell, or cells with tables of their own. */
function rowOf(row: Element): string {
  const cells = row.children.map((cell) => linesOf([cell])).filter((lines) => lines.length > 0);
  const isLayout = cells.length === 1 || cells.flat().some((line) => line.includes('\t'));
  return isLayout ? cells.flat().join('\n') : cells.map((lines) => lines.join(' ')).join('\t');
}
