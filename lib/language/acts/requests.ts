import { sameValue } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import type { Action } from '@/lib/core/definition/workflow';
import { answerOf } from '@/lib/core/definition/workflow';
import { actionsOf } from '@/lib/core/requests/actions';
import { isSent, mayAskAgain, progressOf } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import { type Clause, informs } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { findPhrases } from '@/lib/language/text';
import { latestOf, namedActions } from './named-actions';
import { smallTalkIn } from './small-talk';
import { agreementIn } from './stance';

const KEEPING =
  /\b(?:keep|leave (?:it|that|the)|(?:dont|do not|no need to) (?:move|change|remove|touch)|as (?:it )?is|stays? (?:the same|as|put)|unchanged)\b/;
const ACCEPTING = /\b(?:move|change|update|shift|switch|remove)\b/;

/** "Keep it" and "move the pick-up too", said to the question of a flag. */
export function readFlagAnswer(message: Message): Finding[] {
  const { answering, asked } = message;
  if (!answering?.flagId || !asked) return [];
  for (const clause of message.clauses.filter(
    (each) => informs(each) && !each.hedged && each.mentions.length === 0,
  )) {
    const namesField = findPhrases(clause.words, [asked.label, ...(asked.cues ?? [])]).length > 0;
    const isAboutIt = namesField || /\b(?:it|that|this|as is|same|unchanged)\b/.test(clause.plain);
    const accepts = ACCEPTING.test(clause.plain);
    // Where the question is whether the stored value is right, to keep that is to agree.
    const isStored =
      answering.proposal !== undefined &&
      sameValue(answering.proposal, answerOf(message.answers, asked.address));
    const [keeping, changing] = isStored ? (['accept', 'keep'] as const) : (['keep', 'accept'] as const);
    const resolution = KEEPING.test(clause.plain) ? keeping : accepts ? changing : undefined;
    if (!resolution || !isAboutIt) continue;
    return [
      {
        clause,
        operation: {
          type: 'resolve-flag',
          flagId: answering.flagId,
          resolution,
          quote: quoteOf(message, clause),
        },
      },
    ];
  }
  return [];
}

const HOLDING_OFF =
  /^(?:no )?(?:(?:dont|do not) (?:book|send|request)(?= (?:it|that|anything|the|my|our)\b|$| yet)|hold off|wait (?:before|to) (?:book|send))/;
const MAY_WE_CANCEL = /^(?:can|could|may) (?:i|we) (?:still )?cancel\b/;

/** "Don't send it yet" and "can I cancel?" name an action and ask for no change, so no other reader gets their clause. */
export function readHesitation(message: Message, state: State): Finding[] {
  return actionsOf({ workflow: message.workflow, state }).flatMap(({ key, title, recipient }) => {
    const { stage } = progressOf(state, key) ?? {};
    return message.clauses.flatMap((clause): Finding[] => {
      if (!stage) return [];
      const isNamed = namedActions(message, state, clause).some((named) => named.key === key);
      if (!isNamed && /\b(?:the|my|our)\b/.test(clause.plain)) return [];
      if (stage === 'awaiting-permission' && HOLDING_OFF.test(clause.plain)) {
        return [
          {
            clause,
            doubt: `Nothing goes to ${recipient} unless you ${state.isRelayed ? 'allow the request' : 'choose “Allow” on the card'}.`,
          },
        ];
      }
      if (!isSent(stage) || !MAY_WE_CANCEL.test(clause.plain)) return [];
      return [
        {
          clause,
          doubt: `You can. Say “cancel the ${midSentence(title)}”, and a person on our team will take it up with ${recipient}.`,
        },
      ];
    });
  });
}

const AGAIN =
  /(?<!\b(?:dont|not|never) )\b(?:(?:try|ask|send|request)(?: \w+){0,2} again|retry|resend|(?:book|reserve|send|request) it|lets book$)\b/;
const ASKING_FOR = /\b(?:book|reserve|request|send|arrange|organi[sz]e|try|go ahead|want|need)\b/;
const ALLOWING =
  /^(?:yes )?(?:i )?(?:allow|approve|confirm|go ahead|(?:lets )?(?:book|reserve|send|request)(?: (?:it|that|the)|$))\b/;
const CLAIMING =
  /\b(?:mark|set|put)\b.*\b(?:booked|confirmed|done|complete)\b|\b(?:its|is|been|got|was) (?:already |all |now )?(?:booked|confirmed)\b/;

/** What a message says about an action that has been put to the traveler. Words never allow one, nor complete it. */
export function readActionTalk(message: Message, state: State, found: readonly Finding[]): Finding[] {
  const actions = actionsOf({ workflow: message.workflow, state });
  const stageOf = ({ key }: Action) => progressOf(state, key)?.stage;
  const latest = latestOf(
    state,
    actions.filter((action) => stageOf(action) && !isSent(stageOf(action))),
  );
  const talk = message.clauses
    .filter((each) => informs(each) || each.mood === 'hearsay')
    .map((clause) => ({
      clause,
      named: namedActions(message, state, clause, (span) => !isNegated(message.clauses, clause, span)),
    }));
  return actions.flatMap((action): Finding[] => {
    const stage = stageOf(action);
    for (const { clause, named } of talk) {
      const { plain } = clause;
      const quote = quoteOf(message, clause);
      const isNamed = named.some(({ key }) => key === action.key);
      const isFree = (isNamed || named.length === 0) && !found.some((finding) => finding.clause === clause);
      const isOpen = state.items[action.completes]?.status === 'pending';
      if (isOpen && CLAIMING.test(plain) && (isNamed || (stage && isFree && /\b(?:it|its)\b/.test(plain)))) {
        return [{ clause, operation: { type: 'decide', item: action.completes, decision: 'done', quote } }];
      }
      if (!informs(clause) || clause.hedged) continue;
      // With a card waiting, "send it" is about the latest. "Try again" is about whatever failed.
      const isMeant = isNamed || action === latest || /again|retry|resend/.test(plain);
      const asks = (isFree && isMeant && AGAIN.test(plain)) || (isNamed && ASKING_FOR.test(plain));
      if (mayAskAgain(stage) && asks)
        return [{ clause, operation: { type: 'ask-again', action: action.key, quote } }];
      const allows =
        isFree &&
        (ALLOWING.test(plain) ||
          (!message.answering && !smallTalkIn(clause) && agreementIn(clause, message.clauses.length === 1)));
      if (stage === 'awaiting-permission' && (allows || (isNamed && ALLOWING.test(plain)))) {
        return [
          {
            clause,
            doubt: `Please ${state.isRelayed ? 'answer the request itself' : 'choose “Allow” on the card'}: I can’t give that permission for you.`,
          },
        ];
      }
    }
    return [];
  });
}

/** Passes a question, or the wish for a person, to the team. `offer` is what the last reply offered to pass on. */
export function readTeamRequest(
  message: Message,
  asksForPerson: Clause | undefined,
  offer: string | undefined,
  found: readonly Finding[],
): Finding[] {
  const [first] = message.clauses;
  // A "yes" takes up the offer only if the question that followed it had no use for one.
  const accepts =
    offer && first && found.length === 0 && informs(first) && agreementIn(first, false) ? first : undefined;
  const clause = asksForPerson ?? accepts;
  if (!clause) return [];
  const isBare = message.clauses.length <= 2 && clause.words.length <= 8;
  const request = offer && isBare ? { tag: 'question', text: offer } : { tag: 'person', text: message.typed };
  return [{ clause, operation: { type: 'post-request', ...request, quote: quoteOf(message, clause) } }];
}
