import { answerOf } from '@/lib/core/definition/workflow';
import { actionsOf } from '@/lib/core/requests/actions';
import { isSent, progressOf } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import { latestOf } from '@/lib/language/acts/named-actions';
import { agreementIn } from '@/lib/language/acts/stance';
import { type Clause, informs } from '@/lib/language/clauses';
import { words as wordSet } from '@/lib/language/common-words';
import type { Finding } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { findPhrases } from '@/lib/language/text';
import { type Bookable, bookablesOf } from './bookable';
import { ordersIn } from './orders';
import { pickIn } from './picks';
import { choicesOf, keysOf, referencesIn, soleOf, unreadAmong } from './references';
import { tellMissing } from './tell-changes';

const LEAD =
  '(?:(?:yes|yeah|yep|great|perfect|good|fine|right|alright|lovely|cool|sure|no|please|kindly|just|now|then|also|lets|do|go ahead|(?:can|could|would|will) (?:you|we|i)|you can|(?:i|we|im|were|id|wed|ill|well)(?: would| will| are| am)?|(?:like|love|want|ready|happy|wish|need|going|decided|time) to|have|ive|weve) )*';
const VERB =
  '(?:book|reserve|lock (?:it|that) in|(?:make|go ahead with|proceed with) (?:the|a|our|my|that) (?:booking|reservation))';
const BOOKING = new RegExp(`^${LEAD}${VERB}\\b`);
const TAKING_BACK = new RegExp(
  `^${LEAD}(?:(?:dont|do not|not|no longer|wont|no need to|rather not) (?:(?:want|need|wish) (?:you )?to )?${VERB}|(?:cancel|withdraw|call off|drop|scrap) (?:the|our|my|that) \\w+ (?:booking|reservation|request))\\b`,
);
const ABOUT_BOOKING = wordSet(`
  ahead alright anymore away book booking call cancel cool dates decided dont drop happy kindly lock longer lovely no not off perfect
  proceed ready request reservation reserve scrap straight time wish withdraw wont
`);

export interface Bookings {
  found: Finding[];
  /** The clauses that have nothing left for other readers. */
  spent: Clause[];
}

/** "Book it", "please reserve the lodge", "don't book it after all". They raise a card or withdraw it, and send nothing. */
export function readBookings(message: Message, state: State): Bookings {
  const bookings: Bookings = { found: [], spent: [] };
  for (const clause of message.clauses.filter((each) => informs(each) && !each.hedged)) {
    const wants = TAKING_BACK.test(clause.plain) ? false : BOOKING.test(clause.plain) || undefined;
    if (wants === undefined || isConditional(message, clause)) continue;
    const read = bookablesOf(message).map((bookable) => readBooking(message, state, clause, bookable, wants));
    const found = soleOf(read.filter(({ length }) => length > 0)) ?? [];
    bookings.found.push(...found);
    if (found.length > 0)
      bookings.spent.push(...leadUpTo(message, clause), ...(hasValues(clause) ? [] : [clause]));
  }
  return bookings;
}

const hasValues = ({ mentions }: Clause) =>
  mentions.some((each) => each.kind !== 'proper' && !(each.kind === 'number' && each.value === 1));

const isConditional = ({ clauses }: Message, { sentence }: Clause) =>
  clauses.some((each) => each.sentence === sentence && each.mood === 'supposition');

/** The "sounds good" of "sounds good, book it" is no yes to the open question. With "too", it is. */
function leadUpTo({ clauses, answering }: Message, clause: Clause): Clause[] {
  if (answering?.confirm || /\b(?:too|also|as well)\b/.test(clause.words.map(({ text }) => text).join(' ')))
    return [];
  return clauses.filter(
    (each) =>
      each.start < clause.start &&
      each.mentions.length === 0 &&
      each.words.length <= 4 &&
      agreementIn(each, true) === true &&
      (each.plain.endsWith('go ahead') ||
        !/^y/.test(each.plain) ||
        (each.sentence === clause.sentence && !clause.continues)),
  );
}

