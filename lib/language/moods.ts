import { OUTSIDERS } from './people';
import { oneOf } from './text';

/**
 * `statement` and `request` ("can you add…") give answers, and a `wish` ("is there somewhere quiet?")
 * gives preferences. A `question`, a `supposition` and `hearsay` give none.
 */
export type Mood = 'statement' | 'request' | 'wish' | 'question' | 'supposition' | 'hearsay';

const MODAL = '(?:can|could|would|will|may|might)';
const POLITELY =
  '(?:(?:please|also|just|maybe|perhaps|possibly|now|be (?:able|so (?:good|kind) as) to|mind) )*';
const CHANGING =
  'add|change|alter|amend|modify|adjust|correct|replace|increase|reduce|bump|postpone|reschedule|include|move|push|shift|swap|shorten|lengthen|extend|make|switch|cancel|remove|drop|undo|revert|redo|book|reserve|lock|buy|rent|try|search|look|find|keep|put|use';
const SERVING = `${CHANGING}|arrange|send (?:an?|someone)\\b|retry|resend|ask (?:them )?again|delete|remember|bear in mind|forget|wipe|clear|strike|erase|organi[sz]e|sort|pick|collect|help|update|note|set|schedule|purchase|order|call|locate|take .*(?:off|out)|(?:check|see) (?:for|if there|in|if .*availab)|get (?!to|there|around|the|me the)`;
/** These ask for information, however politely. */
const TELLING =
  'tell|explain|let|give \\w+ (?:the|their|its|some|any|more)|get me the|confirm|advise|say|describe|clarify|remind|recommend|suggest|provide|send me|inform|check|show|know|think';

