import type { Clause } from '@/lib/language/clauses';
import type { SmallTalk } from '@/lib/language/language';
import { oneOf, plainOf } from '@/lib/language/text';

const ANYONE =
  '(?:a |an |the |your )?(?:real |actual |live )?(?:person|human|someone|somebody|anyone|anybody|agent|operator|team|staff|member of staff|manager|representative)';

const PATTERNS = {
  person: oneOf(
    String.raw`\b(?:speak|talk|chat|a word|put (?:me|us) through|connect (?:me|us)|transfer me) (?:to|with) ${ANYONE}\b(?! (?:at|in|from) (?!your|the office))`,
    String.raw`^(?:(?:can|could|will|would) (?:you (?:get|have|ask) )?|have |get |ask |id like |i (?:want|need) )(?:some(?:one|body)|a person)(?: to)? (?:please )?(?:(?:call|ring|phone) (?:me|us)|give (?:me|us) a (?:call|ring|bell))\b|\b(?:call|ring|phone) (?:me|us) back\b`,
    String.raw`(?<!(?:dont|not|no) )\b(?:ask|get|want|need|like) (?:me )?an? (?:(?:real|actual|live) )?(?:person|human)\b`,
    '^(?:an? )?(?:(?:real|actual|live) )?(?:person|human|human being|agent|operator)(?: please)?$',
    String.raw`^is (?:there )?${ANYONE} (?:\w+ ){0,4}(?:(?:i|we) (?:can|could)|to) (?:speak|talk|have a word) (?:to|with)$`,
  ),
  summary:
    /\bwhat (?:do you have|have you got|have (?:i|we) (?:said|told you|given)|did i (?:say|tell you))\b(?! (?:in|for|near|with))|\b(?:summary|summari[sz]e|recap|sum (?:it )?up|read (?:it|that|everything) back|where (?:are we|do we stand))\b|^(?:did|have) (?:i|we) (?:already )?(?:give|given|tell|told|pick|picked|choose|chosen|mention|mentioned)\b/,
  remaining:
    /\b(?:whats|what is|anything) (?:still )?(?:left|open$|missing|remaining|outstanding|next)\b|\b(?:what|anything) (?:else |more |other \w+ )?(?:do )?you (?:still )?need\b|^are we done\b|^is that (?:all|everything|it)$/,
  why: /^why(?: do you (?:need|ask|want)\b|$)|\bwhat do you need (?:that|it) for\b/,
  help: /\bhow does (?:this|it) work\b|\bwhat can you do\b|\b(?:who|what) are you\b|^help(?: me)?$|\bare you (?:a )?(?:bot|robot|human|real)\b|\b(?:can|could) (?:it|that|this|they) be (?:undone|changed)\b|^(?:(?:can|could|will|is there|how)\b(?!.*\bundo (?:that|it|the|my)\b(?! later))|is it possible).*\b(?:undo|undone|change (?:an|my) answers?|change my mind)\b/,
  privacy:
    /\b(?:forget|erase|delete|wipe) (?:me$|(?:all|everything)(?: that)? (?:about|you (?:know|have|remember))|(?:all )?(?:my|our) (?:data|history|(?:last|previous) \w+))|^dont remember (?:my|our|me)\b/,
  restart: /^(?:lets |can we |can i )?(?:start (?:over|again|afresh|from scratch)|restart|reset)$/,
  wait: /^(?:hang on|hold on|one (?:sec|second|moment|minute)|just a (?:sec|second|moment|minute)|give me a (?:sec|second|moment|minute|min|bit)\b|wait(?: a \w+)?$|brb|(?:(?:ill |will )?be )?(?:right back$|back (?:shortly|soon|in a (?:sec|min|bit|mo)))|(?:ill |will )(?:reply|answer) |bear with me|let me (?:check|see|look|think))/,
  greeting: /^(?:hi|hello|hey|hiya|jambo|habari|good (?:morning|afternoon|evening))\b/,
  thanks: /(?<!no )\b(?:thanks|thank you|cheers|asante)\b/,
  farewell:
    /\b(?:bye|goodbye|see you|(?:thats|that (?:is|was|will be|would be)|thatll be) (?:all|everything|it for)|done for (?:now|today))\b/,
  acknowledgement:
    /^(?:(?:ok|okay|cool|great|nice|good|fine|alright|perfect|lovely|awesome|wow|haha|lol|got it|i see|sounds good|understood|oh|ah|oops|sorry|never ?mind|no worries) ?)+$/,
};

const CANCELLING =
  /(?<!\b(?:dont|not|never) )\b(?:cancel|call off) (?:(?:my|our|the|this) )?(?:whole |entire )?(\w+)/;

/** Talk about the conversation itself. It writes nothing, and needs no guide. */
export function smallTalkIn(clause: Clause, noun = 'conversation'): SmallTalk | undefined {
  const [, cancelled = ''] = CANCELLING.exec(clause.plain) ?? [];
  if (['everything', 'booking', 'reservation', noun].includes(cancelled)) return 'cancel';
  const whole = plainOf(clause.words);
  // Object.keys widens to string; these are exactly the keys above.
  return (Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]).find(
    (kind) => PATTERNS[kind].test(clause.plain) || PATTERNS[kind].test(whole),
  );
}

/** Pleasantries can open a clause that goes on to say something. The rest are all that their clause says. */
export function isPleasantry(talk: SmallTalk | undefined): boolean {
  return talk === 'greeting' || talk === 'thanks' || talk === 'farewell';
}

/** The "today" of "thanks for your help today" is no date. */
export const isSigningOff = ({ plain }: Clause) =>
  (plain.startsWith('thank') && plain.endsWith(' today')) ||
  (PATTERNS.farewell.test(plain) && !plain.includes('see you'));
