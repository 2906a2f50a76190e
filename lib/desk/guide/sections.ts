import { clip } from '@/lib/core/base/prose';
import type { GuideQuery } from '@/lib/desk/queries';
import type { EditedPage, Section } from '@/lib/guide/edits';
import { fold } from '@/lib/language/text';
import type { Passage } from '@/lib/store/store';
import { type Guide, showMoment } from './guide';
import { pageOf } from './paging';

const MOST_CANDIDATES = 8;

export interface SectionRow {
  slug: string;
  key: string;
  title: string;
  heading: string;
  excerpt: string;
  isLive: boolean;
  drift?: Section['drift'];
  /** "Ben, 3 March at 09:00" */
  lastChange?: string;
}

interface Placed {
  page: EditedPage;
  section: Section;
}

const placedIn = ({ pages }: Guide): Placed[] =>
  pages.flatMap((page) => page.sections.map((section) => ({ page, section })));

function rowOf(
  guide: Guide,
  { page, section: { slug, key, wording, isLive, drift, edit } }: Placed,
): SectionRow {
  const excerpt = clip(
    wording.text
      .slice(0, 400)
      .replace(/\\(.)|\*/g, '$1')
      .replace(/\s+/g, ' '),
    180,
  );
  const lastChange = edit && `${edit.by}, ${showMoment(guide, edit.at)}`;
  return { slug, key, title: page.title, heading: wording.heading, excerpt, isLive, drift, lastChange };
}

function matching(all: Placed[], typed = ''): Placed[] {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  if (words.length === 0) return all;
  return all.filter(({ page, section: { wording } }) => {
    const text = fold(
      [page.title, wording.heading, wording.keywords, ...wording.questions, wording.text].join(' '),
    );
    return words.every((word) => text.includes(word));
  });
}

const SHOWS: Record<NonNullable<GuideQuery['show']>, (section: Section) => unknown> = {
  changed: ({ edit }) => edit,
  drifted: ({ drift }) => drift,
  retired: ({ edit }) => edit?.isRetired,
};

export function readSections(guide: Guide, { q, slug, show, page }: GuideQuery) {
  const all = placedIn(guide);
  const isShown = show ? SHOWS[show] : ({ isLive, drift }: Section) => isLive || drift;
  const found = matching(
    all.filter(({ section }) => isShown(section) && (!slug || section.slug === slug)),
    q,
  );
  const { items, ...paging } = pageOf(found, page);
  return {
    rows: items.map((placed) => rowOf(guide, placed)),
    total: found.length,
    ...paging,
    titles: guide.pages.map(({ slug, title }) => ({ slug, title })),
    drifted: all.filter(({ section }) => section.drift).length,
    unreadable: guide.folder.guideProblems.map(({ message }) => message),
  };
}
export type SectionsView = ReturnType<typeof readSections>;

/** The sections that replies name by their headings. */
export function rowsAt(
  guide: Guide,
  places: readonly Partial<Pick<Passage, 'slug' | 'heading'>>[],
): SectionRow[] {
  const all = placedIn(guide);
  return places.flatMap(({ slug, heading }) => {
    const placed = all.find(
      ({ section }) => section.isLive && section.slug === slug && section.wording.heading === heading,
    );
    return placed ? rowOf(guide, placed) : [];
  });
}

/** The sections that may answer a question: those with the words that were `typed`, or else the nearest to it. */
export async function candidatesFor(guide: Guide, question: string, typed?: string): Promise<SectionRow[]> {
  const { store, language } = guide.call;
  if (!typed)
    return rowsAt(guide, language.searchGuide(await store.guide.passages(guide.workflow), question).related);
  const live = placedIn(guide).filter(({ section }) => section.isLive);
  return matching(live, typed)
    .slice(0, MOST_CANDIDATES)
    .map((placed) => rowOf(guide, placed));
}
