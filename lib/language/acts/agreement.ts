import { answerOf } from '@/lib/core/definition/workflow';
import type { Json } from '@/lib/core/json';
import { type Clause, informs } from '@/lib/language/clauses';
import {
  answerIn,
  type Finding,
  fieldsOf,
  type Message,
  operationsOf,
  quoteOf,
} from '@/lib/language/message';

const YES =
  /^(?:yes|yeah|yea|yep|yup|ya|y|sure|correct|definitely(?! not)|absolutely(?! not)|certainly(?! not)|of course(?! not)|indeed|exactly|ndio|go ahead|go on|thats (?:right|correct|it|fine)|that is (?:right|correct)|(?:that )?(?:sounds|would be) (?:good|great|lovely)|that works|(?:we|i) (?:do|will|would|have|did)$|confirm(?:ed)?$|please$|do$|(?:i )?think so|(?:probably|most likely|maybe|perhaps|possibly)$)\b/;
const NO =
  /^(?:no(?! (?:idea|problem|worries|preference|rush))|nope|nah|n$|not really|(?:definitely|absolutely|certainly|of course|probably) not|(?:i )?dont think so|hapana|(?:we|i) (?:dont|wont|do not|will not)$|thats (?:wrong|not right)|not needed|(?:were|im) (?:fine|good|ok|okay)$)\b/;
/** These agree with a proposal. After an open question they only acknowledge. */
const ASSENT = /^(?:ok|okay|fine|alright|great|perfect|good|right)(?: please| then)?$/;

export function agreementIn(clause: Clause, hasProposal: boolean): boolean | undefined {
  if (NO.test(clause.plain)) return false;
  return YES.test(clause.plain) || (hasProposal && ASSENT.test(clause.plain)) ? true : undefined;
}

/** What a "yes" or "no" does to the question that it answers. `found` is what the rest of the message said. */
export function readAgreement(message: Message, found: readonly Finding[]): Finding[] {
  const { asked, answering, clauses } = message;
  const hasProposal = answering?.proposal !== undefined;
  const clause = clauses
    .slice(0, 2)
    .find((each) => informs(each) && agreementIn(each, hasProposal && clauses.length === 1) !== undefined);
  if (!clause || !answering || (asked && fieldsOf(found).includes(asked.address))) return [];
  const agrees = agreementIn(clause, hasProposal);
  const quote = quoteOf(message, clause);

  // In "no, we're four" and "no camps", the "no" is about something else.
  const corrects = fieldsOf(found).some((field) => answerOf(message.answers, field) !== undefined);
  const hasObject = /^no (?!thanks|thank|need|we|were|i|im|its|thats|not)/.test(clause.plain);
  if (!agrees && (corrects || hasObject)) return [];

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
