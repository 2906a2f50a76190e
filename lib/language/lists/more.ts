import { moreOf } from '@/lib/core/lists/addresses';
import type { Operation } from '@/lib/core/operations';
import { replyIn } from '@/lib/language/acts/agreement';
import { putsOff } from '@/lib/language/acts/decisions';
import { type Message, quoteOf } from '@/lib/language/message';
import { findPhrases, type Span } from '@/lib/language/text';
import type { Asking } from './asking';
import type { ListScene } from './known-list';
import type { Saying } from './read-piece';
import { isNamed } from './sayings';
import { type ListReading, NOTHING, quoteAt, reading, together } from './writes';

const ENOUGH =
  /^(?:no |nope |ok |okay )?(?:(?:thats|that is|this is|thatll be|its) (?:all|it|everyone|everybody|everything|the lot|us|enough)(?: of (?:us|them))?|(?:(?:theres|there is|there are) )?(?:no more|no others?|(?:nobody|no one|noone|nothing) (?:else|more))(?: \w+s)?|nobody|no one|none|nothing|(?:(?:im|were|all) )?(?:done|finished)|(?:just|only) (?:those|these|them|that|the|us)(?: (?:one|two|three|four))?)(?: for now| thanks| thank you| i think)*$/;
const GIVING_UP =
  /^(?:never ?mind|forget (?:it|that|about it)|cancel(?: that| it)?|scrap that|leave it|skip(?: it| that| this)?|not now|no need)$/;
const ANOTHER =
  /^(?:yes |yeah |please )?(?:(?:theres|there is|add|i have|ive got) )?(?:one more|another(?: one)?|(?:a few |two |some )?more)(?: please)?$/;

/** A yes, a no or a "that's all", where the question is for entries or the message has just given some. */
export function readMore(list: ListScene, message: Message, asking: Asking, hasAdded: boolean): ListReading {
  const { address, required } = list.field;
  const { entry, wants } = asking;
  const says = (span: Span, ...operations: Operation[]) =>
    reading(
      message.typedSpan(span),
      operations.map((each) => ({ ...each, quote: quoteOf(message, span) })),
    );
  const more = (value: boolean): Operation => ({ type: 'answer', field: moreOf(address), value });
  const saying = (pattern: RegExp) =>
    message.clauses.find(({ plain, mood }) => mood === 'statement' && pattern.test(plain));

  const later = message.clauses.find(putsOff);
  const givesUp = saying(GIVING_UP);
  if (entry && !required) {
    if (later) return says(later, { type: 'put-off', target: address });
    if (givesUp && !givesUp.plain.startsWith('skip'))
      return says(givesUp, { type: 'retract', field: entry.address }, more(false));
  }
  if (wants !== 'entries' && !hasAdded) return NOTHING;
  const reply = wants === 'entries' ? replyIn(message) : undefined;
  const isOnlyReply = reply && reply.clause.words.length <= 4 && reply.clause.mentions.length === 0;
  const end =
    saying(ENOUGH) ??
    (wants === 'entries' && (!required || list.entries.length > 0) ? (givesUp ?? later) : undefined);
  if (end) return together([says(end, more(false)), isOnlyReply ? says(reply.clause) : NOTHING]);
  if (hasAdded) return isOnlyReply ? says(reply.clause, ...(reply.agrees ? [] : [more(false)])) : NOTHING;
  const another = saying(ANOTHER);
  if (another) return says(another, more(true));
  // In "no, Tom is 10", the no is to something else.
  const isAlone = message.clauses.every((clause) => clause === reply?.clause || clause.mentions.length === 0);
  return isOnlyReply && (reply.agrees || isAlone) ? says(reply.clause, more(reply.agrees)) : NOTHING;
}

const OPENING =
  /\b(?:add|adding|give you|send you|tell you|enter|list|put in|another|a second|an extra|one more)\b/;
const NOT_OPENING =
  /\b(?:if|dont|not|no|never|later|wont|cant|instead|do (?:i|we|you)|why|how|what|where|when|should)\b/;

/** "Add a guest" and "can I give you the names?" open a list, which is the only way into one that is never asked for. */
export function readOpening(list: ListScene, typed: string, sayings: Saying[]): ListReading {
  const {
    address,
    label,
    list: { noun, max },
  } = list.field;
  const saying = sayings.find((each) => {
    const { words, plain } = each.piece;
    const isAbout = each.namesList || findPhrases(words, [noun]).length > 0;
    const rest = [...each.name, ...each.strange].filter(
      ({ text }) =>
        !/^(?:give|send|tell|enter|everyone|everybody|second|individually|separately|possible|way|some|few)$/.test(
          text,
        ),
    );
    // "One more guest" is a bigger party, unless the guests are being named.
    const isCount =
      list.field.list.countedBy &&
      list.entries.length === 0 &&
      /\b(?:more|extra|another)\b/.test(plain) &&
      !/\badd\b/.test(plain);
    return (
      isAbout &&
      OPENING.test(plain) &&
      !NOT_OPENING.test(plain) &&
      rest.length === 0 &&
      !isCount &&
      (each.values.length === 0 ||
        /\bone more\b/.test(plain) ||
        (list.of === 'values' && !isNamed(list, each)))
    );
  });
  if (!saying) return NOTHING;
  if (list.entries.length >= max)
    return reading(saying, [], `“${label}” is full: it can have at most ${max}.`);
  return reading(saying, [
    { type: 'answer', field: moreOf(address), value: true, quote: quoteAt(typed, saying) },
  ]);
}
