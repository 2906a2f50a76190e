import { refused } from '@/lib/core/base/refusal';
import type { EditedPage, Section } from '@/lib/guide/edits';
import { anchorOf } from '@/lib/guide/places';
import type { Guide } from './guide';

/** Names that differ only in case or marks would have one address. */
export const isSameName = (a: string, b: string) => (anchorOf(a) || a) === (anchorOf(b) || b);

/** Refuses a heading that another section of the page has, unless this one is live under it already. */
export function checkHeading({ title, sections }: EditedPage, heading: string, own?: Section) {
  if (own?.isLive && own.wording.heading === heading) return undefined;
  const isTaken = sections.some(
    (each) => each !== own && each.isLive && isSameName(each.wording.heading, heading),
  );
  return isTaken
    ? refused('invalid-value', `“${title}” has a section headed “${heading}” already.`)
    : undefined;
}

/** For a new page. It takes over no other's history, even of one that has gone. */
export function freeSlug({ pages, edits }: Guide, wanted: string): string {
  const taken = new Set([...pages, ...edits].map(({ slug }) => slug));
  const plain = wanted || 'page';
  let slug = plain;
  for (let count = 2; taken.has(slug); count++) slug = `${plain}-${count}`;
  return slug;
}
