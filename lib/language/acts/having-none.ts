import type { Field } from '@/lib/core/definition/workflow';
import { noneOf } from '@/lib/core/forms/substitutes';
import type { Operation } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import { type Clause, informs } from '@/lib/language/clauses';
import { type ListReading, reading, together } from '@/lib/language/lists/writes';
import { cuesOf, type Message, quoteOf } from '@/lib/language/message';
import { findPhrases, longestOnly, plainOf, type Span } from '@/lib/language/text';

/** All that may stand before the thing's name. "I don't have my email" has one, somewhere. */
const LACKING =
  /^(?:(?:sorry|oh|no|well|actually|unfortunately|im afraid) )*(?:(?:i|we|ive|weve|im|were|theres|there is) )?(?:(?:really|actually|just|am|are) )?(?:(?:have |have got |(?<=ve )got )?no|(?:dont|do not|never) (?:\w+ly |even )?(?:have|use|do|own)|(?:havent|have not)(?: got)?|(?:have )?never (?:had|used)|not on|without)(?: an?| any)?$/;
/** And after it. With "yet" or "handy", it is only put off. */
const AFTER =
  /^(?:(?:address|account|number|at all|sorry|im afraid|unfortunately|myself|anymore|any more|here|though)(?: |$))*(?:$|(?=call|ring|phone|text|use|just|only|my|you can|please))/;

/** "I have no email", for a field that has another to stand in for it. */
export function readHavingNone(message: Message, state: State): ListReading {
  const fields = [...message.workflow.fields.values()].filter(({ substitute }) => substitute);
  return together(
    fields.flatMap((field) => {
      const [span] = message.clauses
        .filter(informs)
        .flatMap((clause) => lackIn(message, clause, field) ?? []);
      if (!span) return [];
      const quote = quoteOf(message, span);
      const none: Operation = { type: 'answer', field: noneOf(field.address), value: true, quote };
      // An answer outweighs the lack of one, so one that stands has to go, if they agree.
      const isAnswered = state.answers[field.address]?.status === 'filled';
      const removal: Operation[] = isAnswered
        ? [{ type: 'retract', field: field.address, quote, unsure: true }]
        : [];
      return reading(message.typedSpan(span), [none, ...removal]);
    }),
  );
}

function lackIn(
  { asked, answering }: Message,
  { words, start, plain, end }: Clause,
  field: Field,
): Span | undefined {
  const isAsked =
    asked?.address === field.address && !answering?.confirm && answering?.proposal === undefined;
  if (isAsked && /^(?:i |we )?(?:have |got )?none$/.test(plain)) return { start, end };
  const names = [...cuesOf(field), ...(isAsked ? ['one', 'it', 'any'] : [])];
  const name = longestOnly(findPhrases(words, names)).find(
    (span) =>
      LACKING.test(plainOf(words.filter((word) => word.end <= span.start))) &&
      AFTER.test(plainOf(words.filter((word) => word.start >= span.end))),
  );
  if (!name || /\bhave it$/.test(plain)) return undefined;
  const goesOn = words.some((word) => word.start >= name.end && /\d/.test(word.text));
  return { start, end: goesOn ? name.end : end };
}
