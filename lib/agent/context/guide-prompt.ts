import type { Passage } from '@/lib/store/store';
import { section } from './sections';

/** In characters: about 7,500 tokens, which leaves room in a voice session's instructions. */
const MOST_WHOLE = 30_000;
const MOST_CONTENTS = 12_000;

/** Parts a page's title from a section's heading. */
export const WITHIN = ' > ';

export const nameInPrompt = ({ title, heading }: Pick<Passage, 'title' | 'heading'>) =>
  heading === title ? title : `${title}${WITHIN}${heading}`;

/** An owner's text can't close the section that it stands in. */
const asData = (text: string) => text.replace(/<(?=\/?\w)/g, '‹');

export const passageInPrompt = (passage: Passage) => asData(`[${nameInPrompt(passage)}] ${passage.text}`);

export const isSmall = (guide: readonly Passage[]) =>
  guide.reduce((sum, { title, heading, text }) => sum + title.length + heading.length + text.length, 0) <=
  MOST_WHOLE;

/** The whole guide if it is small. Otherwise its contents, for a model to search by. */
export function describeGuide(guide: readonly Passage[]): string {
  if (isSmall(guide)) return section('guide', guide.map(passageInPrompt).join('\n') || 'There is none.');
  const pages = new Map<string, string[]>();
  for (const { title, heading } of guide) pages.set(title, [...(pages.get(title) ?? []), heading]);
  const headings = [...pages].map(([title, own]) => `${title}: ${own.join('; ')}`).join('\n');
  const contents =
    headings.length <= MOST_CONTENTS ? headings : [...pages.keys()].join('\n').slice(0, MOST_CONTENTS);
  return [
    'The guide is too long to give whole. Unless <guide> answers their question, call the guide tool before you say that there is no answer.',
    section('guide_contents', asData(contents)),
  ].join('\n');
}
