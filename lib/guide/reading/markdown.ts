import { setImmediate } from 'node:timers/promises';
import type { Heading, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { parseDocument } from 'yaml';
import { ok } from '@/lib/core/base/refusal';
import { LIMITS, TOO_MANY_SECTIONS } from './limits';
import { nodesOf } from './markdown-nodes';
import type { Block, Prose, Reading } from './outline';
import { tableAsList } from './tables';

const COMMENT = /<!--(.*?)-->/gs;

/** The text between headings is kept as it was written, and a comment there holds keywords. */
export async function readMarkdown(text: string): Promise<Reading> {
  const source = text.replace(/^\s*\n/, '');
  const blocks: Block[] = [];
  let title: string | undefined;
  let [body, from, sections] = ['', 0, 0];
  for (const { node, start, end } of nodesOf(source)) {
    const written = source.slice(start, end);
    body += source.slice(from, start);
    from = end;
    if (node.type === 'yaml') title = titleIn(node.value);
    else if (node.type === 'heading' && !isRuledOff(node, written)) {
      if (++sections > LIMITS.sections) return TOO_MANY_SECTIONS;
      // An upload is read by the process that answers travelers.
      if (sections % 100 === 0) await setImmediate();
      const heading = textOf(node, { includeHtml: false }).replace(/\{#[\w-]+\}\s*$/, '');
      blocks.push(...proseOf(body), { heading, depth: node.depth });
      body = written.match(COMMENT)?.join('') ?? '';
    } else body += shown(node, written);
  }
  return ok({ title, blocks: [...blocks, ...proseOf(body + source.slice(from))], isMarked: true });
}

/** Dashes right under a sentence were meant as a rule, though Markdown makes it a heading. */
function isRuledOff(node: Heading, written: string): boolean {
  return written.includes('\n') && /\n|\p{Ll}[.!]$/u.test(textOf(node));
}

function shown(node: RootContent, written: string): string {
  if (node.type === 'thematicBreak') return '';
  if (node.type === 'heading') return written.replace(/\n.*$/, '');
  if (node.type !== 'table') return written;
  const rows = node.children.map((row) => row.children.map((cell) => textOf(cell, { includeHtml: false })));
  return tableAsList(rows.slice(1), rows[0]) + (written.match(COMMENT)?.join('') ?? '');
}

function proseOf(body: string): Prose[] {
  const keywords = [...body.matchAll(COMMENT)].map(([, words]) => words).join(' ');
  const prose = { markdown: body.replace(COMMENT, '').trim(), keywords: keywords.trim() };
  return prose.markdown ? [prose] : [];
}

function titleIn(matter: string): string | undefined {
  const yaml = parseDocument(matter, { schema: 'failsafe' });
  const title = yaml.errors.length === 0 && yaml.get('title');
  // TOML, or YAML with a colon left unquoted.
  return typeof title === 'string' ? title : /^title *[:=] *(["']?)(.*)\1 *$/im.exec(matter)?.[2];
}
