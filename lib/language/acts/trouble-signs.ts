import { daysBetween } from '@/lib/core/base/calendar';
import type { Clause } from '@/lib/language/clauses';
import { dateOf, type Message } from '@/lib/language/message';
import { oneOf } from '@/lib/language/text';
import { COMER, SUPPLIERS } from './trouble-patterns';

const anyOf = (...words: string[]) => new RegExp(String.raw`\b(?:${words.join('|')})\b`);
const A_WHILE = String.raw`(?:\w+ (?:minutes|mins?|hours?|hrs?)|ages|forever)`;

/** Something is not as it should be. */
const FAILURE = anyOf(
  'forgot(?:ten)?|disappeared|vanished|missing|missed|delayed|cancell?ed|(?:over|double ?)booked|closed|shut|locked|broken?|died|accident|crash\\w*|stuck|lost|wrong|stolen?|puncture|voicemail|police|alcohol|drunk',
  String.raw`left (?:us|me|my|our|without)|(?:drove|took|ran|went) (?:off|away)|refus\w+|pay (?:again|twice|extra)|leak\w*|flood\w*|filthy|dirty|unsafe|rude|threaten\w*|shouting|out of (?:fuel|petrol)|(?:are|is|theyre|its) full`,
  String.raw`(?:wont|doesnt|isnt|not|stopped) (?:start|open|lock|flush)\w*|(?:not|isnt|stopped) working|doesnt exist|never heard of|(?:cant|cannot) get (?:in|into|out)|(?:no|not|never|didnt|hasnt|havent) (?:come|came|arrived?)`,
);
const NOBODY = anyOf('nobodys?|no ?ones?|anyone|anybody');
const ABSENCE = anyOf(
  'no \\w+|not|never|nothing|nowhere|(?:has|have|did|is|are|was|does|do|ca|wo|could)nt|cannot',
);
/** It is something that we arranged, or that they can't do without. */
const ARRANGED = anyOf(
  `(?:${SUPPLIERS}|room|tent|cottage|booking|reservation|gate|door|key|toilet|shower|bag|luggage|suitcase|passport)s?`,
  String.raw`(?:collect|meet|fetch)\w* (?:us|me)|pick\w* (?:us|me) up|our names?`,
);
/** They are on the spot, or need something at once. */
const PRESENCE = anyOf(
  'at (?:the )?(?:airport|arrivals|terminal|station|gate|reception|jetty|meeting point)|(?:we|weve|i|ive) (?:just |have )?(?:landed|arrived|got to|reached|came out)',
  String.raw`(?:we are|were|i am|im) (?:here|outside)|since \d\w*|${A_WHILE} (?:ago|now)|its (?:now|already|gone) \d\w*|getting dark|please help|answering`,
);

/** These need no second sign. */
const ENOUGH = oneOf(
  String.raw`\b(?:been|were|im|are|am|still) (?:\w+ ){0,2}(?:waiting|standing|sitting|stood|here|outside) (?:\w+ ){0,6}(?:${A_WHILE}|since)\b|\bwaited (?:\w+ ){0,3}${A_WHILE}|\bstill (?:at the airport|at arrivals|waiting outside)`,
  String.raw`\b(?:${COMER}|pick ?up)s? (?:still )?(?:hasnt|has not|didnt|did not|never) (?!(?:\w+ )?(?:confirm|repl|sent|send|email|book|said|say|told|had|have|got))\w|\b(?:he|she|they) (?:still|never) (?:hasnt |havent |isnt |arent )?(?:come|came|here|arrived)`,
  String.raw`^(?:still )?no (?:driver|sign)(?: yet)?$|^(?:still (?:nobody|no one)|(?:nobody|no ?one)s here)$|\b(?:been|were|was|got) (?:left|dropped|dumped|abandoned) (?:at|in|on|by) the (?:side|middle|road)`,
  String.raw`\b(?:(?:fallen|fell)(?! through| in love| for| apart)|fainted|passed out|vomiting|throwing up|choking|drowning|seizure|chest pains?|having an? (?:\w+ )?(?:reaction|attack|fit)|has a (?:high )?fever|(?:cant|cannot) breathe|(?:stung|bitten|attacked|chased) by|(?:taken|rushed) to (?:the )?hospital|arrested)\b`,
  String.raw`\b(?:(?:broken?|twisted|sprained|cut) (?:his|her|my) (?:arm|leg|ankle|wrist|head|foot|hand)|(?:arm|leg|ankle|wrist|foot) is broken)\b`,
  String.raw`\b(?:on fire|broken? into|(?:snake|scorpion|intruder|fire|smoke|rats?|bed ?bugs) (?:in|inside) (?:our|my|the) (?:room|tent|cottage|bed)|nowhere to (?:sleep|go)|(?:were|we are) (?:\w+ )?(?:lost|trapped|scared|frightened|drifting)$)`,
);

/** What they want or plan, and talk of the chat itself. */
const INTENTION = anyOf(
  String.raw`need|necessary|want|mind|care|like|prefer|rather|sure|decided?|chosen|yet$|will|would|might|may|plan\w*|next|thanks|problem|worries|rush|hurry|urgent`,
  'understand|mean|say|told you|give|mention|add|inbox|email|password|page|form|button|link',
);

/** A conversation is under way from its date, or the eve of that once something is booked, for about this long. */
const DAYS_UNDER_WAY = 7;

/**
 * Trouble has too many wordings to list. It is `likely` on two signs together: that something is
 * amiss, and that it is ours or is happening now. On one it is `possible`.
 */
export function weighTrouble(
  message: Message,
  meant: readonly Clause[],
  { hasSent, hasGiven }: Record<'hasSent' | 'hasGiven', boolean>,
): 'likely' | 'possible' | undefined {
  // Someone whose own plans fell through is asking us for new ones.
  if (
    message.clauses.some(
      ({ mood, plain }) => mood === 'wish' || /\b(?:find|need) (?:us )?(?:a place|some|accom)/.test(plain),
    )
  )
    return undefined;
  const date = dateOf(message, message.workflow.sheet?.date);
  const days = date === undefined ? Number.NaN : daysBetween(date, message.today);
  const isUnderWay = days >= (hasSent ? -1 : 0) && days <= DAYS_UNDER_WAY;
  const told = meant.filter(({ plain }) => !INTENTION.test(plain));
  const has = (sign: RegExp) => told.some(({ plain }) => sign.test(plain));
  const [isFailure, isNobody, isArranged, isPresent] = [FAILURE, NOBODY, ARRANGED, PRESENCE].map(has);
  const isLikely =
    has(ENOUGH) ||
    ((isFailure || isNobody) && (isArranged || isPresent || isUnderWay)) ||
    (has(ABSENCE) && ((isPresent && (hasSent || !hasGiven)) || (isUnderWay && isArranged && !hasGiven)));
  if (isLikely) return 'likely';
  const isAboutOurs = isArranged && (has(ABSENCE) || (isUnderWay && hasSent));
  return isFailure || isPresent || isAboutOurs ? 'possible' : undefined;
}
