import type { Workflow } from '@/lib/core/definition/workflow';
import { NEGATIONS, words } from './common-words';
import { findPhrases, fold, type Word, wordsOf } from './text';

/** One of the things that a note or a text answer says. */
export interface Part {
  text: string;
  /** What joins it to the part before: ", " or " and ". */
  joint: string;
  /** The words that it shares with the part before, as "sesame" does in "allergic to nuts and sesame". Undefined where that can't be told. */
  lead?: string;
}

const JOINT = /((?:[,;]|\.(?= )) *(?:(?:and|or|but) )?| (?:and|&|or|but|with) )/i;
const SUBJECTS = words('i im ive id we were weve wed he hes she shes they theyre my our');
const BEING = words('am is are im were hes shes theyre isnt arent');
const VERBS = new Set([
  ...BEING,
  ...words(`
    have has need needs want wants like likes love loves hate hates prefer prefers avoid avoids eat eats drink drinks
    use uses take takes enjoy enjoys dislike dislikes do does dont doesnt can cant cannot will wont would must
    always never usually
  `),
]);
const LINKS = words('to of for no not');

const wordsIn = (text: string) => wordsOf(fold(text));

/** Where a text has the terms of a workflow's fields, such as "vegan" or "allergic to". */
export function termsIn({ fields }: Workflow, text: string) {
  return findPhrases(
    wordsIn(text),
    [...fields.values()].flatMap(({ terms }) => terms ?? []),
  );
}

/** A part in words that can stand alone. */
export const inFull = ({ lead = '', text }: Part) => lead + text;

export function splitIntoParts(workflow: Workflow, whole: string): Part[] {
  const pieces = whole.trim().replace(/\.$/, '').split(JOINT);
  const parts: Part[] = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const part = { text: pieces[index]?.trim() ?? '', joint: pieces[index - 1] ?? '' };
    const previous = parts.at(-1);
    const isListed = pieces.slice(index - 1).some((piece) => /^,? (?:and|or|&) $/i.test(piece));
    if (part.text) parts.push({ ...part, lead: previous ? leadOf(workflow, part, previous, isListed) : '' });
  }
  return parts;
}

function leadOf(workflow: Workflow, { text, joint }: Part, previous: Part, isListed: boolean) {
  const own = wordsIn(text).map((word) => word.text);
  const [first = ''] = own;
  const hasOwnSubject = SUBJECTS.has(first) || (!VERBS.has(first) && own.some((word) => VERBS.has(word)));
  if (/[.;]/.test(joint) || hasOwnSubject || first === 'no') return '';
  if (previous.lead === undefined) return undefined;

  const before = inFull(previous);
  const earlier = wordsIn(before);
  const upTo = (word: Word | undefined) => (word ? `${before.slice(0, word.end)} ` : '');
  const hasSubject = SUBJECTS.has(earlier[0]?.text ?? '');
  const verb = earlier.find((word) => VERBS.has(word.text));
  if (VERBS.has(first)) {
    if (verb) return before.slice(0, verb.start) || (hasSubject ? before.replace(/['’ ].*/s, ' ') : '');
    return earlier.length > 2 || hasSubject ? undefined : '';
  }

  const isTerm = termsIn(workflow, text).length > 0;
  const last = earlier.findLast((word) => VERBS.has(word.text) || (!isTerm && LINKS.has(word.text)));
  if (!last) return hasSubject || (!isTerm && earlier.length > 2) ? undefined : '';
  // "I'm not vegan, allergic to nuts" must not leave "I'm not allergic to nuts".
  const isDenied = earlier.some((word) => NEGATIONS.has(word.text));
  if (isDenied && (isTerm ? !/\bor\b/i.test(joint) : !isListed)) return undefined;
  if (isTerm && BEING.has(last.text)) return upTo(last);
  return isListed && !/but|with/i.test(joint) ? upTo(last) : undefined;
}
