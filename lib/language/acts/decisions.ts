import { itemsUsing } from '@/lib/core/definition/workflow';
import type { Decision } from '@/lib/core/goals/events';
import { isManual } from '@/lib/core/goals/progress';
import type { State } from '@/lib/core/state';
import { WANTING } from '@/lib/language/assign/booleans';
import { wordsBefore } from '@/lib/language/assign/choose-field';
import { optionHits } from '@/lib/language/assign/option-hits';
import { thingsIn } from '@/lib/language/certainty/things';
import { type Clause, informs } from '@/lib/language/clauses';
import { NEGATIONS } from '@/lib/language/common-words';
import type { Finding } from '@/lib/language/finding';
import { fieldsOf } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { resolveDate } from '@/lib/language/resolve-date';
import { findPhrases, oneOf } from '@/lib/language/text';
import { namedItems } from './named-items';

const TELLING =
  '(?:send|give|tell|confirm|share|decide|provide|forward|check(?! in| out)|sort|figure|do|choose|pick|think|ask|come back|get back)';
const PUTTING_OFF = new RegExp(
  String.raw`\b(?:${TELLING}\b.*\b(?:later(?! today| in the| on \w)|next week(?<=(?:ill|well|will) (?:send|give|tell|confirm|share|forward).*)|another (?:time|day)|afterwards|nearer the|closer to|when (?:i|we)|once (?:i|we)|soon)|(?:ill|well|will) (?:send|confirm|share|forward|tell you|decide|check with|ask (?:my|our|his|her|them|him))|let you know|get back to you|` +
    `not (?:sure|certain|decided|booked|yet|now|right now)|up in the air|still waiting|(?:park|shelve|hold) (?:that|it|this)|unsure|undecided|(?:(?:dont|do not) (?:really |actually |quite )?know|no (?:idea|clue))(?! why)|come back to (?:that|this|it|you)|(?:cant|cannot) (?:tell|say)|(?:will|ill|well) revert|tb[cd]|to be (?:confirmed|decided)|still deciding|(?:skip|leave) .*for now|` +
    String.raw`(?:dont|do not|havent|have not) .*\b(?:yet|on me|to hand|handy|right now)|havent (?:decided|booked)|to follow|find out$|have to (?:ask|check))\b|^(?:maybe )?later\b(?! today)|\blater$(?<!(?:arrive|leave|come|land|day|week|hours?|bit|or)\w* later)`,
);
const REFUSING =
  /\b(?:(?:dont|do not|wont|will not|no longer) (?:need|want|require|be needing|give|share)|no need|rather not|prefer not|not (?:interested|giving|sharing|needed)|skip)\b|^no\b/;
const BARE_REFUSAL = oneOf(
  '^(?:no (?:thanks|thank you|need)|(?:id |i would |wed )?(?:rather|prefer) not(?: to)?(?: say| share)?|not interested|pass|none)$',
  '^(?:lets |can we )?skip(?: it| that| this)?(?: one| question)?$|^(?:were|im|thats) (?:all |already )?(?:sorted|covered|set(?= \\w))(?: (?:for|on|with) that| there)?$',
  '^(?:well|ill) (?:manage|(?:sort|arrange) (?:it|that|ourselves|myself)(?: out)?(?: ourselves| myself)?)$',
);
/** Said anywhere in a clause about a goal. "Have" and "got" have to stand just before its name. */
const ARRANGED =
  /\b(?:already|elsewhere|myself|ourselves|own|sorted|booked|reserved|rented|arranged|organi[sz]ed|handled|fixed|covered|settled|lined up|taken care|dealt with|in hand|all set|(?:good|set|fine) (?:on|for))\b/;
const HAVING = /\b(?:have|has|got|found|weve|ive)(?: (?!to |kids|children)\w+){0,2}$/;
/** After a goal's name, these begin a description of what is wanted. */
const DESCRIBING = /^ (?:that|which|with|without|where|near|too|full)\b/i;
const NEEDING = /\b(?:need\w*|want|looking|find|help|like|prefer|please|reopen|back to|my mind|our minds?)\b/;
const FINISHED = /\b(?:done|did|finished|completed|sorted|have|ive|weve|already|all set)\b/;

/** In Kenyan and Indian English, to "check and revert" is to get back to someone. */
export const putsOff = (clause: Clause) =>
  informs(clause) && (PUTTING_OFF.test(clause.plain) || (clause.continues && clause.plain === 'revert'));

