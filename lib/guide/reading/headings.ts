import { asMarkdown } from '@/lib/core/base/prose';
import { type Block, type Heading, isHeading, isQuestion, type Outline } from './outline';

/** The first heading is the title if all others are beneath it, or if it heads nothing. */
export function titleHeadingOf(blocks: Block[], { isMarked }: Outline): Heading | undefined {
  const [first, ...others] = blocks.filter(isHeading);
  if (!first || (isMarked && first.depth > 1)) return undefined;
  // Under other text, and with none beneath it, it is a section like any other.
  if (!isMarked && first !== blocks[0] && others.length === 0) return undefined;
  if (others.every(({ depth }) => depth > first.depth)) return first;
  return headsNothing(first, blocks[blocks.indexOf(first) + 1]) ? first : undefined;
}

const headsNothing = ({ depth }: Heading, next?: Block) => !next || (isHeading(next) && next.depth <= depth);

/** A line that only looked like a heading, such as a warning in bold, would otherwise be lost. */
export function withoutBareHeadings(blocks: Block[], top?: Heading): Block[] {
  return blocks.map((block, index) =>
    isHeading(block) && block !== top && headsNothing(block, blocks[index + 1])
      ? { markdown: `**${asMarkdown(block.heading.trim())}**`, pageNumber: block.pageNumber }
      : block,
  );
}

/** A label right above a question in the same type, such as "Payment", is the parent of the questions that follow. */
export function withCategories(blocks: Block[]): Block[] {
  let categoryDepth = 0;
  return blocks.map((block, index) => {
    if (!isHeading(block) || (block.depth > categoryDepth && categoryDepth > 0)) return block;
    if (isQuestion(block) && block.depth === categoryDepth) return { ...block, depth: block.depth + 0.5 };
    const next = blocks[index + 1];
    const isCategory =
      !isQuestion(block) && isHeading(next) && isQuestion(next) && next.depth === block.depth;
    categoryDepth = isCategory ? block.depth : 0;
    return block;
  });
}