function readBooking(
  message: Message,
  state: State,
  clause: Clause,
  bookable: Bookable,
  wants: boolean,
): Finding[] {
  const { field, action } = bookable;
  const { words, plain, mentions } = clause;
  const choice = choicesOf(message).find((each) => action.inputs.includes(each.field.address));
  const { options = [], features = [], subjects = [] } = choice ? referencesIn(message, choice, words) : {};
  const names = [
    ...findPhrases(words, [action.title, ...(action.cues ?? [])]),
    ...options,
    ...features,
    ...subjects,
  ];
  const orders = ordersIn(words);
  if (wants && /\b(?:it|that) later$/.test(plain)) return putOff(message, clause, bookable);
  const values = mentions.filter(({ kind }) => kind !== 'proper');
  if (
    unreadAmong(
      words,
      [...names, ...values, ...orders, ...findPhrases(words, ['after all', 'as well'])],
      ABOUT_BOOKING,
    ).length > 0
  )
    return [];
  // "Book us a quiet lodge" asks us to find one, and "don't book it yet" to wait.
  if (
    options.length === 0 &&
    /\b(?:an?|some\w*|any\w*)\b(?! booking| reservation| ?more)|\byet\b/.test(plain)
  )
    return [];

  const isNamed = names.length + orders.length > 0;
  const certainty = isNamed ? 'sure' : weighUnnamed(message, state, clause, bookable, wants);
  if (!certainty) return [];
  const answer = (address: string, value: string | boolean, unsure = certainty === 'unsure'): Finding => ({
    clause,
    operation: { type: 'answer', field: address, value, quote: quoteOf(message, clause), unsure },
  });
  const isAskedFor = answerOf(message.answers, field.address) === true;
  const named = keysOf(options);
  if (!wants)
    return isAskedFor && named.every((id) => id === choice?.chosen) ? [answer(field.address, false)] : [];

  const pick = choice && pickIn(message, choice, clause);
  const id = pick?.id ?? soleOf(named) ?? proposedIn(message, choice?.field.address)?.toString();
  const held = choice?.catalogue.options.get(id ?? choice.chosen ?? '');
  const isOther =
    features.some(({ key }) => !held?.features?.includes(key)) || orders.length + named.length > 0;
  if (!id && isOther)
    return held
      ? [
          {
            clause,
            doubt: `I have ${held.label} down, and haven’t asked for anything. Which would you like to book?`,
          },
        ]
      : [];
  const isChange = choice && id !== undefined && id !== choice.chosen;
  // Once it has a card, asking again is a matter for that card.
  if (!isChange && isAskedFor && !hasValues(clause))
    return tellMissing({ ...message, state }, bookable).map((doubt) => ({ clause, doubt }));
  const unsure = certainty === 'unsure' || (isChange && !isNamed && choice.chosen !== undefined);
  return [
    ...(isChange && !hasValues(clause) ? [answer(choice.field.address, id, unsure)] : []),
    answer(field.address, true, unsure),
  ];
}

/** The value that the open question asks whether to save. */
const proposedIn = ({ answering }: Message, address?: string) =>
  answering?.confirm?.flatMap((each) =>
    each.type === 'answer' && each.field === address ? [each.value] : [],
  )[0];

/** "We'll book it later" puts off the open question only if that is about something which can be booked. */
function putOff({ asked, answers }: Message, clause: Clause, { field }: Bookable): Finding[] {
  const isOfContact = !asked || ['name', 'email', 'phone'].includes(asked.kind);
  return isOfContact && answerOf(answers, field.address) !== true
    ? [{ clause, doubt: `No rush. Say “${field.label.toLowerCase()}” when you’re ready.` }]
    : [];
}

/** "It" may be another request, or what the open question offers. */
function weighUnnamed(
  message: Message,
  state: State,
  clause: Clause,
  { field, action }: Bookable,
  wants: boolean,
) {
  const { workflow, asked, answering, clauses } = message;
  const open = actionsOf({ workflow, state }).filter(({ key }) => {
    const stage = progressOf(state, key)?.stage;
    return stage && !isSent(stage);
  });
  if (!wants) return open.length === 0 || latestOf(state, open)?.key === action.key ? 'sure' : undefined;
  if (answering?.flagId || message.isOpening) return undefined;
  const saysYes = clauses.some(({ plain }) => /^(?:yes|yeah|yep|sure)\b/.test(plain));
  if (answering?.confirm)
    return saysYes || proposedIn(message, field.address) !== undefined ? undefined : 'unsure';
  const isOnShow = Boolean(answering?.exhibits?.length) || Boolean(asked?.catalogueFor);
  if (open.some(({ key }) => key !== action.key)) return isOnShow ? 'unsure' : undefined;
  if (asked?.kind !== 'boolean' || asked.address === field.address) return 'sure';
  if (saysYes) return isOnShow ? 'unsure' : undefined;
  return isOnShow || !/\b(?:it|that|one)\b/.test(clause.plain) ? 'sure' : 'unsure';
}
