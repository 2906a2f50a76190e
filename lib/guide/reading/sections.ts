import { clip } from '@/lib/core/base/prose';
import type { Passage } from '@/lib/store/store';
import { titleHeadingOf, withCategories, withoutBareHeadings } from './headings';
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

/** Without what is unseen: it would split a word for the search, and the database cuts text at a NUL. */
const storable = (text: string) => text.replace(/[^\P{Cc}\n\t]|[\u00ad\u200b\ufeff]/gu, '').toWellFormed();
const oneLine = (text: string) => clip(storable(text.replace(/\s+/g, ' ')).trim(), LONGEST_HEADING);

/** Cuts any format's outline at its headings. `untitled` is the title of one that has none. */
export function cutIntoSections(outline: Outline, untitled: string): { title: string; sections: Section[] } {
  const named = outline.blocks.filter((block) => !isHeading(block) || oneLine(block.heading));
  const given = outline.isMarked ? named : withCategories(named);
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
