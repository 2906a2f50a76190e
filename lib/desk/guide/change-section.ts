import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { type EditedPage, type GuideEdit, type Section, wordingOf } from '@/lib/guide/edits';
import { editOf, findSection, type Guide, NO_SECTION, saveChange, stampOf } from './guide';
import { checkHeading, isSameName } from './names';
import { readTitle, readWording, typedSection } from './typed';

export const sectionChange = z.object({
  workflow: z.string(),
  slug: z.string(),
  key: z.string(),
  /** Of the section as the admin saw it. */
  stamp: z.string(),
  change: z.discriminatedUnion('type', [
    z.object({ type: z.literal('save'), title: z.string(), typed: typedSection }),
    z.object({ type: z.literal('go-back'), revision: z.int() }),
    z.object({ type: z.enum(['retire', 'restore', 'keep-mine', 'take-file']) }),
  ]),
});
export type SectionChange = z.infer<typeof sectionChange>;

export async function changeSection(
  guide: Guide,
  { stamp, change, ...place }: SectionChange,
): Promise<Result<undefined>> {
  const found = findSection(guide, place);
  if (!found) return NO_SECTION;
  const { page, section } = found;
  if (stamp !== stampOf(page, section))
    return refused('stale', 'This section has changed since you opened it, so nothing was saved.');
  const next = nextVersion(guide, page, section, change);
  if (!next.ok) return next;
  const edit = next.value;
  const { values = {}, isRetired = false } = section.edit ?? {};
  if (!edit.page && !section.drift && edit.isRetired === isRetired && isDeepStrictEqual(edit.values, values))
    return ok(undefined);
  const clash = edit.isRetired
    ? undefined
    : checkHeading(page, { ...edit.over, ...edit.values }.heading ?? '', section);
  return clash ?? saveChange(guide, [edit]);
}

function nextVersion(
  guide: Guide,
  page: EditedPage,
  section: Section,
  change: SectionChange['change'],
): Result<GuideEdit> {
  const { wording, file, edit: last } = section;
  const version = (next = wording, isRetired = last?.isRetired ?? false) => ({
    ...editOf(guide, page, section, next),
    isRetired,
  });
  switch (change.type) {
    case 'retire':
      return ok(version(wording, true));
    case 'restore':
      return ok(version(wording, false));
    case 'keep-mine':
      return ok(version());
    case 'take-file':
      // The questions are the desk's own, and no part of what the file says.
      return ok(file ? version({ ...file, questions: wording.questions }, false) : version(wording, true));
    case 'go-back': {
      const { slug, key } = section;
      const old = guide.edits.find(
        (each) => each.slug === slug && each.key === key && each.revision === change.revision,
      );
      return old
        ? ok(version(wordingOf({ ...old.over, ...old.values }), false))
        : refused('not-found', 'There is no such version.');
    }
    case 'save': {
      const typed = readWording(change.typed, wording);
      if (!typed.ok) return typed;
      if (change.title === page.title) return ok(version(typed.value));
      const title = readTitle(change.title);
      if (!title.ok) return title;
      if (guide.pages.some((other) => other !== page && isSameName(other.title, title.value)))
        return refused('invalid-value', `Another page is called “${title.value}”.`);
      const renamed = { ...page.edit, title: title.value === page.fileTitle ? undefined : title.value };
      return ok({ ...version(typed.value), title: title.value, page: renamed });
    }
  }
}
