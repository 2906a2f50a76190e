import { isDeepStrictEqual } from 'node:util';
import type { Settled } from '@/db/guide-edits';
import { dateIn, timeIn } from '@/lib/core/base/calendar';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { showDate } from '@/lib/core/forms/display';
import type { StaffCall } from '@/lib/desk/gate';
import type { WorkflowFolder } from '@/lib/engine/loading/load';
import {
  type EditedPage,
  editedPages,
  editsOf,
  type GuideEdit,
  type Section,
  type Wording,
} from '@/lib/guide/edits';
import { LIMITS } from '@/lib/guide/reading/limits';
import { shortDigestOf } from '@/lib/store/identifiers';

export const NO_GUIDE = refused('not-found', 'There is no such workflow.');
export const NO_SECTION = refused('not-found', 'That section is no longer in the guide.');

/** One workflow's guide as it stands, for a member of staff. */
export interface Guide {
  call: StaffCall;
  workflow: string;
  folder: WorkflowFolder;
  pages: EditedPage[];
  /** Oldest first. */
  edits: GuideEdit[];
}

export async function openGuide(call: StaffCall, workflow: string | undefined): Promise<Guide | undefined> {
  const { folders } = call.definitions;
  const folder = workflow === undefined ? folders[0] : folders.find((each) => each.workflow.id === workflow);
  if (!folder) return undefined;
  await call.store.guideEdits.catchUp();
  const edits = editsOf(folder.workflow.id, call.store.guideEdits.all);
  return { call, workflow: folder.workflow.id, folder, edits, pages: editedPages(passagesOf(folder), edits) };
}

const passagesOf = ({ guide }: WorkflowFolder) => guide.flatMap(({ passages }) => passages);

export function findSection({ pages }: Guide, { slug, key }: { slug?: string; key?: string }) {
  const page = pages.find((each) => each.slug === slug);
  const section = page?.sections.find((each) => each.key === key);
  return page && section && { page, section };
}

/** Of all that an admin sees of a section, so that a change is refused if a colleague or a deploy came between. */
export const stampOf = ({ title }: EditedPage, { edit, file }: Section) =>
  shortDigestOf(JSON.stringify([title, edit?.revision, file]));

export function showMoment({ folder, call }: Guide, at: string): string {
  const { timeZone } = folder.workflow;
  return `${showDate(dateIn(timeZone, at), dateIn(timeZone, call.conversations.now()))} at ${timeIn(timeZone, at)}`;
}

/** The next version of a section. What equals the file's is no edit. */
export function editOf(
  { call, workflow }: Guide,
  { slug, title }: Pick<EditedPage, 'slug' | 'title'>,
  { key, file, edit }: Pick<Section, 'key' | 'file' | 'edit'>,
  wording: Wording,
): GuideEdit {
  const own = Object.entries(wording).filter(
    // `entries` widens the keys to strings.
    ([part, value]) => !file || !isDeepStrictEqual(value, file[part as keyof Wording]),
  );
  return {
    workflow,
    slug,
    key,
    revision: (edit?.revision ?? 0) + 1,
    values: Object.fromEntries(own),
    over: file ?? null,
    isRetired: false,
    title,
    page: null,
    by: call.member.name,
    at: call.conversations.now(),
  };
}

/** A section that has gone from its file may have versions still, which a new one of its key has to follow. */
export const lastEditOf = ({ edits }: Guide, slug: string) =>
  new Map(edits.flatMap((edit) => (edit.slug === slug ? [[edit.key, edit] as const] : [])));

export async function saveChange(
  guide: Guide,
  edits: GuideEdit[],
  settles?: Settled,
): Promise<Result<undefined>> {
  const size = bytesOf(editedPages(passagesOf(guide.folder), [...guide.edits, ...edits]));
  if (size > LIMITS.guideMegabytes * 1e6 && size > bytesOf(guide.pages))
    return refused(
      'too-large',
      `That would take the guide’s text past its limit of ${LIMITS.guideMegabytes} MB.`,
    );
  if (!(await guide.call.store.guideEdits.save({ edits, settles })))
    return refused('stale', 'Someone has changed this meanwhile, so nothing was saved. Look at it again.');
  guide.call.conversations.feed.announceChange();
  return ok(undefined);
}

const bytesOf = (pages: EditedPage[]) =>
  pages
    .flatMap(({ sections }) => sections)
    .reduce((sum, { wording, isLive }) => sum + (isLive ? Buffer.byteLength(wording.text) : 0), 0);
