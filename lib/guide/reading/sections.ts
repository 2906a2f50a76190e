import { asMarkdown, clip } from '@/lib/core/base/prose';
import type { Passage } from '@/lib/store/store';
import { type Block, type Heading, isHeading, type Outline, type Prose } from './outline';
import { byParagraph, inReadableParts } from './parts';

type Section = Omit<Passage, 'slug' | 'title'>;

interface Headed {
  heading: string;
  pageNumber?: number;
  prose: Prose[];
}

const LONGEST_HEADING = 200;
const MOST_PARENTS = 2;

const storable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '').toWellFormed();
const oneLine = (text: string) => clip(storable(text.replace(/\s+/g, ' ')).trim(), LONGEST_HEADING);

/** Cuts any format's outline at its headings. `untitled` is the title of one that has none. */
export function cutIntoSections(outline: Outline, untitled: string): { title: string; sections: Section[] } {
  const given = outline.blocks.filter((block) => !isHeading(block) || oneLine(block.heading));
  const top = titleHeadingOf(given, outline);
  const blocks = outline.isMarked ? given : withoutBareHeadings(given, top);
  const title = oneLine(outline.title ?? '') || oneLine(top?.heading ?? untitled);
  const headed = underHeadings(blocks, title, top);
  const isUnheaded = !outline.isMarked && blocks.every((block) => !isHeading(block) || block === top);
  const groups = isUnheaded ? headed.flatMap(paragraphsOf) : headed;
  const unique = uniqueNames();
  const sections = groups.flatMap(({ heading, pageNumber, prose }) => {
    const keywords = storable(prose.flatMap((each) => each.keywords || []).join(' '));
    return inReadableParts(prose).map((part, index) => {
      const page = (index === 0 && pageNumber) || part.pageNumber;
      const text = storable(part.markdown);
      return { heading: unique(oneLine(heading)), keywords, text, ...(page && { pageNumber: page }) };
    });
  });
  return { title, sections };
}

/** The first heading is the title if all others are beneath it, or if it heads nothing. */
function titleHeadingOf(blocks: Block[], { isMarked }: Outline): Heading | undefined {
  const [first, ...others] = blocks.filter(isHeading);
  if (!first || (isMarked && first.depth > 1)) return undefined;
  if (others.every(({ depth }) => depth > first.depth)) return first;
  return headsNothing(first, blocks[blocks.indexOf(first) + 1]) ? first : undefined;
}

const headsNothing = ({ depth }: Heading, next?: Block) => !next || (isHeading(next) && next.depth <= depth);

/** A line that only looked like a heading, such as a warning in bold, would otherwise be lost. */
function withoutBareHeadings(blocks: Block[], top?: Heading): Block[] {
  return blocks.map((block, index) =>
    isHeading(block) && block !== top && headsNothing(block, blocks[index + 1])
      ? { markdown: `**${asMarkdown(block.heading.trim())}**`, pageNumber: block.pageNumber }
      : block,
  );
}

function underHeadings(blocks: Block[], title: string, top?: Heading): Headed[] {
  const groups: Headed[] = [{ heading: title, prose: [] }];
  let parents: Heading[] = [];
  for (const block of blocks) {
    if (!isHeading(block)) groups.at(-1)?.prose.push(block);
    else if (block !== top) {
      parents = parents.filter(({ depth }) => depth < block.depth);
      groups.push({ heading: withParents(block, parents), pageNumber: block.pageNumber, prose: [] });
      parents.push(block);
    } else if (oneLine(block.heading) !== title) groups.push({ heading: block.heading, prose: [] });
  }
  return groups;
}

/** "Fees" under "Hell's Gate" is "Hell's Gate: Fees", as a passage is read on its own. */
function withParents({ heading }: Heading, parents: Heading[]): string {
  const names = parents.slice(-MOST_PARENTS).map((parent) => clip(oneLine(parent.heading), 60));
  const unsaid = names.filter((name) => !` ${heading} `.toLowerCase().includes(` ${name.toLowerCase()} `));
  return [...unsaid.map((name) => (/[?!:]$/.test(name) ? name : `${name}:`)), heading].join(' ');
}

/** With no heading to go by, a paragraph is known by its first words. */
function paragraphsOf(whole: Headed): Headed[] {
  const groups = byParagraph(whole.prose);
  if (groups.length < 2) return [whole];
  return groups.map((prose) => {
    const [opening = ''] = (prose[0]?.markdown ?? '').slice(0, 200).split(/\n|(?<=\p{L}{3})\. /u);
    const words = opening.replace(/^- |\\(.)|\*/g, '$1').replace(/[.:]?\s*$/, '');
    const heading = words.length > 60 ? `${words.slice(0, 60).replace(/,?\s+\S*$/, '')}…` : words;
    return { heading: heading || whole.heading, prose };
  });
}

/** "Fees", then "Fees (2)". */
function uniqueNames(): (name: string) => string {
  const counts = new Map<string, number>();
  return function unique(name) {
    let count = counts.get(name) ?? 0;
    let free = name;
    while (counts.has(free)) free = `${name} (${++count})`;
    counts.set(free, 1).set(name, Math.max(count, 1));
    return free;
  };
}
