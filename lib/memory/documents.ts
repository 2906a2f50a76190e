import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { type MemoryOf, ofKind } from '@/lib/core/memory/memory';
import { shortDigestOf } from '@/lib/store/identifiers';
import type { GuideIndex, Passage } from '@/lib/store/store';
import type { Change, Namespace } from './namespace';
import { GUIDE, isWithin, parsePath, parseWritablePath } from './paths';

type OwnDocument = MemoryOf<'document'>;
/** One of the guide's has no source. */
export type Document = Pick<OwnDocument, 'path' | 'text'> & Partial<Pick<OwnDocument, 'source'>>;

const LONGEST = 20_000;
const MOST_DOCUMENTS = 500;
const MOST_FOUND = 8;

export const documentIdOf = (path: string) => `document-${shortDigestOf(path)}`;
const missing = (path: string) => refused('not-found', `There is no document ${path}.`);

/** The guide's pages, read-only, and the traveler's own if given their namespace. Folders exist as long as something is in them. */
export function readableDocuments(guide: GuideIndex, workflow: string, namespace?: Namespace) {
  const own = async (words?: readonly string[]) =>
    ofKind((await namespace?.read({ kinds: ['document'], words })) ?? [], 'document');

  /** Every document at or under a path: the traveler's newest first, then the guide's. */
  async function list(given = '/'): Promise<Result<Document[]>> {
    const folder = parsePath(given);
    if (!folder.ok) return folder;
    const all = [...(await own()), ...pagesOf(await guide.passages(workflow))];
    return ok(all.filter(({ path }) => isWithin(folder.value, path)));
  }

  async function read(given: string): Promise<Result<Document>> {
    const [path, found] = [parsePath(given), await list(given)];
    if (!path.ok || !found.ok) return path.ok ? missing(given) : path;
    const document = found.value.find((each) => each.path === path.value);
    return document ? ok(document) : missing(path.value);
  }

  /** Of a guide page it gives the passages that match. */
  async function search(words: readonly string[], given = '/'): Promise<Result<Document[]>> {
    const folder = parsePath(given);
    if (!folder.ok) return folder;
    const found = [...(await own(words)), ...pagesOf(await guide.search(workflow, words, MOST_FOUND))];
    return ok(found.filter(({ path }) => isWithin(folder.value, path)).slice(0, MOST_FOUND));
  }

  return { list, read, search };
}

export function writableDocuments(namespace: Namespace) {
  /** `decide` gets the document at the path, if there is one. */
  async function change<Value>(
    given: string,
    decide: (path: string, current: OwnDocument | undefined, all: OwnDocument[]) => Result<Change<Value>>,
  ): Promise<Result<Value>> {
    const path = parseWritablePath(given);
    if (!path.ok) return path;
    return namespace.change(['document'], (memories) => {
      const all = ofKind(memories, 'document');
      return decide(
        path.value,
        all.find((each) => each.path === path.value),
        all,
      );
    });
  }

  function filed(
    path: string,
    text: string,
    previous: OwnDocument | undefined,
    others: OwnDocument[],
  ): Result<Change<OwnDocument>> {
    if (!text.trim() || text.length > LONGEST)
      return refused('invalid-value', `A document needs some text, up to ${LONGEST} characters.`);
    if (others.length >= MOST_DOCUMENTS)
      return refused('not-possible', `There can be ${MOST_DOCUMENTS} documents at most.`);
    const clash = others.find((other) => isWithin(path, other.path) || isWithin(other.path, path));
    if (clash) return refused('not-possible', `${clash.path} is in the way.`);
    const document: OwnDocument = {
      id: documentIdOf(path),
      kind: 'document',
      path,
      text,
      ...namespace.stamp(previous),
    };
    return ok({
      put: [document],
      remove: previous && previous.path !== path ? [previous.id] : [],
      value: document,
    });
  }

  const without = (all: OwnDocument[], one?: OwnDocument) => all.filter((each) => each !== one);

  return {
    write: (given: string, text: string) =>
      change(given, (path, current, all) => filed(path, text, current, without(all, current))),

    /** Replaces a passage that occurs exactly once. */
    edit: (given: string, passage: string, replacement: string) =>
      change(given, (path, current, all) => {
        if (!current) return missing(path);
        const parts = passage ? current.text.split(passage) : [''];
        return parts.length === 2
          ? filed(path, parts.join(replacement), current, without(all, current))
          : refused('invalid-value', `That passage occurs ${parts.length - 1} times, and has to occur once.`);
      }),

    move: (from: string, to: string) =>
      change(from, (path, current, all) => {
        const target = parseWritablePath(to);
        if (!current || !target.ok) return target.ok ? missing(path) : target;
        return filed(target.value, current.text, current, without(all, current));
      }),

    remove: (given: string) =>
      change(given, (path, current) =>
        current ? ok({ remove: [current.id], value: undefined }) : missing(path),
      ),
  };
}

function pagesOf(passages: readonly Passage[]): Document[] {
  return [...new Set(passages.map(({ slug }) => slug))].map((slug) => {
    const own = passages.filter((passage) => passage.slug === slug);
    const sections = own.map(({ heading, text }) => `## ${heading}\n\n${text}`);
    return { path: `${GUIDE}/${slug}.md`, text: [`# ${own[0]?.title}`, ...sections].join('\n\n') };
  });
}
