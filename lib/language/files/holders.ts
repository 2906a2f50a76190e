import { listOf } from '@/lib/core/base/prose';
import { valueOnRecord } from '@/lib/core/forms/contact';
import type { Scene } from '@/lib/core/views/scene';
import { isPersonWord } from '@/lib/language/people';
import { findPhrases, fold, wordsOf } from '@/lib/language/text';
import type { Line } from './printed-lines';
import { wordsForFiles } from './read-attached';

const ROLES =
  'passenger|travell?er|guest|customer|client|patient|attendee|member|insured|(?:policy|ticket|account|card) ?holder';
const NAMING = new RegExp(
  `^(?:(?:(?:lead|main) )?(?:${ROLES})(?:s|\\(s\\))?(?: \\d)?(?: names?)?|(?:full )?names?(?: of (?:${ROLES}))?|(?:prepared|booked) for|(?:issued|billed|bill) to)$`,
);
const TITLE = /^(?:mr|mrs|ms|miss|mstr|master|dr|prof|adt|chd|adult|child)$/;
const A_NAME = /^[\p{L}\p{M}'’.,/()& -]{4,80}$/u;
const MOST_NAMED = 3;

const partsOf = (name: string) => wordsOf(fold(name)).flatMap(({ text }) => (TITLE.test(text) ? [] : text));

/** Tickets run names together, and cut them to an initial: "SMITH/JANEMS", "J Smith". */
function isSamePerson(printed: string, known: string): boolean {
  const [parts, [first = '', ...others]] = [partsOf(printed), partsOf(known)];
  const has = (name: string) =>
    parts.some((part) => part.includes(name) && (name.length > 2 || part === name));
  const surname = others.at(-1);
  if (!surname) return has(first);
  return has(surname) && (has(first) || parts.includes(first.charAt(0)));
}

function holderIn({ cells }: Line, people: string): string | undefined {
  const names = (label: string) => NAMING.test(fold(label)) || fold(label) === people;
  return cells
    .map(({ text, labels, content }) => {
      const [, numbered = '', name] = /^(\D+ \d):\s*(.+)$/.exec(text) ?? [];
      return names(numbered) ? name : labels.some(names) ? content : undefined;
    })
    .find(
      (name) =>
        name &&
        A_NAME.test(name) &&
        partsOf(name).length > 1 &&
        !/\b(?:number|no|reference|code|type|date|details|information|receipt)\b/i.test(name),
    );
}

/**
 * Whom a file names, and its lines without the parts that are about others. Names that stand together
 * share what follows them. Nobody is ruled out while a name that it could be in is still to be given.
 */
export function ownPartOf(scene: Scene, lines: Line[], message: string): { holder?: string; own?: Line[] } {
  const { workflow, state } = scene;
  const known = [...workflow.fields.values()]
    .filter(({ kind }) => kind === 'name')
    .map((field) => valueOnRecord(state, field));
  const isKnown = known.length > 0 && known.every((name) => typeof name === 'string');
  const isOwn = (name: string) => !isKnown || known.some((each) => isSamePerson(name, String(each)));

  const parts: { names: string[]; lines: Line[] }[] = [{ names: [], lines: [] }];
  for (const line of lines) {
    const name = holderIn(line, fold(workflow.people.traveler));
    const last = parts.at(-1);
    const isBegun =
      last?.names.length === 0 || last?.lines.some(({ times, amounts }) => times.length + amounts.length > 0);
    if (name && isBegun) parts.push({ names: [], lines: [] });
    if (name) parts.at(-1)?.names.push(name.replace(/\s*\(.*\)$/, ''));
    parts.at(-1)?.lines.push(line);
  }
  const named = (some: typeof parts) =>
    listOf([...new Set(some.flatMap(({ names }) => names))].slice(0, MOST_NAMED)) || undefined;
  const own = parts.filter(({ names }) => names.length === 0 || names.some(isOwn));
  // A list of names under one heading has only its first beside that heading.
  const isListed =
    isKnown &&
    lines.some(({ cells }) =>
      cells.some(({ content }) => A_NAME.test(content) && isOwn(content) && partsOf(content).length > 1),
    );
  const isDisowned = message.split(/[.!?\n]/).some((sentence) => saysItIsAnothers(scene, sentence));
  if (known.length <= 1 && isDisowned) return { holder: named(parts) };
  if (named(own) || !named(parts)) return { holder: named(own), own: own.flatMap((part) => part.lines) };
  return isListed && parts.length === 2 ? { own: lines } : { holder: named(parts) };
}

/** "This is my sister's ticket", but not "mine and my sister's tickets". */
function saysItIsAnothers({ workflow }: Scene, message: string): boolean {
  const words = wordsOf(fold(message));
  const owners = findPhrases(words, wordsForFiles(workflow)).map(({ start }) =>
    words.filter(({ end }) => end <= start).slice(-2),
  );
  const isOthers = (before: typeof words) =>
    before.some(({ text }) => ['his', 'her', 'their'].includes(text) || isPersonWord(text));
  return (
    owners.length > 0 &&
    owners.every(isOthers) &&
    !words.some(({ text }) => ['mine', 'same', 'both'].includes(text))
  );
}
