import { isDeepStrictEqual } from 'node:util';
import { capitalise, listOf } from '@/lib/core/base/prose';
import { type GuideEdit, wordingOf } from '@/lib/guide/edits';
import { fileOf } from '@/lib/guide/live-pages';
import { addressOf } from '@/lib/guide/places';
import { findSection, type Guide, showMoment, stampOf } from './guide';
import { asTyped } from './typed';

const MOST_VERSIONS = 50;

export function readSection(guide: Guide, place: { slug?: string; key?: string }) {
  const found = findSection(guide, place);
  if (!found) return undefined;
  const { page, section } = found;
  const { slug, key, wording, file, edit, isLive, drift } = section;
  const history = guide.edits.filter((each) => each.slug === slug && each.key === key);
  const versions = history.map((each, index) => ({
    revision: each.revision,
    summary: `${describe(each, history[index - 1])} by ${each.by}, ${showMoment(guide, each.at)}`,
    typed: asTyped(wordingIn(each)),
    isCurrent: isLive && isDeepStrictEqual(asTyped(wordingIn(each)), asTyped(wording)),
  }));
  return {
    place: { workflow: guide.workflow, slug, key },
    stamp: stampOf(page, section),
    title: page.title,
    fileTitle: page.fileTitle,
    typed: asTyped(wording),
    source: { file: fileOf(page, guide.folder.guide), pageNumber: wording.pageNumber },
    address: isLive ? addressOf(guide.workflow, { slug, heading: wording.heading }) : undefined,
    isRetired: edit?.isRetired ?? false,
    drift,
    /** The section in `guide/`, and whether travelers get it as it is there. */
    file: file && {
      typed: asTyped(file),
      isCurrent:
        isLive && isDeepStrictEqual(asTyped({ ...file, questions: wording.questions }), asTyped(wording)),
    },
    /** Newest first. */
    versions: versions.slice(-MOST_VERSIONS).reverse(),
    earlier: Math.max(versions.length - MOST_VERSIONS, 0),
  };
}
export type SectionView = NonNullable<ReturnType<typeof readSection>>;

const wordingIn = ({ over, values }: GuideEdit) => wordingOf({ ...over, ...values });

function describe(edit: GuideEdit, last?: GuideEdit): string {
  if (edit.isRetired !== (last?.isRetired ?? false)) return edit.isRetired ? 'Retired' : 'Restored';
  const before = last ? wordingIn(last) : edit.over;
  if (!before) return 'Added';
  const parts = (['heading', 'text', 'keywords', 'questions'] as const).filter(
    (part) => !isDeepStrictEqual(before[part], wordingIn(edit)[part]),
  );
  const changed = [...parts, ...(edit.page && !edit.page.order ? ['page title'] : [])];
  return changed.length > 0 ? `${capitalise(listOf(changed))} changed` : 'Kept as it was';
}
