import { type Clause, contentWords } from './clauses';
import { REQUESTING } from './common-words';
import { oneOf, plainOf, type Span } from './text';

export const REMOVING =
  'cancel|drop(?! (?:us|me|off))|remove|take (?:off|out)|scrap|scratch|skip|ditch|cut(?= the)|wipe|strike|call(?:ed)? off|decided against|axe|bin|forgo|forget|lose|rule out|cross (?:off|out)|leave out';
const NEGATOR = oneOf(
  String.raw`\bnot\b(?! (?:sure|only|certain))|\bno\b(?! (?:problem|worries|idea|more than|sorry|wait|actually|please|thanks?|\w+ing ))`,
  String.raw`\b(?:dont|doesnt|wont|cant|cannot|wouldnt|couldnt|shouldnt|neednt|isnt|arent|hasnt|havent|didnt)\b(?! (?:mind|wait|forget|care(?! (?:about|for))))`,
  String.raw`\b(?:never(?! mind(?! (?:the|about|my|our|that)\b))|nowhere|nothing|none of|neither|nor|without|except|any(?:thing|where) but|instead of|rather(?: \w+){0,4} than)\b`,
  String.raw`\b(?:${REMOVING}|avoid|hates?|dislikes?|too \w+ (?:for|to)|(?:is|are|am|im) (?:past|done with))\b`,
  String.raw`\b(?:switch|change|swap|move)(?: \w+)? from\b(?!.*\bto\b)|\bswap\b(?!.*\b(?:for|to)\b)`,
);
const DOUBLE_NEGATIVE = new RegExp(
  String.raw`\b(?:dont|not|never|cant|couldnt|wont)(?: \w+){0,2}? (?:${REMOVING}|without|move|change)\b|\b(?:dont|not|cant|cannot|no|nothing)(?: \w+){0,4}? (?:over|above|more than|exceed)\b|\b(?:cant|cannot|not|wont|dont) (?:\w+ ){0,4}(?:until|till)\b|\bcant (?:\w+ ){1,4}before\b`,
);
const DENIED_AFTERWARDS = oneOf(
  '^(?:it )?(?:(?:is|are|will|would) )?(?:not|no longer|isnt|arent|wont be)(?: be| really)?(?:$| (?:needed|necessary|required|important|wanted|for (?:us|me)|essential|possible|an option|our|my|good|happening))',
  String.raw`^(?:is |are |s )?(?:definitely |now )?(?:unnecessary|impossible|no good|of no use|ruled out|(?:been )?called off|(?:out|off|no)(?: too| now| the \w+)?$|an? (?:\w+ )?(?:no|pass)\b)`,

  String.raw`^(?:doesnt|wont|wouldnt|(?:does|will|would) not) (?:really )?(?:work|matter|suit|appeal|do)|^(?:we|i) (?:dont|do not|wont|will not|cant|cannot)(?: (?:want|need|like|manage|make)\b|$)`,
);

/** With these, what comes after "from" is the old value. */
const CHANGING = /\b(?:chang|mov|switch|gone|grown|dropped|up\b|down\b)/;

/** Whether the clause rules out the words at `span`: "not Friday", "drop the parking", "a pool isn't needed". */
export function isNegated(clauses: readonly Clause[], clause: Clause, span: Span): boolean {
  if (DENIED_AFTERWARDS.test(plainOf(clause.words.filter(({ start }) => start >= span.end)))) return true;

  // "From the 12th to the 13th" is a range, which its reader has taken whole.
  const isRange = clause.mentions.some(
    (mention) => mention === span && mention.kind === 'date' && mention.until,
  );
  const before = plainOf(clause.words.filter(({ end }) => end <= span.start));
  if (!isRange && /\bfrom(?: the)?$/.test(before) && CHANGING.test(clause.plain)) {
    const [replaced, other] = [span, ...clause.mentions.filter((mention) => mention !== span)];
    if (other && 'kind' in replaced && replaced.kind !== 'proper' && /\bto\b/.test(clause.plain)) return true;
  }
  // A new subject ends the reach of a "no": "no we arrive Friday". It doesn't after "don't think".
  const ownClause =
    (isRange ? before.replace(/ from$/, '') : before)
      .split(
        /(?<!think |n(?:or|either) \w+ )\b(?=(?:we|were|well|wed|i|im|id|its|he|hes|she|shes|(?<!(?:cant|not|wont) )make|just)\b)|(?<=^no )(?=keep|leave|dont|(?:the|my|our) )/,
      )
      .at(-1) ?? '';
  const isInterjection =
    /\bno(?: \w+ing(?: on)?)?$/.test(ownClause.trim()) &&
    clause.plain.startsWith('no ') &&
    clause.mentions.some(({ start }) => start === span.start);
  if (NEGATOR.test(ownClause.replace(DOUBLE_NEGATIVE, '')) && !isInterjection) return true;

  // "We don't need a pool and parking": the list runs on.
  const previous = clauses[clauses.indexOf(clause) - 1];
  const isListEntry =
    clause.continues &&
    clause.words.length <= 3 &&
    !REQUESTING.has(clause.words[0]?.text ?? '') &&
    contentWords(clause, [span]).length === 0;
  return (
    isListEntry &&
    previous !== undefined &&
    isNegated(clauses, previous, { start: previous.end, end: previous.end })
  );
}
