import { type Clause, contentWords } from './clauses';
import type { Span } from './text';

const NEGATOR =
  /\b(?:not(?! (?:sure|only|certain))|no(?! (?:problem|worries|idea|more than|sorry|wait|actually|please|thanks?|\w+ing ))|never(?! mind (?!the|about|my|our|that))|nowhere|none of|too \w+ for|neither|nor|without|except|any(?:thing|where) but|(?:switch|change|swap|move)(?: \w+)? from(?!.*\bto\b)|swap(?!.*\b(?:for|to)\b)|instead of|rather than|(?:dont|doesnt|wont|cant|cannot|wouldnt|isnt|arent|havent|didnt)(?! (?:mind|wait|forget|care))|cancel|drop(?! (?:us|me|off))|remove|scrap|skip|(?<!dont )forget|lose|avoid|hates?|dislikes?|nothing)\b/;
const DOUBLE_NEGATIVE =
  /\b(?:dont|not|never|cant)(?: \w+){0,2}? (?:cancel|drop|remove|scrap|skip|forget|lose|without|move|change)\b/;
const DENIED_AFTERWARDS =
  /^(?:(?:is|are|will|would) )?(?:not|no longer|isnt|arent|wont be) (?:be )?(?:needed|necessary|required|important|wanted|for us|essential)|^(?:is |are )?(?:unnecessary|out$|no$)|^(?:doesnt|wont) (?:work|matter)|^off(?: the list|$)|^(?:we|i) (?:dont|do not|wont|will not|cant|cannot)(?: (?:want|need|like|manage|make)\b|$)/;

/** With these, what comes after "from" is the old value. */
const CHANGING = /\b(?:chang|mov|switch|gone|grown|dropped|up\b|down\b)/;

/** Whether the clause rules out the words at `span`: "not Friday", "drop the parking", "a pool isn't needed". */
export function isNegated(clauses: readonly Clause[], clause: Clause, span: Span): boolean {
  const textOf = (words: Clause['words']) => words.map(({ text }) => text).join(' ');
  if (DENIED_AFTERWARDS.test(textOf(clause.words.filter(({ start }) => start >= span.end)))) return true;

  // "From the 12th to the 13th" is a range, which its reader has taken whole.
  const isRange = clause.mentions.some(
    (mention) => mention === span && mention.kind === 'date' && mention.until,
  );
  const before = textOf(clause.words.filter(({ end }) => end <= span.start));
  if (!isRange && /\bfrom(?: the)?$/.test(before) && CHANGING.test(clause.plain)) {
    const [replaced, other] = [span, ...clause.mentions.filter((mention) => mention !== span)];
    if (other && 'kind' in replaced && replaced.kind !== 'proper' && /\bto\b/.test(clause.plain)) return true;
  }
  // A new subject ends the reach of a "no": "no we arrive Friday". It doesn't after "don't think".
  const ownClause =
    (isRange ? before.replace(/ from$/, '') : before)
      .split(
        /(?<!think |n(?:or|either) \w+ )\b(?=(?:we|were|well|wed|i|im|id|its|make|just)\b)|(?<=^no )(?=keep|leave|dont)/,
      )
      .at(-1) ?? '';
  const isInterjection =
    ownClause.trim() === 'no' && clause.mentions.some(({ start }) => start === span.start);
  if (NEGATOR.test(ownClause.replace(DOUBLE_NEGATIVE, '')) && !isInterjection) return true;

  // "We don't need a pool and parking": the list runs on.
  const previous = clauses[clauses.indexOf(clause) - 1];
  const isListEntry =
    clause.continues && clause.words.length <= 3 && contentWords(clause, [span]).length === 0;
  return (
    isListEntry &&
    previous !== undefined &&
    isNegated(clauses, previous, { start: previous.end, end: previous.end })
  );
}
