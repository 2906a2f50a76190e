import { z } from 'zod';
import type { Upload, UploadSection } from '@/db/guide-drafts';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { type EditedPage, freeName, type GuideEdit, type Wording } from '@/lib/guide/edits';
import { fileOf } from '@/lib/guide/live-pages';
import { slugOf } from '@/lib/guide/reading/names';
import { shortDigestOf } from '@/lib/store/identifiers';
import { editOf, type Guide, lastEditOf, saveChange } from './guide';
import { freeSlug, isSameName } from './names';
import { readTitle, readWording, typedSection } from './typed';

const GONE = refused('not-found', 'That upload has been published or discarded meanwhile.');

export async function findUpload({ call, workflow }: Guide, id: number | undefined) {
  const upload = (await call.store.guideDrafts.uploads(workflow)).find((each) => each.id === id);
  return upload && { upload, sections: await call.store.guideDrafts.sectionsOf(upload.id) };
}

/** The page that was last read from a file of this name. */
export const pageOfFile = (guide: Guide, { file }: Upload) =>
  guide.pages.findLast(
    (page) => fileOf(page, guide.folder.guide)?.split('/').at(-1)?.toLowerCase() === file.toLowerCase(),
  );

export const stampOfUpload = (sections: UploadSection[]) =>
  shortDigestOf(sections.map(({ revision }) => revision).join());

export const mending = z.object({
  workflow: z.string(),
  upload: z.int(),
  place: z.int(),
  /** That of the draft section which the admin saw. */
  revision: z.int(),
  typed: typedSection.optional(),
  isDropped: z.boolean(),
});
export type Mending = z.infer<typeof mending>;

export async function mendUpload(
  guide: Guide,
  { upload, place, revision, typed, isDropped }: Mending,
): Promise<Result<undefined>> {
  const section = (await findUpload(guide, upload))?.sections[place];
  if (!section) return GONE;
  const wording = typed ? readWording(typed, section.wording) : ok(section.wording);
  if (!wording.ok) return wording;
  const mended = { upload, place, revision: revision + 1, wording: wording.value, isDropped };
  if (!(await guide.call.store.guideDrafts.mend(mended)))
    return refused(
      'stale',
      'Someone has changed this section meanwhile, so nothing was saved. Cancel to see their change.',
    );
  guide.call.conversations.feed.announceChange();
  return ok(undefined);
}

export const publishing = z.object({
  workflow: z.string(),
  upload: z.int(),
  /** Of the draft as the admin saw it. */
  stamp: z.string(),
  title: z.string(),
  /** The slug of the page that it takes the place of. */
  replaces: z.string().optional(),
});
export type Publishing = z.infer<typeof publishing>;

/** Returns its page's slug. */
export async function publishUpload(guide: Guide, given: Publishing): Promise<Result<string>> {
  const found = await findUpload(guide, given.upload);
  if (!found) return GONE;
  const { upload, sections } = found;
  if (given.stamp !== stampOfUpload(sections))
    return refused(
      'stale',
      'Someone has changed this draft meanwhile, so nothing was published. Look at it again.',
    );
  const wordings = sections.flatMap(({ wording, isDropped }) => (isDropped ? [] : wording));
  if (wordings.length === 0)
    return refused('invalid-value', 'Every section is dropped, so there is nothing to publish.');
  const headings = new Set<string>();
  const twin = wordings.find(({ heading }) => headings.has(heading) || !headings.add(heading));
  if (twin)
    return refused('invalid-value', `Two sections are headed “${twin.heading}”. Change one, or drop it.`);

  const title = readTitle(given.title);
  if (!title.ok) return title;
  const old = guide.pages.find(({ slug }) => slug === given.replaces);
  if (given.replaces !== undefined && !old)
    return refused('not-found', 'The page to replace is no longer in the guide.');
  const isRival = (page: EditedPage) =>
    page !== old && isSameName(page.title, title.value) && page.sections.some(({ isLive }) => isLive);
  if (guide.pages.some(isRival))
    return refused(
      'invalid-value',
      `Another page is called “${title.value}”. Give this one a different title.`,
    );

  const page = {
    slug: old?.slug ?? freeSlug(guide, slugOf(upload.file)),
    title: title.value,
    sections: old?.sections ?? [],
  };
  const edits = replacing(guide, page, wordings);
  const order = edits.flatMap(({ key, isRetired }) => (isRetired ? [] : key));
  const whole = { title: title.value === old?.fileTitle ? undefined : title.value, file: upload.file, order };
  const saved = await saveChange(
    guide,
    edits.map((edit, index) => (index === 0 ? { ...edit, page: whole } : edit)),
    { upload: upload.id },
  );
  return saved.ok ? ok(page.slug) : saved;
}

/** A section whose heading stays keeps its history, questions and keywords. The page's others are retired. */
function replacing(
  guide: Guide,
  page: Pick<EditedPage, 'slug' | 'title' | 'sections'>,
  wordings: Wording[],
): GuideEdit[] {
  const liveLast = page.sections.toSorted((a, b) => Number(a.isLive) - Number(b.isLive));
  const byHeading = new Map(liveLast.map((section) => [section.wording.heading, section]));
  const keys = new Set([...page.sections.map(({ key }) => key), ...lastEditOf(guide, page.slug).keys()]);
  const kept = wordings.map((wording) => {
    const old = byHeading.get(wording.heading);
    const key = old?.key ?? freeName(wording.heading, keys);
    keys.add(key);
    const questions = [...new Set([...(old?.wording.questions ?? []), ...wording.questions])];
    const keywords = wording.keywords || (old?.wording.keywords ?? '');
    return editOf(guide, page, old ?? { key }, { ...wording, keywords, questions });
  });
  const staying = new Set(kept.map(({ key }) => key));
  const left = page.sections.filter(({ key, isLive }) => isLive && !staying.has(key));
  return [
    ...kept,
    ...left.map((section) => ({ ...editOf(guide, page, section, section.wording), isRetired: true })),
  ];
}
