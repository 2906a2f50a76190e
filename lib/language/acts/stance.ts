import { type Clause, informs } from '@/lib/language/clauses';
import { NEGATIONS } from '@/lib/language/common-words';
import type { Message } from '@/lib/language/message';
import { plainOf } from '@/lib/language/text';

const YES =
  /^(?:(?:\w+ )?yes|yeah|yea|yep|yup|ya|yah|y|(?:for )?sure|correct|(?:definitely|absolutely|certainly|of course)(?! not)|indeed|exactly|precisely|affirmative|ndio|quite so|by all means|why not|if you (?:would|could|can)$|go for it|lets do (?:it|that)|go ahead|go on|(?:we|i|s?he|it|they|there) (?:\w+ly )?(?:do|does|will|would|have|has|did|am|is|are|can)$|all (?:done|good|sorted)$|confirm(?:ed)?$|please(?: do)?$|do$|(?:i )?think so|(?:probably|most likely|maybe|perhaps|possibly)$)\b/;
const NO =
  /^(?:no(?! (?:idea|problem|worries|preference|rush|changes?))|nope|na+h|negative|n$|not really|(?:definitely|absolutely|certainly|of course|probably) not|(?:i )?(?:dont think so|think not)|hapana|(?:we|i|s?he|it|they)(?:m|s|re)? (?:\w+n?t|(?:\w+ )?not)$(?<=nt|not)|never$|(?:im )?afraid not|not at all|neither$|thats (?:wrong|not right)|(?:(?:that|it) (?:wont be|isnt|is not)|(?:thats |its )?not) (?:needed|necessary|required)|(?:well|ill) (?:pass|manage)|(?:were|im) (?:fine|good|ok|okay)$)\b/;

const GOOD =
  'good|great|fine|ok|okay|alright|all right|right|correct|perfect(?:ly)?|excellent|wonderful|lovely|nice|fantastic|awesome|amazing|brilliant|terrific|cool|super|a (?:great|big) help|ideal|best|suitable|acceptable|doable|reasonable|satisfactory|helpful|accurate|(?:spot|bang) on|fun|interesting|sweet|deal|agreed?|approved?|confirmed';
/** Said of what was put forward: "that sounds fine", "it suits me", "I'll take it". */
const APPROVING = new RegExp(
  String.raw`\b(?:sounds?|seems?|looks?|is|are|be|thats|its|all)(?: \w+){0,3} (?:${GOOD})\b|\b(?:works?|suits?|fits?|matches|will do|would do|thatll do|should do)\b(?! trip| for (?!me|us))|` +
    String.raw`\b(?:like|love|take|want|prefer|choose|pick|accept|confirm|approve|try|do|go (?:with|for)|happy with|agree with|got|have) (?:it|that|this|those|the (?:same|sound|idea))\b|` +
    String.raw`\b(?:thats|that is|this is|it is|its) (?:just |exactly )?(?:it|the one|what (?:i|we)|the \w+ (?:i|we) (?:want|need|like))\b|\b(?:go ahead|proceed|i agree|i confirm)\b`,
);
/** Alone, these agree with a proposal. After an open question they only acknowledge. */
const ASSENT = new RegExp(`^(?:very |just |simply |all )?(?:${GOOD})\\b`);
/** Asking to go on with it accepts it. */
const GOING_ON = /\b(?:book|reserve|buy|purchase|rent|reservations?|booking)\b/;
const DISAPPROVING = /\b(?:not|dont|doesnt|wont|isnt|cant|never|wouldnt|too)\b|^(?:how|what) about/;
const ANOTHER =
  /\b(?:others?|another|else|different|alternat\w+|instead|more (?:options|choices)|any more|keep (?:looking|going|searching)|again|anything better|something better|(?:how|what) about (?:one|an?))\b/;
/** A plain yes or no. With a proposal on the table, approval counts as well. */
export function agreementIn(clause: Clause, hasProposal: boolean): boolean | undefined {
  const { plain } = clause;
  if (NO.test(plain)) return false;
  const approves =
    APPROVING.test(plain) &&
    !DISAPPROVING.test(plain) &&
    /^(?:that|thats|thatll|thatd|this|it|its|sounds?|looks?|seems?|works)\b/.test(plain);
  return YES.test(plain) || approves || (hasProposal && ASSENT.test(plain) && clause.words.length <= 3)
    ? true
    : undefined;
}

interface Stance {
  clause: Clause;
  accepts: boolean;
  /** It says yes in so many words. */
  isOutright?: boolean;
}

/** What a whole message makes of an offer. A question about it, or the wish for another, is neither yes nor no. */
export function stanceOf({ clauses }: Message): Stance | undefined {
  const telling = clauses.filter(informs);
  const [first] = telling;
  if (first && NO.test(first.plain)) return { clause: first, accepts: false };
  // "I need nothing else" asks for no alternative.
  if (
    clauses.some(({ plain, words }) => ANOTHER.test(plain) && !words.some(({ text }) => NEGATIONS.has(text)))
  )
    return undefined;
  const yes = telling.slice(0, 2).find((clause) => YES.test(clause.plain));
  if (yes) return { clause: yes, accepts: true, isOutright: true };

  const positive = telling.filter(({ plain }) => !DISAPPROVING.test(plain));
  const isAsking = ({ sentence }: Clause) =>
    clauses.some((other) => other.sentence === sentence && !informs(other));
  const clause = positive.find(
    (each) =>
      APPROVING.test(each.plain) ||
      GOING_ON.test(each.plain) ||
      // "Nice, how much is it?" has decided nothing.
      (ASSENT.test(plainOf(each.words)) && !isAsking(each) && clauses.every(informs)),
  );
  return clause && { clause, accepts: true };
}
