import { oneOf } from '@/lib/language/text';

/** Whoever, or whatever, comes to the traveler. */
export const COMER =
  'driver|chauffeur|taxi|cab|car|van|minibus|bus|shuttle|ride|lift|transport|transfer|vehicle|boat|courier|engineer|technician|plumber|electrician|builder|contractor|repairman|mechanic|cleaner|nurse|carer';
const HOST = 'guide|host|hotel|lodge|camp|reception|front desk|company|firm|pick ?up|delivery|order';
export const SUPPLIERS = `${COMER}|${HOST}`;

const NOT = '(?:(?:has|have|had|did|is|are|was|were|does|do|wo)(?:nt| not)|aint|not|never|failed to|yet to)';
const STILL =
  '(?:(?:still|just|even|yet|also|already|has|have|had|is|are|was|were|been|now|actually|simply|ever) )*';
/** "The driver you booked", "the van from the airport". */
const WHICH = String.raw`(?:(?:that |who )?(?:you|we|i) (?:\w+ed|sent|paid for)(?: for (?:us|me))? |(?:from|for|to|at) (?:\w+ ){1,2})?`;
const NOBODY = '(?:nobody|no ?one|noone)';
const APPEARING = '(?:(?:show(?:n|ed|ing)?|turn(?:ed|ing)?|rocked|pitched) up|materiali[sz]ed?)';
const BOOKING = '(?:booking|reservation|appointment|room|names?)s?';
const CANT = '(?:cant|cannot|can not|couldnt|unable to)';
const WE = String.raw`(?:^|\b(?:we|were|weve|i|im|ive) )(?:(?:are|am|have|been|got|now|still|all|just|basically|completely|totally|left) )*`;

/** What has gone wrong with `who`: the supplier, or what they were to provide. */
export function troubleWith(who: string): RegExp {
  const it = String.raw`\b(?:${who})s?`;
  const anyone = String.raw`(?:${it}|\b(?:they|he|she))`;
  return oneOf(
    // They have not come.
    String.raw`${it} ${WHICH}${STILL}${NOT} ${STILL}(?:${APPEARING}|show(?:n|ed)?(?: yet)?$|c[oa]me\b(?! with| in\b| cheap)|coming\b(?! with)|arrived?\b|appear|here\b|there\b|at the\b|pick(?:ed)? (?:us|me) up|collect|me+t (?:us|me))`,
    String.raw`${anyone} ${STILL}${NOT} ${STILL}${APPEARING}|^why ${NOT} (?:\w+ )?${anyone} (?:${APPEARING}|come|arrived|here)`,
    String.raw`\b${NOBODY} (?:from (?:\w+ ){1,3})?${STILL}(?:${APPEARING}|(?:c[oa]me|arrived|here|waiting)(?: yet| today)?$|(?:c[oa]me|arrived|here|there|waiting|at (?:the )?\w+) (?:for (?:us|me)|to (?:meet|pick|collect|get|fetch|fix|let|check))|(?:met|picked|collected|fetched) (?:us|me))`,
    `${WE}${NOT} ${STILL}(?:picked up|collected|met)(?: yet| at .*| from .*)?$`,
    String.raw`\b(?:no (?:sign|trace) of|${CANT} (?:reach|contact|get hold of|get through to)) (?:\w+ ){0,2}${it}\b|\bstill no ${it}(?: here| yet)?$|\bno ${it} (?:here|in sight|waiting|at (?:the airport|arrivals)|(?:has )?(?:c[oa]me|arrived|${APPEARING}))|(?:\b(?:a|was|is)|${it}) no show\b(?! fee| policy| charge)`,
    String.raw`\b(?:${CANT} (?:find|see|locate)|dont see|(?:still|been) waiting (?:\w+ ){0,7}for) (?:the|our|my|your|a) (?:${COMER})\b(?! (?:to (?:confirm|reply|answer|be)|details|name|number|confirmation|option|company|price|card|request|button|in the|on the))`,
    String.raw`^(?:where (?:\w+ \w+ )?is|wheres) (?:(?:my|our) (?:${COMER})|the driver)(?: now| please)?$|\b(?:there is|theres|there was) no (?:${COMER})(?: here| at .*| waiting.*| for us)$|\b(?:there is|theres) no driver$`,
    String.raw`${it} ${WHICH}(?:is |are |was )?(?:still |running |very |really |so |over |almost |already )*(?:(?:\w+ ){1,2}(?:minutes?|mins?|hours?|hrs?) )?(?:late\b(?! (?:in|at|on|check|arrival|afternoon|evening|morning)\b)(?<=(?:is|are|was|running|very|really|so|minutes?|mins?|hours?|hrs?) late)|nowhere|missing$)`,
    `${it} (?:was (?:supposed|meant|due) to (?:be here|come|arrive|meet|pick|collect)|should have (?:been here|come|arrived|met|picked))`,
    // They can't be reached.
    String.raw`\b(?:${COMER})s? (?:phone )?${STILL}(?:${NOT} (?:answer|pick(?:ing)? up(?! (?:from|at|in))|respond)|unreachable|switched off)|${anyone} ${STILL}${NOT} (?:answering|picking up)(?: (?:the|his|her|their|my|our) (?:phone|calls))?$`,
    // They deny what was agreed, or do it wrong.
    String.raw`\bno record of (?:us|me|(?:\w+ )?${BOOKING})|${anyone} (?:(?:says?|said) (?:that )?(?:they|we|there) )?(?:(?:${CANT}|${NOT}) (?:find|have)|(?:has|have|is) no) (?:(?:our|my|the|a|any) )?(?:booking|reservation|appointment|room for us)`,
    String.raw`${anyone} ${STILL}(?:turned (?:us|me) away|(?:gave|given) (?:away )?(?:our|my) room|(?:left|drove off|gone) without (?:us|me)|(?:left|abandoned|dumped) (?:us|me)\b(?! an? )|lost (?:our|my) ${BOOKING})|\b(?:charged|billed) (?:us |me )?twice\b|\b(?:overcharged|double charged)\b`,
    String.raw`${anyone} ${STILL}(?:(?:refus\w+ to|wont) (?:let|take|check|honou?r) (?:us|me|our|my)|(?:took|taken|brought|dropped|sent|went|came|gave|delivered) (?:\w+ ){0,4}wrong|demanding (?:\w+ )?(?:money|cash|payment)|(?:seems |looks )?drunk|driving (?:dangerous|reckless))`,
    String.raw`(?<!\bmy )\b(?!car)(?:${COMER}) ${STILL}(?:broken? down|crashed|(?:had|in) an accident|(?:got )?a (?:flat|puncture)|stuck in (?:the )?mud)`,
    String.raw`\b(?:room|tent|cottage) ${STILL}(?:filthy|flooded|flooding|infested|(?:been )?broken into|no (?:\w+ )?(?:water|power|electricity))|\bno (?:\w+ )?(?:water|power|electricity) in (?:our|my) (?:room|tent|cottage)`,
  );
}

