import { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { freeName } from '@/lib/guide/edits';
import { anchorOf } from '@/lib/guide/places';
import { editOf, type Guide, lastEditOf, saveChange } from './guide';
import { checkHeading, freeSlug, isSameName } from './names';
import { gapIds } from './questions';
import { readTitle, readWording, typedSection } from './typed';

export const newSection = z.object({
  workflow: z.string(),
  /** Of a page that there is, or of a new one. */
  title: z.string(),
  typed: typedSection,
  /** The unanswered questions, or the drafted answer, that it was written from. */
  gaps: gapIds.optional(),
  answer: z.int().optional(),
});
export type NewSection = z.infer<typeof newSection>;

/** Returns where it is. */
export async function addSection(
  guide: Guide,
  { typed, gaps, answer, ...given }: NewSection,
): Promise<Result<{ slug: string; key: string }>> {
  const title = readTitle(given.title);
  if (!title.ok) return title;
  const wording = readWording(typed);
  if (!wording.ok) return wording;
  if (answer && !(await guide.call.store.guideDrafts.answers(guide.workflow)).some(({ id }) => id === answer))
    return refused(
      'not-found',
      'That draft has been published, discarded or erased meanwhile, so nothing was saved.',
    );

  const { heading } = wording.value;
  const existing = guide.pages.find((page) => isSameName(page.title, title.value));
  const clash = existing && checkHeading(existing, heading);
  if (clash) return clash;
  const page = existing ?? { slug: freeSlug(guide, anchorOf(title.value)), title: title.value };
  const keys = [...(existing?.sections ?? []).map(({ key }) => key), ...lastEditOf(guide, page.slug).keys()];
  const key = freeName(heading, new Set(keys));
  const edit = {
    ...editOf(guide, page, { key }, wording.value),
    page: existing ? null : { title: page.title },
  };
  const saved = await saveChange(guide, [edit], { gaps, answer });
  return saved.ok ? ok({ slug: page.slug, key }) : saved;
}
