import { type EditedPage, editedPages, type GuideEdit, livePassagesOf } from './edits';
import type { GuidePage } from './pages';

/** The upload, or the file of `guide/`, that a page was read from. */
export const fileOf = (page: EditedPage, files: readonly GuidePage[]) =>
  page.edit.file ?? files.find(({ slug }) => slug === page.slug)?.file;

/** The pages as travelers read them. One whose sections are all retired is not among them. */
export function livePages(files: readonly GuidePage[], edits: readonly GuideEdit[]) {
  const given = files.flatMap(({ passages }) => passages);
  return editedPages(given, edits).flatMap((page) => {
    const passages = livePassagesOf(page);
    return passages.length > 0
      ? { slug: page.slug, title: page.title, file: fileOf(page, files), passages }
      : [];
  });
}
