import type { Passage } from '@/lib/store/store';

/** All of a section but its page. */
export interface Wording {
  heading: string;
  text: string;
  keywords: string;
  questions: readonly string[];
  pageNumber?: number;
}

/** What an admin has set of a page as a whole. */
export interface PageEdit {
  title?: string;
  /** The name of the upload that it was read from. */
  file?: string;
  /** Its sections' keys, as that upload had them. */
  order?: string[];
}

/** One version of a section. The latest is the one in force. */
export interface GuideEdit {
  workflow: string;
  slug: string;
  /** The section's heading in the file or, for one that was added, its first. */
  key: string;
  revision: number;
  /** What differs from the file's section. The rest goes on following the file. */
  values: Partial<Wording>;
  /** The file's section at the time. */
  over: Wording | null;
  isRetired: boolean;
  /** The page's title at the time, for when its file has gone. */
  title: string;
  /** Given where it changes the page too. */
  page: PageEdit | null;
  by: string;
  at: string;
}

export interface Section {
  slug: string;
  key: string;
  wording: Wording;
  file?: Wording;
  edit?: GuideEdit;
  /** Travelers get it. */
  isLive: boolean;
  /** What has become of the file's section since it was edited. */
  drift?: 'changed' | 'gone';
}

export interface EditedPage {
  slug: string;
  title: string;
  fileTitle?: string;
  edit: PageEdit;
  /** Retired ones too. */
  sections: Section[];
}

export const editsOf = (workflow: string, edits: readonly GuideEdit[]) =>
  edits.filter((edit) => edit.workflow === workflow);

export const wordingOf = ({
  heading = '',
  text = '',
  keywords = '',
  questions = [],
  pageNumber,
}: Partial<Wording>): Wording => ({ heading, text, keywords, questions, ...(pageNumber && { pageNumber }) });

/** The files' pages with one workflow's edits laid over them, and then the pages that admins have added. */
export function editedPages(passages: readonly Passage[], edits: readonly GuideEdit[]): EditedPage[] {
  const [inFiles, edited] = [bySlug(passages), bySlug(edits)];
  return [...new Set([...inFiles.keys(), ...edited.keys()])].flatMap((slug) => {
    const page = editedPage(slug, inFiles.get(slug) ?? [], edited.get(slug) ?? []);
    return page.sections.length > 0 ? page : [];
  });
}

export const livePassagesOf = ({ slug, title, sections }: EditedPage): Passage[] =>
  sections.flatMap(({ wording, isLive }) => (isLive ? { slug, title, ...wording } : []));

export const editedPassages = (passages: readonly Passage[], edits: readonly GuideEdit[]): Passage[] =>
  edits.length === 0 ? [...passages] : editedPages(passages, edits).flatMap(livePassagesOf);

function bySlug<Item extends { slug: string }>(items: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(item.slug) ?? [];
    groups.set(item.slug, group);
    group.push(item);
  }
  return groups;
}

function editedPage(slug: string, passages: Passage[], edits: GuideEdit[]): EditedPage {
  const files = new Map(passages.map((passage) => [passage.heading, wordingOf(passage)]));
  const latest = new Map(edits.map((edit) => [edit.key, edit]));
  const edit = edits.findLast(({ page }) => page)?.page ?? {};
  const keys = new Set([...(edit.order ?? []), ...files.keys(), ...latest.keys()]);
  const uploaded = new Set(edit.order);
  const sections = [...keys].flatMap((key) => {
    const [file, last] = [files.get(key), latest.get(key)];
    return sectionOf({ slug, key, file, edit: last }, uploaded.has(key)) ?? [];
  });
  const fileTitle = passages[0]?.title;
  const title = edit.title ?? fileTitle ?? edits.at(-1)?.title ?? slug;
  return { slug, title, fileTitle, edit, sections: withDistinctHeadings(sections) };
}

/** What an upload has given doesn't go with a file that said the same. */
function sectionOf(
  given: Pick<Section, 'slug' | 'key' | 'file' | 'edit'>,
  isUploaded: boolean,
): Section | undefined {
  const { file, edit } = given;
  if (!edit) return file && { ...given, wording: file, isLive: true };
  const { values, over, isRetired } = edit;
  const section = { ...given, wording: wordingOf({ ...(file ?? over), ...values }) };
  if (file) {
    const hidden = (['text', 'keywords'] as const).filter((part) => isRetired || part in values);
    const hasChanged = hidden.some(
      (part) => file[part] !== over?.[part] && (isRetired || file[part] !== values[part]),
    );
    return { ...section, isLive: !isRetired, drift: hasChanged ? 'changed' : undefined };
  }
  if (isRetired || !over || isUploaded) return { ...section, isLive: !isRetired };
  // A text that only the file had goes with the file, whatever questions were pointed at it.
  return Object.keys(values).length > 0 ? { ...section, isLive: 'text' in values, drift: 'gone' } : undefined;
}

/** A deploy may bring a heading that an admin has given to another section. The file's keeps it. */
function withDistinctHeadings(sections: Section[]): Section[] {
  const isRenamed = ({ key, wording, isLive }: Section) => isLive && wording.heading !== key;
  const taken = new Set(sections.flatMap((each) => (each.isLive && !isRenamed(each) ? each.key : [])));
  return sections.map((section) => {
    if (!isRenamed(section)) return section;
    const heading = freeName(section.wording.heading, taken);
    taken.add(heading);
    return { ...section, wording: { ...section.wording, heading } };
  });
}

/** "Fees", then "Fees (2)". */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name} (${count})`;
  return free;
}
