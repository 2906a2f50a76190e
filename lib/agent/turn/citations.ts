import { nameInPrompt, WITHIN } from '@/lib/agent/context/guide-prompt';
import { literal } from '@/lib/agent/context/sections';
import { citationOf } from '@/lib/core/base/prose';
import type { GuidePlace } from '@/lib/core/turns/events';
import type { Passage } from '@/lib/store/store';

const CITATION = /\(From our guide: ((?:[^()]|\([^()]*\))*)\)/g;
const GUIDE_LINK = /\]\(\/guide\/[^/)]+\/([^)#]+)/g;
const MOST_NAMED = 40;

/** Models straighten apostrophes, and copy the brackets around a name. */
const plain = (name: string) => name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/** A section if the name is one's, and else the page that it begins with. */
function placeNamed(guide: readonly Passage[], name: string): GuidePlace | undefined {
  const [wanted, page] = [plain(name), plain(name.split(WITHIN)[0] ?? '')];
  const section = guide.find((passage) => plain(nameInPrompt(passage)) === wanted);
  if (section) return { slug: section.slug, title: section.title, heading: section.heading };
  const first = guide.find(({ title }) => plain(title) === page);
  return first && { slug: first.slug, title: first.title };
}

/** A hosted model's reply with its citations as a traveler reads them, and a fault for each that leads nowhere. */
export function readCitations(guide: readonly Passage[], reply: string) {
  const pages: GuidePlace[] = [];
  const missing = [...reply.matchAll(GUIDE_LINK)].flatMap(([, slug = '']) =>
    guide.some((page) => page.slug === slug) ? [] : slug,
  );
  const text = reply.replace(CITATION, (whole, name: string) => {
    const place = placeNamed(guide, name);
    if (place) pages.push(place);
    else missing.push(name);
    return place ? citationOf(place.title) : whole;
  });
  const faults = missing.map((name) => {
    const titles = [...new Set(guide.map(({ title }) => literal(title)))].slice(0, MOST_NAMED);
    return `The guide has no page ${literal(name)}. Cite one exact name in each pair of brackets. Its pages are: ${titles.join(', ') || 'none'}.`;
  });
  return { text, pages, faults };
}
