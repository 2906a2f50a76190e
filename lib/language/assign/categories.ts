import { type Clause, contentWords } from '@/lib/language/clauses';
import { ASKING, CHATTER } from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import { cuesOf, fieldsOfKind, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { covering, findPhrases, fold, type Span, type Word, wordsOf } from '@/lib/language/text';
import { wordsBefore } from './choose-field';
import { optionHits } from './option-hits';

/** Words that frame a wish without being it. */
const FRAMING =
  /^(?:kinds?|types?|sorts?|styles?|places?|spots?|mood|feel(?:ing)?|crav\w+|fancy|fond|eat(?:ing)?|serv\w+|offer\w*|speciali[sz]\w+|lines|search\w*|located|enjoy|interested|wish|preferabl[ey]|especially|delicious|tasty|decent|sounds?|today|tonight)$/;

/** A category is the words before its noun ("Thai food") or, once asked for, the words that say anything. */
export function assignCategories(message: Message, clauses: readonly Clause[]): Candidate[] {
  return fieldsOfKind(message, 'text')
    .filter(({ holds }) => holds === 'category')
    .flatMap((field) => {
      const runs = clauses.flatMap((clause) => runsIn(message, clause).map((span) => ({ clause, span })));
      const isBeforeNoun = ({ clause, span }: (typeof runs)[number]) =>
        findPhrases(clause.words, cuesOf(field)).some(
          ({ start }) =>
            start > span.start &&
            /^ (?:(?:kind|type|style)(?: of)? )?$/.test(message.text.slice(span.end, start)),
        );
      const found =
        runs.find(isBeforeNoun) ??
        (message.wanted.includes(field) && runs.length === 1 ? runs[0] : undefined);
      return found ? { ...found, field, value: quoteOf(message, found.span) } : [];
    });
}

/** The stretches of a clause that no other reader has a use for. */
function runsIn(message: Message, clause: Clause): Span[] {
  const { workflow } = message;
  const cues = [...workflow.fields.values()].flatMap((each) => findPhrases(clause.words, cuesOf(each)));
  const subject = wordsOf(fold(workflow.description ?? '')).map(({ stem }) => stem);
  const isPlace = (span: Span) =>
    /\b(?:in|near|around|at|city|search)$/.test(wordsBefore(clause, span).replace(/speciali[sz]\w+ in$/, ''));
  const mentions = clause.mentions.filter((mention) => mention.kind !== 'proper' || isPlace(mention));
  const words = contentWords({ ...clause, mentions }, [...cues, ...optionHits(message, clause)]).filter(
    ({ text, stem }) =>
      !FRAMING.test(text) && !ASKING.has(text) && !CHATTER.has(text) && !subject.includes(stem),
  );
  const runs: Word[][] = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (last && word.start - covering(...last).end === 1) last.push(word);
    else runs.push([word]);
  }
  return runs.map((run) => covering(...run)).filter((span) => !isNegated(message.clauses, clause, span));
}
