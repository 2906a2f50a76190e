import { z } from 'zod';
import type { Result } from '@/lib/core/base/refusal';
import { describeAnswer } from './answers';
import { type Guide, saveChange, showMoment } from './guide';
import { pageOf } from './paging';
import { gapIds } from './questions';
import { asTyped } from './typed';
import { findUpload, pageOfFile, stampOfUpload } from './uploads';

export async function readDrafts(guide: Guide, page: number) {
  const { guideDrafts } = guide.call.store;
  const { items, ...paging } = pageOf(await guideDrafts.answers(guide.workflow), page);
  const answers = await Promise.all(items.map((drafted) => describeAnswer(guide, drafted)));
  const uploads = (await guideDrafts.uploads(guide.workflow)).map(({ id, file, by, at }) => ({
    id,
    file,
    origin: `Uploaded by ${by}, ${showMoment(guide, at)}`,
  }));
  return { uploads, answers: answers.flatMap((answer) => answer ?? []), ...paging };
}
export type DraftsView = Awaited<ReturnType<typeof readDrafts>>;

export async function readUpload(guide: Guide, id: number | undefined, page: number) {
  const found = await findUpload(guide, id);
  if (!found) return undefined;
  const { upload, sections } = found;
  const old = pageOfFile(guide, upload);
  const kept = sections.filter(({ isDropped }) => !isDropped);
  const headings = new Set(kept.map(({ wording }) => wording.heading));
  const { items, ...paging } = pageOf(sections, page);
  return {
    id: upload.id,
    file: upload.file,
    title: upload.title,
    stamp: stampOfUpload(sections),
    kept: kept.length,
    dropped: sections.length - kept.length,
    /** The page that it can replace, and how many of that one's sections would be retired. */
    old: old && {
      slug: old.slug,
      title: old.title,
      leaving: old.sections.filter(({ isLive, wording }) => isLive && !headings.has(wording.heading)).length,
    },
    sections: items.map(({ place, revision, isDropped, wording }) => ({
      place,
      revision,
      isDropped,
      pageNumber: wording.pageNumber,
      typed: asTyped(wording),
    })),
    ...paging,
  };
}
export type UploadView = NonNullable<Awaited<ReturnType<typeof readUpload>>>;

export const discarding = z.object({
  workflow: z.string(),
  gaps: gapIds.optional(),
  answer: z.int().optional(),
  upload: z.int().optional(),
});
export type Discarding = z.infer<typeof discarding>;

/** Takes questions or a draft off their list, and leaves the guide as it is. */
export const discard = (guide: Guide, settles: Discarding): Promise<Result<undefined>> =>
  saveChange(guide, [], settles);