/** Deferring, declining, completing and reopening items. `found` holds the answers that the message gave. */
export function readDecisions(message: Message, state: State, found: readonly Finding[]): Finding[] {
  const { workflow, asked, answering } = message;
  const answered = fieldsOf(found).flatMap((field) =>
    itemsUsing(workflow, field).map(({ address }) => address),
  );
  const isProposing = answering?.confirm ?? answering?.either;
  const askedItems = isProposing
    ? []
    : asked
      ? itemsUsing(workflow, asked.address).map(({ address }) => address)
      : answering?.item
        ? [answering.item]
        : [];
  const unanswered = (items: string[]) => (items.some((item) => answered.includes(item)) ? [] : items);
  const decided = new Map<string, Finding>();

  for (const clause of message.clauses.filter(informs)) {
    const quote = quoteOf(message, clause);
    // An item that answers have settled is as hard to move as they are.
    const undoes = (item: string, decision: Decision) =>
      decision === 'declined' &&
      state.items[item]?.status === 'done' &&
      !message.isCorrection &&
      thingsIn(message, clause).length > 0;
    const decide = (items: string[], decision: Decision, due?: string) => {
      for (const item of items)
        decided.set(item, {
          clause,
          operation: { type: 'decide', item, decision, due, quote, unsure: undoes(item, decision) },
        });
    };

    if (putsOff(clause)) {
      // In "no flight details yet, I'll send them later", "them" points back.
      const sentence = message.clauses.filter(
        (other) =>
          other.sentence === clause.sentence &&
          (other === clause || putsOff(other) || !found.some((finding) => finding.clause === other)),
      );
      const pointsAtQuestion = /\b(?:back to(?: you on)?|leave|skip|park) (?:that|this|it)\b/.test(
        clause.plain,
      );
      const named = pointsAtQuestion
        ? undefined
        : [clause, ...sentence].map((each) => namedItems(message, state, each, 'loosely')).find(Boolean);
      // "We don't have a place to stay yet" asks for help with the goal.
      if (named?.isGoal && isNegated(message.clauses, clause, named)) continue;
      decide(
        (named?.items ?? unanswered(askedItems)).filter((item) => state.items[item]?.status !== 'done'),
        'deferred',
        dueIn(message, clause),
      );
      if (!named && asked?.required && askedItems.length === 0 && !fieldsOf(found).includes(asked.address))
        decided.set(asked.address, { clause, operation: { type: 'put-off', target: asked.address, quote } });
      continue;
    }
    if (clause.hedged) continue;
    for (const goal of workflow.goals.values()) {
      const isDeclined = findPhrases(clause.words, goal.declinedBy).some(
        (span) => !isNegated(message.clauses, clause, span),
      );
      if (isDeclined)
        decide(
          goal.items.map(({ address }) => address),
          'declined',
        );
    }

    const named = namedItems(message, state, clause, 'strictly');
    if (!named) {
      if (BARE_REFUSAL.test(clause.plain) && decided.size + found.length === 0)
        decide(askedItems, 'declined');
      else if (answering?.item && /^(?:all |its |thats )?(?:done|finished|sorted)\b/.test(clause.plain))
        decide([answering.item], 'done');
      continue;
    }
    const isRuledOut = isNegated(message.clauses, clause, named);
    const manual = named.items.filter((item) => isManual(workflow, item));
    const needs = NEEDING.test(clause.plain) || clause.mood === 'request';
    const before = wordsBefore(clause, named);
    const isDescribed =
      DESCRIBING.test(message.text.slice(named.end)) || optionHits(message, clause).length > 0;
    const isArranged = ARRANGED.test(clause.plain) || HAVING.test(before);
    // "We don't have one" and "it isn't booked" say that it is still needed.
    const isLacking =
      /\b(?:have|havent|got|booked|found|sorted|arranged|sure)\b/.test(clause.plain) && !needs;
    const isRefused = named.isGoal ? !isLacking && !isDescribed : REFUSING.test(clause.plain);
    if (isRuledOut && isRefused && isDirectObject(before)) {
      decide(unanswered(named.items), 'declined');
    } else if (!isRuledOut && !needs && manual.length > 0 && FINISHED.test(clause.plain)) {
      decide(manual, 'done');
    } else if (
      !isRuledOut &&
      !needs &&
      named.isGoal &&
      isArranged &&
      !clause.words.some(({ text }) => text === 'yet' || NEGATIONS.has(text))
    ) {
      decide(unanswered(named.items), 'declined');
    } else if (!isRuledOut && (needs || WANTING.test(clause.plain))) {
      for (const item of named.items.filter(
        (each) => state.items[each]?.decision && !answered.includes(each),
      )) {
        decided.set(item, { clause, operation: { type: 'reopen', item, quote } });
      }
    }
  }
  return [...decided.values()];
}

/** "We don't need a hotel" declines one. "We don't want a noisy hotel" describes one. */
function isDirectObject(before: string): boolean {
  return /(?:^|\b(?:a|an|any|the|my|our|your|no|or|for|of|about|with|in|us|me|help|find|finding|need|needing|want|require|skip))$/.test(
    before,
  );
}

function dueIn({ today }: Message, clause: Clause): string | undefined {
  const mention = clause.mentions.find(({ kind }) => kind === 'date');
  const isPromise = clause.words.some(({ text }) => ['ill', 'well', 'will'].includes(text));
  return mention?.kind === 'date' && isPromise ? resolveDate(mention.parts, { today }) : undefined;
}
