import { keyInWords } from '@/lib/core/base/prose';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import type { Scene } from '@/lib/core/views/scene';
import { words as wordSet } from '@/lib/language/common-words';
import type { Message } from '@/lib/language/message';
import { findPhrases, lengthOf, oneOf } from '@/lib/language/text';
import type { Enquiry } from './enquiry';
import { choicesOf, keysOf, referencesIn, unreadAmong } from './references';
import type { Utterance } from './utterances';

const TOTAL =
  /\b(?:total|altogether|all together|all in|in all|overall|quote|quotation|bill|breakdown|owe|the damage|whole|everything|(?:it|that|this) all|all (?:of )?(?:this|that|it)|(?:comes?|adds? up) to)\b/;
const COST = oneOf(
  String.raw`\bhow much\b|\b(?:costs?|costing|price|pay|paying|fee|charge|set (?:us|me) back)\b`,
  String.raw`\b(?:total|quote|quotation|bill|breakdown|owe|the damage|(?:comes?|adds? up) to)\b`,
);
/** "How do I pay?" and "can we pay in total?" are about paying, and not about the sum. */
const OF_SUM =
  /\bhow much\b|^(?:and )?(?:what|whats|tell|remind)\b|^(?!how|where|who)(?!.*\bpay).*\b(?:total|quote|quotation|price|cost|breakdown|bill)\b/;
const ABOUT_SUMS = wordSet(`
  add adds altogether amount back bill breakdown charge come comes cost costing costs current currently damage everything
  exact far fee final full give grand included including latest new overall owe pay paying price quotation quote remind
  roughly see send set show stay stayed tell thing together updated weekend whole
`);

/** "What will it cost?" A word for anything else, as in "how much is the boat ride?", leaves it to the guide. */
export function readQuote(message: Message, utterance: Utterance): Enquiry | undefined {
  const { workflow, asked, answering } = message;
  const { plain, words, mentions } = utterance;
  const quotes = [...workflow.fields.values()].filter(({ kind }) => kind === 'quote');
  if (quotes.length === 0 || !COST.test(plain) || !OF_SUM.test(plain)) return undefined;

  const isTotal = TOTAL.test(plain);
  const choices = choicesOf(message).map((choice) => ({
    ...choice,
    ...referencesIn(message, choice, words),
  }));
  const isOfChosen = choices.every(({ options, chosen }) => keysOf(options).every((key) => key === chosen));
  const actions = [...workflow.actions.values()].flatMap(({ title, cues = [] }) => [title, ...cues]);
  const read = [
    ...mentions.filter(({ kind }) => ['headcount', 'duration', 'date', 'number'].includes(kind)),
    ...findPhrases(words, [workflow.noun, ...quotes.map(({ label }) => label)]),
    ...(isTotal ? findPhrases(words, actions) : []),
    ...(isTotal && isOfChosen ? choices.flatMap(({ options, subjects }) => [...options, ...subjects]) : []),
  ];
  if (unreadAmong(words, read, ABOUT_SUMS).length > 0) return undefined;
  if (
    /\b(?:to (?:get|go)|per|an? (?:night|day)|each|(?:that|this|the|which) one|these|those|they)\b/.test(
      plain,
    )
  )
    return undefined;

  // "How much is it?" is about what was just put forward.
  const isOfLast =
    !isTotal && /\b(?:it|that|this)\b|^how much$/.test(plain) && !/\b(?:will|going to)\b/.test(plain);
  const isQuoted = answering?.exhibits?.some(({ options }) => !options);
  const isPutForward = asked?.kind === 'boolean' || choices.some(({ shown }) => shown.length > 0);
  if (isOfLast && message.guide?.subject) return undefined;
  if (isOfLast && isPutForward && !isQuoted) return undefined;
  return { about: 'quote', isSupposed: mentions.length > 0 };
}

const ABOUT_VALUES = wordSet('amount come comes current currently far figure found remind show tell');

/** "What's my excess?" The readers know no cues of a derived field, so it is the definition's own that are searched. */
export function readValue(
  { workflow, answers }: Omit<Scene, 'state'>,
  { words, plain }: Utterance,
): Enquiry | undefined {
  // "What is an excess?" asks what the word means.
  if (
    !/^(?:what|whats|how much|how many|tell|remind|show|(?:do|can|could) you)\b/.test(plain) ||
    /\b(?:an?|means?)\b/.test(plain)
  )
    return undefined;
  const namesOf = ({ label, key, cues = [] }: Field) => [label, keyInWords(key), ...cues];
  const hits = [...workflow.fields.values()]
    .filter(({ compute, lookUp, kind }) => (compute ?? lookUp) && kind !== 'quote' && kind !== 'options')
    .flatMap((field) =>
      [field, ...(field.parts?.values() ?? [])].flatMap((named) =>
        findPhrases(words, namesOf(named)).map((span) => ({
          ...span,
          field,
          part: named === field ? undefined : named.key,
        })),
      ),
    );
  const [hit] = hits.sort((a, b) => Number(!a.part) - Number(!b.part) || lengthOf(b) - lengthOf(a));
  if (!hit) return undefined;
  const read = [...hits, ...findPhrases(words, [workflow.noun, ...hit.field.label.split(' ')])];
  const isTheirs =
    /\b(?:my|our|i|we|you)\b/.test(plain) || answerOf(answers, hit.field.address) !== undefined;
  if (!isTheirs || unreadAmong(words, read, ABOUT_VALUES).length > 0) return undefined;
  const isOnePart = new Set(hits.flatMap(({ part }) => part ?? [])).size === 1;
  return { about: 'value', field: hit.field.address, part: isOnePart ? hit.part : undefined };
}