const REQUEST = oneOf(
  `^${MODAL} (?:you|someone|somebody) ${POLITELY}(?:${SERVING})`,
  // With any other verb, "can you" may mean "can one". A "please" or an "us" shows that it doesn't.
  `^${MODAL} (?:you|someone|somebody) (?!${POLITELY}(?:${TELLING}))(?:please|.*\\b(?:us|me|our|my)\\b)`,
  `^${MODAL} (?:we|i) ${POLITELY}(?:${CHANGING}|get (?!to|there|around|by)|have|bring .*forward|do (?:the \\d|\\d|\\w+day)|skip|come|arrive|leave|stay|check (?:in|out)|pick|go with|go back|be (?:picked|collected|met)|get back to|(?:send|give|tell|confirm|decide|do) .*later)`,
  `^(?:is it|would it be) (?:possible|ok|okay) (?:for you )?to (?:${SERVING})`,
  String.raw`\bwonder(?:ed|ing)? if you ${MODAL} (?:${SERVING})`,
);
/** A value put forward as a question. Values are masked as #. */
const SUGGESTION =
  /^\W*(?:\w+ )?(?:how about\b|what about(?: in\b|\b.*#))|^\W*(?:is|does|would|will) (?:(?:on|at|the) |#+ ?)+ ?(?:be )?(?:work|ok|okay|fine|possible|suit|do)\b/;
const WISH = oneOf(
  `^(?:(?:is|are) there|${MODAL} there be|do you (?:have|know(?: of)?)|(?:have you )?got(?= any)|have you got|where (?:can|could) (?:we|i) (?:find|stay)|${MODAL} you (?:recommend|suggest|show me)|whats|what is|where is) (?:(?:some|any)(?:where|thing|place)?|a|an|one|other|another)\\b`,
  String.raw`^(?:what|which) (?:other|else)\b|\b(?:what|which) \w+ places? (?:can|could|do)\b|^what about (?:a|an|one|something|somewhere|any)\b|^(?:(?:is|are) any|any (?:other|more)|(?:do|does) (?:any|either|one) of|which (?:ones?|of (?:these|those|them))(?: \w+)? (?:has|have|includes?|offers?))\b|^what do you have\b.*\b(?:with|available)\b`,
);
const QUESTION = oneOf(
  String.raw`^(?:what(?! (?:i|we) )|whats|where|wheres|why|how|hows|who|whos|whens|whether)\b`,
  String.raw`^(?:(?:from|to|in|at) )?(?:when|which(?! makes)(?: \w+){0,2}) (?:is|are|was|were|do|does|did|can|should|will|would|one|of)\b(?! \d| (?:fine|ok|good|great))`,
  `^(?:is|are|was|does|did|isnt|arent|doesnt(?! (?:really )?(?:matter|bother|make))) `,
  String.raw`^(?:am(?= i )|can|could|do|will|would|should|shall|may|might) (?:i|we|you|one|it|there|they|the|a|an|my|our|that|kids|children)\b(?<!do (?:it|that))`,
  String.raw`^do (?:(?:\w+ ){0,2}\w+s(?<!this|us)|people|any|either|all|both) \w`,
  String.raw`^(?:have|has) (?:you|we|i|it|they)\b|^has (?:the|my|our)\b|^(?:tell|inform) me|^let me know|^(?:any|some|more) (?:idea|tips|advice|info)|^any\b.* you (?:can|could|know|would)\b`,
  String.raw`(?<!\b(?:know|sure|is|thats|of) )\b(?:how|what|where|when|which) (?:do|does|can|should) (?:i|we|you|one|it)\b|^(?:best|cheapest|easiest|quickest) (?:time|way|month)\b`,
  String.raw`\b(?:wonder|wondering|(?:like|want|need) to know|find out)\b|\bhow (?:much|far|long)$`,
);
/** In the middle of a sentence with no question mark, these carry on a statement: "we arrive Friday and are driving". */
const CARRIES_ON = /^(?:is|are|was) (?!there|it|the|that|this|you|they|we|my|our|any)/;
/** The end of "…, would you?". */
export const isTag = (plain: string) =>
  /^(?:(?:would|will|could|can) you|ok|okay|please|alright)$/.test(plain);

const SUPPOSITION = oneOf(
  String.raw`(?<!\b(?:know|sure|see|check|great|good|nice|lovely|prefer|like|love|grateful|it|fine|ok|okay|mind|care|matter) )\bif\b(?! (?:(?:at all )?possible|that helps|needed|you (?!were|had)|(?:we|i) (?:can|may|could)$|thats|that (?:is|works)|(?:one is |its |it is )?(?:available|possible)|there is one))`,
  String.raw`\b(?:(?<!i )suppose|supposing|(?<!that )in case(?! (?:its|it is|it helps|you (?:need|want)))|hypothetically|imagine|say we were|should (?:i|we) ever)\b`,
);

const SOMEONE = `${OUTSIDERS}|parent|mum|mom|mother|dad|father|son|daughter`;

const HEARSAY = oneOf(
  String.raw`^(?:(?:my|our|a|his|her) (?:\w+ )?(?:${SOMEONE})s?|some(?:one|body)(?! to))\b(?! and)`,
  String.raw`\b(?:last (?:year|time|month|summer|trip|visit|came)|ago|went|stayed|visited|used to|i heard|i read)\b`,
);

/** Where the subject is something that has happened, only these stories are beside the point. */
const ANOTHERS_STORY = oneOf(
  String.raw`^(?:my|our|a) (?:\w+ )?(?:${SOMEONE})s? (?:\w+ )?(?:had|was|were|got|claimed)\b`,
  String.raw`\b(?:last time|used to|i heard|i read|years ago)\b`,
);

const HEDGE = oneOf(
  String.raw`\b(?:maybe|probably|perhaps|possibly|likely|likelihood|tentatively|provisionally|hopefully|presumably|potentially|roughly|thinking|considering|leaning|pencil\w*|at a guess)\b`,
  String.raw`\b(?:i|im|id) (?:am |would )?(?:guess|expect|reckon|suspect|suppose|imagine|assum|say\b(?<=d say)(?! (?:an?|the|some\w*|yes|no)\b))`,
  // "I think I'd like" is polite, not unsure.
  String.raw`\bi think(?! .*(?:(?:id|wed|would) (?:like|prefer)|would be (?:good|best|fine|great|perfect)))|\bthink so|\bdont think`,
  String.raw`\bmight(?! like| enjoy)|\b(?:we|i) may\b|\bmay (?:well|need|want|be)\b|\bcould (?:well )?be\b|\blooks like(?! we (?:need|do|will))`,
  String.raw`\b(?:chances|odds) are|\b(?:its|it is) possible (?:that|we|i)\b|\b(?:a|good|some) chance\b|\b(?:not (?:yet )?|cant be )(?:certain|final|definite|confirmed|100|set in stone)|\b(?:hold|quote) (?:me|us) (?:to|on)\b`,
);

/** Undefined for a clause that shows no mood of its own. `masked` is its text with the values blanked out. */
export function moodOf(
  plain: string,
  masked: string,
  mayCarryOn: boolean,
  isOfPast = false,
): Mood | undefined {
  if (isTag(plain) || (mayCarryOn && CARRIES_ON.test(plain))) return undefined;
  // "Can I buy wine there?" and "can I undo it later?" ask what is possible.
  if (
    /^(?:can|could|will|would) (?:i|we)\b.*(?: there$|\b(?:undo|change)\b.*\b(?:later on|afterwards|(?:it|that|this|s) later)\b)/.test(
      plain,
    )
  )
    return 'question';
  if (REQUEST.test(plain) && !SUPPOSITION.test(plain.replace(/wonder\w* if/, ''))) return 'request';
  if (SUGGESTION.test(masked)) return 'request';
  if (WISH.test(plain)) return 'wish';
  if (QUESTION.test(plain)) return 'question';
  if (SUPPOSITION.test(plain)) return 'supposition';
  return (isOfPast ? ANOTHERS_STORY : HEARSAY).test(plain) ? 'hearsay' : undefined;
}

export const isHedged = (plain: string) => HEDGE.test(plain) && !REQUEST.test(plain);
