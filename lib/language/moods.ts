/**
 * `statement` and `request` ("can you add…") give answers, and a `wish` ("is there somewhere quiet?")
 * gives preferences. A `question`, a `supposition` and `hearsay` give none.
 */
export type Mood = 'statement' | 'request' | 'wish' | 'question' | 'supposition' | 'hearsay';

const oneOf = (...patterns: string[]) => new RegExp(patterns.join('|'));

const MODAL = '(?:can|could|would|will|may|might)';
const POLITELY =
  '(?:(?:please|also|just|maybe|perhaps|possibly|now|be (?:able|so (?:good|kind) as) to|mind) )*';
const CHANGING =
  'add|change|alter|amend|modify|adjust|correct|replace|increase|reduce|bump|postpone|reschedule|include|move|push|shift|swap|shorten|lengthen|make|switch|cancel|remove|drop|undo|redo|book|reserve|buy|rent|try|search|look|find|keep|put|use';
const SERVING = `${CHANGING}|arrange|retry|resend|ask (?:them )?again|delete|organi[sz]e|sort|pick|collect|help|assist|update|note|extend|give me (?!the|their|its|(?:some |any |more )?info)|(?:check|see) if .*availab|set|schedule|purchase|order|call|locate|(?:check|see) (?:for|if there|in)|get (?!to|there|around|the|me the)|take (?:us|me|.* off|out)|bring|record|fetch|meet`;

const REQUEST = oneOf(
  `^${MODAL} you ${POLITELY}(?:${SERVING})`,
  `^${MODAL} you please (?!tell|explain|let|give|confirm|advise|say|describe|clarify|remind|recommend|suggest|provide|send|inform|check|show)`,
  `^${MODAL} (?:we|i) ${POLITELY}(?:${CHANGING}|get (?!to|there|around|by)|have|extend|bring .*forward|skip|come|arrive|leave|stay|check (?:in|out)|pick|go with|get back to|(?:send|give|tell|confirm|decide|do) .*later)`,
  `^(?:is it|would it be) (?:possible|ok|okay) (?:for you )?to (?:${SERVING})`,
  String.raw`\bwonder(?:ed|ing)? if you ${MODAL} (?:${SERVING})`,
);
/** A value put forward as a question. Values are masked as #. */
const SUGGESTION =
  /^\W*(?:\w+ )?(?:how about\b|what about(?: in\b|\b.*#))|^\W*(?:is|does|would|will) (?:(?:on|at|the) |#+ ?)+ ?(?:be )?(?:work|ok|okay|fine|possible|suit|do)\b/;
const WISH = oneOf(
  `^(?:(?:is|are) there|${MODAL} there be|do you (?:have|know(?: of)?)|(?:have you )?got(?= any)|have you got|where (?:can|could) (?:we|i) (?:find|stay)|${MODAL} you (?:recommend|suggest|show me)|whats|what is|where is) (?:somewhere|anywhere|anything|something|any|a|an|one|other|another|some)\\b`,
  String.raw`^(?:what|which) (?:other|else)\b|^what about (?:a|an|one|something|somewhere|any)\b|^(?:(?:is|are) any|any (?:other|more))\b|^what do you have\b.*\b(?:with|available)\b`,
);
const QUESTION = oneOf(
  String.raw`^(?:what(?! (?:i|we) )|whats|where|wheres|why|how|hows|who|whos|whens|whether)\b`,
  String.raw`^(?:(?:from|to|in|at) )?(?:when|which(?: \w+){0,2}) (?:is|are|do|does|can|should|will|would|one|of)\b(?! \d| (?:fine|ok|good|great))`,
  `^(?:is|are|was|does|did|isnt|arent|doesnt) `,
  String.raw`^(?:can|could|do|will|would|should|shall|may|might) (?:i|we|you|it|there|they|the|a|an|my|our|that|kids|children)\b(?<!do (?:it|that))`,
  String.raw`^do (?!(?:not|we|i|it|that|so|the|need|want|make|please|book|add)\b)\w+ \w`,
  String.raw`^(?:have|has) (?:you|we|i|it)\b|^(?:tell|inform) me|^let me know|^(?:any|some|more) (?:idea|tips|advice|info)`,
  String.raw`\b(?:wonder|wondering|(?:like|want|need) to know|find out)\b|\bhow (?:much|far|long)$`,
);
/** In the middle of a sentence with no question mark, these carry on a statement: "we arrive Friday and are driving". */
const CARRIES_ON = /^(?:is|are|was) (?!there|it|the|that|this|you|they|we|my|our|any)/;
const TAG = /^(?:would|will|could|can) you$/;

const SUPPOSITION = oneOf(
  String.raw`(?<!\b(?:know|sure|see|check|great|good|nice|lovely|prefer|like|love|grateful|it|fine|ok|okay|mind|care|matter) )\bif\b(?! (?:(?:at all )?possible|that helps|needed|you (?!were|had)|(?:we|i) (?:can|may|could)$|thats|that (?:is|works)|(?:one is |its |it is )?(?:available|possible)|there is one))`,
  String.raw`\b(?:suppose(?! (?:so|that will))|supposing|(?<!that )in case|hypothetically|imagine|say we were)\b`,
);

const SOMEONE =
  'cousin|sister|brother|friend|\\w*mate|parent|colleague|coworker|neighbou?r|mum|mom|mother|dad|father|aunt|uncle|boss|son|daughter|niece|nephew';
const JOINING =
  '(?:and|(?:is|are) (?:also |now )?joining|is (?:also|now) coming|is coming (?:too|with|as well|along)|will join)';
const HEARSAY = oneOf(
  String.raw`^(?:(?:my|our|a|his|her) (?:\w+ )?(?:${SOMEONE})s?|he|she|they(?! (?:should|must|need to|have to))|hes|shes|theyre|someone(?! to))\b(?! ${JOINING})`,
  String.raw`\b(?:last (?:year|time|month|summer|trip|visit)|ago|there once|went|stayed|visited|used to|i heard|i read)\b`,
);

const HEDGE =
  /\b(?:maybe|probably|perhaps|possibly|might(?! like| enjoy)|likely|tentatively|provisionally|hopefully|thinking|considering|leaning|i think(?! .*(?:(?:id|wed|would) (?:like|prefer)|would be (?:good|best|fine|great|perfect)))|i guess|i expect|i reckon|think so|dont think|not certain|roughly|chances are|good chance|looks like|pencil|(?:we|i) may|may (?:need|want|be)|could be)\b/;

/** Undefined for a clause that shows no mood of its own. `masked` is its text with the values blanked out. */
export function moodOf(plain: string, masked: string, mayCarryOn: boolean): Mood | undefined {
  if (TAG.test(plain) || (mayCarryOn && CARRIES_ON.test(plain))) return undefined;
  // "Can I buy wine there?" asks about a place.
  if (/^can (?:i|we)\b.* there$/.test(plain)) return 'question';
  if (REQUEST.test(plain) && !SUPPOSITION.test(plain.replace(/wonder\w* if/, ''))) return 'request';
  if (SUGGESTION.test(masked)) return 'request';
  if (WISH.test(plain)) return 'wish';
  if (QUESTION.test(plain)) return 'question';
  if (SUPPOSITION.test(plain)) return 'supposition';
  return HEARSAY.test(plain) ? 'hearsay' : undefined;
}

export const isHedged = (plain: string) => HEDGE.test(plain) && !REQUEST.test(plain);
