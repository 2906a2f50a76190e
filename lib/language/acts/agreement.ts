import { answerOf } from '@/lib/core/definition/workflow';
import type { Json } from '@/lib/core/json';
import { informs } from '@/lib/language/clauses';
import {
  answerIn,
  type Finding,
  fieldsOf,
  type Message,
  operationsOf,
  quoteOf,
} from '@/lib/language/message';
import { agreementIn } from './stance';

/** What a "yes" or "no" does to the question that it answers. `found` is what the rest of the message said. */
export function readAgreement(message: Message, found: readonly Finding[]): Finding[] {
  const { answering, clauses, wanted } = message;
  // Of several questions, a yes or no answers the one that takes it.
  const asked = wanted.find(({ kind }) => kind === 'boolean') ?? message.asked;
  const hasProposal = answering?.proposal !== undefined;
  const clause = clauses
    .slice(0, 2)
    .find((each) => informs(each) && agreementIn(each, hasProposal && clauses.length === 1) !== undefined);
  if (!clause || !answering || (asked && fieldsOf(found).includes(asked.address))) return [];
  const agrees = agreementIn(clause, hasProposal);
  const quote = quoteOf(message, clause);

  // In "no, we're four", "no camps" and "confirmed, we're four", the first word is about something else.
  const corrects = fieldsOf(found).some((field) => answerOf(message.answers, field) !== undefined);
  const hasObject = /^no (?!thanks|thank|need|we|were|i|im|its|thats|not)/.test(clause.plain);
  if (!agrees && (corrects || hasObject)) return [];

  if (/^confirm/.test(clause.plain) && found.length > 0) return [];

  if (answering.flagId) {
    const resolution = agrees ? 'accept' : 'keep';
    const isSettled = operationsOf(found).some(({ type }) => type === 'resolve-flag');
    return isSettled || clause.hedged
      ? []
      : [{ clause, operation: { type: 'resolve-flag', flagId: answering.flagId, resolution, quote } }];
  }
  if (answering.item)
    return agrees
      ? [{ clause, operation: { type: 'decide', item: answering.item, decision: 'done', quote } }]
      : [];
  if (!asked) return [];
  const answer = (value: Json) => [answerIn(clause, asked, { value, quote })];
  if (asked.kind === 'boolean') return answer(agrees === true);
  if (answering.proposal !== undefined) {
    return agrees
      ? answer(answering.proposal)
      : [{ clause, operation: { type: 'retract', field: asked.address, quote } }];
  }
  const [only, other] = answering.options ?? [];
  return agrees && only && !other ? answer(only) : [];
}
