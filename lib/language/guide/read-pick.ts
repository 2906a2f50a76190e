import type { GuidePlace } from '@/lib/core/turns/events';
import { nameOfSection } from '@/lib/guide/places';
import { agreementIn } from '@/lib/language/acts/stance';
import { positionPointedAt } from '@/lib/language/assign/positions';
import type { Message } from '@/lib/language/message';
import { wordsIn } from './terms';

const plain = (text: string) => wordsIn(text.replace(/\bplease\b/i, '')).join(' ');

/** The suggested section that a whole message picks: by its name, which is what its chip sends, or by its place. */
export function pickedSection({
  guide,
  typed,
  clauses,
  asked,
  answering,
}: Message): Required<GuidePlace> | undefined {
  const suggested = guide?.suggested ?? [];
  const named = suggested.find((place) =>
    [nameOfSection(place), place.heading].map(plain).includes(plain(typed)),
  );
  const [clause, other] = clauses;
  if (named || !clause || other) return named;
  // The open question was asked last, and has the first call on a "yes" or "the second".
  const takesYes =
    !asked || !(asked.kind === 'boolean' || answering?.confirm || answering?.proposal || answering?.flagId);
  if (
    suggested.length === 1 &&
    takesYes &&
    !answering?.item &&
    clause.words.length <= 3 &&
    agreementIn(clause, false)
  )
    return suggested[0];
  const takesPlace =
    !answering?.options?.length &&
    (asked?.kind !== 'date' || /\bone\b/.test(clause.plain)) &&
    clause.words.length <= 5;
  return takesPlace ? suggested[positionPointedAt(suggested.length, clause)] : undefined;
}
