import { onceEach } from '@/lib/core/base/once-each';
import { tellsOfPast, type Workflow } from '@/lib/core/definition/workflow';
import type { Operation } from '@/lib/core/operations';
import { actionsOf } from '@/lib/core/requests/actions';
import { agreedInputs } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { cached, fold, wordsOf } from '@/lib/language/text';
import { EMERGENCY, MISHAP, SUPPLIERS, troubleWith } from './trouble-patterns';
import { weighTrouble } from './trouble-signs';

/** Another occasion, a fear, or someone else's story. */
const BESIDE_THE_POINT =
  /\b(?:last (?:time|year|month|summer|trip|visit)|(?:years?|months?|weeks) ago|in (?:19|20)\d\d|previous(?:ly)?|once(?! again)|used to|i (?:heard|read)|reviews?|(?:worried|afraid|scared) (?:that|about|of|the|we)|hope|make sure|in case|dont want|(?:rather|like) not|avoid|usually|often|sometimes|what happens|(?:when|unless) (?:a|the))\b/;
const OVER =
  /(?<!\b(?:not|isnt|arent) )\b(?:(?:here|arrived|sorted|fine|ok|okay|resolved) now|all (?:good|sorted|fine)|no (?:problem|worries)|never ?mind|found (?:him|her|them)|(?:thats|which is|its) (?:fine|ok|okay))\b/;
const ASKING =
  /^(?:what|whats|how|when|who|which|is|are|was|do|does|did|will|would|should|(?:can|could) (?:i|we))\b/;

const ORDERING = /\b(?:need|want|book|add|arrange|put|cancel|remove|drop|after all|instead)\b/;

const patternFor = cached(troubleWith);

/**
 * "Our driver hasn't shown up." The whole message goes to the team as urgent. Its story is `spent`,
 * so that "since 7:30" changes no landing time.
 */
export function readTroubleReport(
  message: Message,
  state: State,
  offer?: string,
): { found: Finding[]; spent: Clause[] } {
  const { workflow, clauses, asked } = message;
  const names = [...workflow.actions.values()].flatMap(({ title, recipient }) =>
    [title, recipient].flatMap(lastWordOf),
  );
  const who = [SUPPLIERS, ...names].join('|');
  const hasSent = hasSentAnything(workflow, state);
  // An account of a loss is full of things that went wrong, and none of them is ours to mend.
  const isAccount = tellsOfPast(workflow);
  const kinds = [
    EMERGENCY,
    ...(isAccount ? [] : [MISHAP]),
    ...(isAccount && !hasSent ? [] : [patternFor(who)]),
  ];
  const reports = clauses.filter(
    (clause) => kinds.some((kind) => kind.test(clause.plain)) && isMeant(clauses, clause),
  );
  const [clause] = reports;
  if (!clause) return { found: [], spent: [] };

  const namesSupplier = new RegExp(String.raw`\b(?:${who}|his|her|their)s?\b`);
  const givesMore = (each: Clause) =>
    each.mentions.some(({ kind }) =>
      kind === 'email' || kind === 'phone'
        ? !namesSupplier.test(each.plain)
        : ['date', 'headcount'].includes(kind) && reports.every(({ sentence }) => sentence !== each.sentence),
    ) || /^(?:my name|this is \w+ \w+$)/.test(each.plain);
  // The story may be just what the form is asking for.
  const isAnswer = !hasSent && (isAccount || (asked?.kind === 'text' && !asked.terms));
  return {
    found: [{ clause, operation: reportOf(message, clause, offer) }],
    spent: isAnswer ? [] : clauses.filter((each) => !givesMore(each)),
  };
}

/** Looser signs will do where a message has given nothing, or only an option that it names in passing: "our cottage is leaking". */
export function readSignsOfTrouble(
  message: Message,
  state: State,
  given: readonly Operation[],
): { report?: Operation; isPossible?: boolean } {
  const { workflow, clauses, asked } = message;
  const isOrder = clauses.some(({ plain }) => ORDERING.test(plain));
  const isPassing = (operation: Operation) => {
    const field = operation.type === 'answer' ? workflow.fields.get(operation.field) : undefined;
    return (
      !isOrder &&
      field &&
      field !== asked &&
      (operation.unsure || field.kind === 'boolean' || field.options.size > 0)
    );
  };
  const meant = clauses.filter((clause) => isMeant(clauses, clause));
  const [clause] = meant;
  if (!clause || tellsOfPast(workflow)) return {};
  const hasSent = hasSentAnything(workflow, state);
  const weight = weighTrouble(message, meant, { hasSent, hasGiven: given.length > 0 });
  if (given.every(isPassing))
    return weight === 'likely' ? { report: reportOf(message, clause) } : { isPossible: weight !== undefined };
  return { isPossible: hasSent && weight === 'likely' };
}

/** A bare "urgent" is about `offer`, which the last reply had made nothing of. */
function reportOf(message: Message, clause: Clause, offer?: string): Operation {
  const isBare = offer && message.clauses.length === 1 && clause.plain.endsWith('urgent');
  const text = isBare ? offer : message.typed;
  return { type: 'post-request', tag: 'person', urgent: true, text, quote: quoteOf(message, clause) };
}

const lastTakingBack = onceEach((clauses: readonly Clause[]) =>
  clauses.findLastIndex(({ plain }) => OVER.test(plain)),
);

/** It is said of the here and now, and not taken back. */
function isMeant(clauses: readonly Clause[], clause: Clause): boolean {
  const index = clauses.indexOf(clause);
  return (
    clause.mood !== 'supposition' &&
    !(clause.mood !== 'statement' && ASKING.test(clause.plain)) &&
    !clauses
      .slice(0, index + 1)
      .some(({ sentence, plain }) => sentence === clause.sentence && BESIDE_THE_POINT.test(plain)) &&
    lastTakingBack(clauses) <= index
  );
}

const hasSentAnything = (workflow: Workflow, state: State) =>
  actionsOf({ workflow, state }).some(({ key }) => agreedInputs(state, key));

const lastWordOf = (name: string) =>
  wordsOf(fold(name))
    .map(({ text }) => text)
    .filter((word) => /^\p{L}+$/u.test(word))
    .slice(-1);
