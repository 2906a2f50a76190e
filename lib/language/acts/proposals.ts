import { sameValue } from '@/lib/core/base/json';
import { answerOf } from '@/lib/core/definition/workflow';
import type { Finding } from '@/lib/language/finding';
import { answerFrom, operationsOf } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { stanceOf } from './stance';

/** Takes up, or turns down, the values that were put forward together. What the message itself gives comes first. */
export function readProposals(message: Message, found: readonly Finding[]): Finding[] {
  const { putForward = {}, proposals: fresh = {} } = message.answering ?? {};
  const given = operationsOf(found).filter((operation) => operation.type === 'answer');
  const open = [...message.workflow.fields.values()].flatMap((field) => {
    const value = putForward[field.address]?.value;
    const held = answerOf(message.answers, field.address);
    const isSettled = sameValue(value, held) || given.some((answer) => answer.field === field.address);
    // A rating describes the offer. Taking the offer makes no rule of it.
    return value === undefined || isSettled || field.holds === 'rating'
      ? []
      : { field, value, isNew: held === undefined && field.address in fresh };
  });
  const stance = open.length > 0 ? stanceOf(message) : undefined;
  if (!stance) return [];
  const { clause, accepts } = stance;
  const quote = quoteOf(message, clause);

  if (!accepts) {
    // With a change beside it, a "no" is about that change.
    const dropped = given.length > 0 ? [] : open.filter(({ isNew }) => isNew);
    return dropped.map(({ field }) => ({
      clause,
      operation: { type: 'retract', field: field.address, quote },
    }));
  }
  // "I think that works" is a polite yes.
  const firm = {
    ...clause,
    hedged: clause.hedged && !['i think', 'i guess'].some((lead) => clause.plain.startsWith(lead)),
  };
  const isCountered = given.some(({ field, value }) => field in fresh && !sameValue(fresh[field], value));
  return isCountered && !stance.isOutright
    ? []
    : open.map(({ field, value }) => answerFrom(message, { clause: firm, span: clause, field, value }));
}
