import { price, type Wishes } from '@/lib/core/definition/catalogues';
import type { Message } from '@/lib/language/message';
import type { Mention } from '@/lib/language/readers/mention';
import { resolveDate } from '@/lib/language/resolve-date';
import { plainOf, type Word } from '@/lib/language/text';
import type { Choice } from './references';

const CEILING =
  /\b(?:under|below|beneath|less than|cheaper than|no more than|up to|max|maximum|at most|within|budget(?: of| is)?)$/;
const FLOOR = /(?<!\bno )\b(?:over|above|more than|at least|between|from)$/;
const TAKING = /\b(?:for|(?:sleep|seat|fit|take|hold|accommodate)s?|sleeping|party of|group of|family of)$/;
/** "Anything for 8000?" counts no people. */
const MOST_PEOPLE = 99;

/** The budget, headcount and dates of a question. Undefined where it has a figure that is none of them. */
export function figuresIn(
  message: Message,
  choice: Choice,
  words: readonly Word[],
  mentions: readonly Mention[],
): Wishes | undefined {
  const figures = mentions.map((mention) => {
    const before = plainOf(words.filter(({ end }) => end <= mention.start));
    const said = message.text.slice(mention.start, mention.end).toLowerCase();
    const isPointing = /^(?:the )?(?:one|first|second|third)$/.test(said) && !TAKING.test(before);
    const isCounting = mention.kind === 'number' && /\b(?:these|those|the|first|last|top)$/.test(before);
    return isPointing || isCounting ? {} : figureOf(message, choice, mention, before);
  });
  return figures.includes(undefined) ? undefined : Object.assign({}, ...figures);
}

function figureOf({ today }: Message, choice: Choice, mention: Mention, before: string): Wishes | undefined {
  switch (mention.kind) {
    case 'headcount':
      return { people: mention.value };
    case 'money':
      return FLOOR.test(before) ? undefined : { budget: price.safeParse(mention.value).data };
    case 'number': {
      const { value } = mention;
      if (!CEILING.test(before) && value <= MOST_PEOPLE)
        return TAKING.test(before) ? { people: value } : undefined;
      const currency = [...choice.catalogue.options.values()].find((each) => each.price)?.price?.currency;
      return currency && (CEILING.test(before) || before.endsWith('for'))
        ? { budget: { amount: value, currency } }
        : undefined;
    }
    case 'date': {
      const from = resolveDate(mention.parts, { today });
      const until = mention.until && from && resolveDate(mention.until.parts, { today: from });
      return from ? { from, until: until || from } : undefined;
    }
    case 'duration':
      // "A night" only says what the price is for, and "our two nights" what is known already.
      return mention.days === 1 || /\b(?:the|our|my)$/.test(before) ? {} : undefined;
    case 'proper':
      return {};
    default:
      return undefined;
  }
}
