import type { RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { frontmatter } from 'micromark-extension-frontmatter';
import { gfmTable } from 'micromark-extension-gfm-table';

/** A page may also begin with a rule, which has no key after it. */
const FRONT_MATTER = /^(?:---|\+\+\+) *\n(?:\s*#.*\n)*\s*[\w-]+ *[:=]/;
/** Both are read as one kind of node. */
const FENCES = ['-', '+'].map((marker) => ({ type: 'yaml', marker }));

/** In characters. The parser needs a hundred times the memory of what it is given. */
const STRETCH = 16_000;

function parse(source: string, isStart: boolean): RootContent[] {
  const fences = isStart && FRONT_MATTER.test(source) ? FENCES : [];
  return fromMarkdown(source, {
    extensions: [frontmatter(fences), source.includes('|') ? gfmTable() : {}],
    mdastExtensions: [frontmatterFromMarkdown(fences), gfmTableFromMarkdown()],
  }).children;
}

/** A page's top-level nodes and where each lies, parsed a stretch at a time. */
export function* nodesOf(source: string): Generator<{ node: RootContent; start: number; end: number }> {
  let [from, length] = [0, STRETCH];
  while (from < source.length) {
    const stretch = source.slice(from, from + length);
    const nodes = parse(stretch, from === 0).map((node) => ({
      node,
      start: from + (node.position?.start.offset ?? 0),
      end: from + (node.position?.end.offset ?? 0),
    }));
    if (from + length >= source.length) return yield* nodes;
    // The last node was cut short, and half a line may belong to the one before it, so both are parsed again.
    const again = nodes.length > 2 ? nodes.at(-2) : undefined;
    const lineStart = stretch.lastIndexOf('\n') + 1;
    if (again) {
      yield* nodes.slice(0, -2);
      [from, length] = [again.start, STRETCH];
    } else if (nodes.every(({ node }) => node.type === 'paragraph' || node.type === 'list')) {
      // These are kept as they were written, so a long one can be passed over.
      [from, length] = [from + (lineStart || length), STRETCH];
    } else if (nodes.length === 2 && nodes[0]?.node.type === 'heading' && nodes[1]) {
      yield nodes[0];
      [from, length] = [nodes[1].start, STRETCH];
    } else length *= 2;
  }
}