/** It can't wait, whatever the conversation is about. */
export const EMERGENCY = oneOf(
  String.raw`\b(?:this is|its|it is|we have|i have|theres|there is|having) an? (?:\w+ )?emergency\b(?! contact| number| exit| fund| kit)|^(?:emergency|sos|urgent)(?: please)?(?: help)?$|^(?:this is|its|it is) (?:very |really )?urgent$`,
  String.raw`\bneed (?:(?:urgent|immediate) (?:help|assistance)|(?:help|assistance|someone|a doctor|a hospital) (?:urgently|now|right now|right away|immediately|asap)|an ambulance|the police)\b|\b(?:call|send|get) an ambulance\b`,
  // A danger to life that is going on now.
  String.raw`\b(?:can|i|we) smell (?:gas|smoke|burning|petrol|fumes)\b|\b(?:gas|fuel|petrol) is leaking\b|\b(?:is|are|its) on fire\b|\b(?:monoxide|smoke|fire|gas) (?:alarm|detector)s? (?:is |are |keeps )?(?:going off|beeping|sounding|ringing)`,
  String.raw`(?<!\b(?:was|were|saw|noticed|had) )\b(?:smoke|flames|sparks|fumes) (?:is |are )?(?:coming|pouring|billowing)\b|\b(?:struggling to|having trouble|difficulty|is not|isnt|stopped) breath(?:e|ing)\b`,
  `${WE}(?:stranded|in danger|(?:dont feel safe|feel unsafe)(?: here| with .*)?$)`,
);

/** Where the subject is a loss, these are what the conversation is about. */
export const MISHAP = oneOf(
  String.raw`${WE}(?:locked out(?! of (?:\w+ )?(?:inbox|email|account|phone))|stuck (?:at|outside|here|on the (?:road|side))\b(?! work| home| the office| this| step)|robbed|mugged|attacked|broken down|lost (?:in|on) the (?:park|trail|mountain|road|bush)|missed (?:our|my|the) (?:flight|connection|pick ?up|transfer))`,
  String.raw`\b(?:weve|we|ive|i|theres|there) (?:(?:have|has|just) )*(?:had|been|been in) an? (?:\w+ )?(?:accident|crash)\b`,
  String.raw`\b(?:passport|bag|luggage|wallet|phone|money|key|bike|${COMER})s? (?:(?:has|have|was|were|is|are|been|got|just) )*(?:stolen|nicked|pinched|hijacked)\b|\b(?:stole|lost) (?:our|my) (?:passports?|wallet)\b`,
  String.raw`(?:\b(?:is|are|am|been|got|was|im|hes|shes) )(?:(?:badly|seriously|very|just) )*(?:injured|hurt|unconscious|bleeding|bitten)\b|\b(?:has |just )collapsed\b|\b(?:is|are|im) (?:seriously|very|really) (?:ill|sick|unwell)\b|\b(?:son|daughter|child|kid|wife|husband) (?:is|has gone|went) missing\b`,
);
