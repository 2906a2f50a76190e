import type { Json } from '@/lib/core/base/json';
import { readAgreement } from '@/lib/language/acts/agreement';
import { putsOff } from '@/lib/language/acts/decisions';
import { smallTalkIn } from '@/lib/language/acts/small-talk';
import { readAnswers } from '@/lib/language/answers';
import { fieldsOf, operationsOf } from '@/lib/language/finding';
import { type Message, parseMessage, quoteOf } from '@/lib/language/message';
import type { Asking } from './asking';
import { addressOfPart, entrySceneOf, type ListScene, twinValueOf } from './known-list';
import { type ListReading, NOTHING, reading, together } from './writes';

/** What comes before a text in "he goes to St Mary's". */
const LEAD = /^(?:he|she|they|it)(?:['’]s|['’]re| is| are| goes| go| attends?)(?: (?:to|at))? /i;

/** The reply to a question about one value of one entry, read as the reply to any other question is. */
export function readAskedValue(list: ListScene, message: Message, { entry, key = '' }: Asking): ListReading {
  const part = list.workflow.fields.get(addressOfPart(key));
  if (!entry || !part) return NOTHING;
  const { state, workflow } = list.scene;
  const field = `${entry.address}.${key}`;
  const same = message.clauses.find(
    ({ plain, mood }) => mood === 'statement' && /^(?:on |at |its )?(?:the )?same\b/.test(plain),
  );
  const earlier = twinValueOf(list, key) ?? list.entries[list.entries.indexOf(entry) - 1]?.values[key];
  if (same && earlier !== undefined)
    return reading(message.typedSpan(same), [
      { type: 'answer', field, value: earlier, quote: quoteOf(message, same) },
    ]);

  // The message may be about something else: a value of another kind, or a correction.
  const elsewhere = fieldsOf(readAnswers(message, state, message.clauses));
  if (elsewhere.some((address) => message.isCorrection || workflow.fields.get(address)?.kind !== part.kind))
    return NOTHING;
  const own = parseMessage(message.typed, {
    ...entrySceneOf(list, entry),
    answering: { field: part.address },
  });
  const clauses = own.clauses.filter(
    (clause) =>
      !putsOff(clause) && !smallTalkIn(clause, workflow.noun) && !/^(?:undo|redo)\b/.test(clause.plain),
  );
  const answers = readAnswers(own, state, clauses);
  const found = part.kind === 'boolean' ? [...answers, ...readAgreement(own, state, answers)] : answers;
  return together(
    found.flatMap((finding) =>
      operationsOf([finding]).flatMap((operation) =>
        operation.type === 'answer' && operation.field === part.address
          ? reading(own.typedSpan(finding.clause), [
              { ...operation, field, value: withoutLead(operation.value) },
            ])
          : [],
      ),
    ),
  );
}

const withoutLead = (value: Json) => (typeof value === 'string' ? value.replace(LEAD, '') : value);
