import type { Wishes } from '@/lib/core/definition/catalogues';
import { oneOf } from '@/lib/language/text';
import type { Enquiry, OptionsEnquiry } from './enquiry';
import { leadersOf, type OrderHit } from './orders';
import { type Choice, focusOf, keysOf, type References } from './references';
import type { Utterance } from './utterances';

export const COMPARING =
  /\b(?:compare[sd]?|comparison|differences?|differ|versus|vs|side by side)\b|\bwhich\b.*\bbetter\b/;
const PRICE = /\bhow much\b|\b(?:costs?|prices?|pricing|rates?|charges?|fees?)\b/;
const CAPACITY = /\bhow (?:many|big|large)\b|\bcapacity\b/;
const ENOUGH =
  /\b(?:big|large) enough\b|\benough (?:room|space|beds|seats)\b|\b(?:fit|sleep|take|seat|hold|accommodate)s? (?:all of |all )?(?:us|everyone|our)\b/;
const AVAILABLE =
  /\b(?:available|availability|free|open|closed|vacanc\w+|fully booked|booked (?:up|out)|full)\b/;
const LISTING =
  /\b(?:show|list|see|view)\b|^(?:what|which|who)\b.*\b(?:have|got|there|offer|options|choices|available)\b/;
const EVERY = /\b(?:all|every|everything|(?:full|whole) list)\b(?! of us)/;
const OTHERS = oneOf(
  '^(?:none|neither)(?: of (?:those|these|them))?$|^(?:anything|something|what|anywhere|somewhere|who|anyone) else(?: (?:is there|do you have|have you got|available))?$',
  String.raw`\b(?:other|more) (?:options|choices|ones|\w+s)\b|\b(?:others|alternatives)\b|^show (?:me |us )?more$`,
);
const OPEN_ENDED =
  /^(?:which|who|whos)\b|\b(?:any|some)(?:thing|where|one|body)\b|\b(?:ones?|options?|choices)\b/;
const SEVERAL = /\b(?:these|those|them|they|both|either|each|the two)\b/;
const IT = /\b(?:it|(?:that|this)(?: one)?$|(?:that|this) one)\b/;

/** An utterance, with all that it says of one catalogue. */
export interface Asked extends References {
  utterance: Utterance;
  choice: Choice;
  wishes: Wishes;
  order?: OrderHit;
}

export function comparisonIn({
  utterance: { plain },
  choice,
  options,
  features,
  order,
}: Asked): Enquiry | undefined {
  const { field, shown } = choice;
  const named = keysOf(options);
  const isOfShown = SEVERAL.test(plain) || (order?.degree === 'more' && /^(?:which|who)/.test(plain));
  const isRanking = order && (named.length > 1 || (named.length === 0 && isOfShown && shown.length > 1));
  const isOpenEnded = /\b(?:any|some)\w*\b/.test(plain);
  if (!COMPARING.test(plain) && (!isRanking || isOpenEnded || features.length > 0)) return undefined;
  // "The difference between a lodge and a camp" is the guide's.
  if (named.length === 0 && features.length > 0) return undefined;
  const others = named.length === 1 ? [focusOf(choice) ?? choice.chosen ?? []].flat() : shown;
  const ids = named.length > 1 ? named : [...new Set([...others, ...named])];
  return ids.length > 1
    ? { about: 'comparison', field: field.address, ids, order: order?.order }
    : { about: 'which', field: field.address };
}

export function optionsIn(asked: Asked): Enquiry | undefined {
  const { utterance, choice, options, wishes, order } = asked;
  const { plain } = utterance;
  if (order || /^what about\b|^how about\b/.test(plain)) return undefined;
  const asks: OptionsEnquiry['asks'] = [];
  if (PRICE.test(plain)) asks.push('price');
  if (CAPACITY.test(plain) || ENOUGH.test(plain)) asks.push('capacity');
  // "Is its parking free?" and "how much is its Wi-Fi?" ask about the feature itself.
  if ((AVAILABLE.test(plain) || PRICE.test(plain)) && wishes.features) return undefined;
  if (AVAILABLE.test(plain) || wishes.from) asks.push('availability');
  if (asks.length + Object.keys(wishes).length === 0) return undefined;

  const focus = focusOf(choice);
  const isIt =
    IT.test(plain) && !OPEN_ENDED.test(plain.replace(IT, '')) && !/\b(?:is|are) there\b/.test(plain);
  const pointed =
    SEVERAL.test(plain) && choice.shown.length > 0 ? [...choice.shown] : isIt && focus ? [focus] : [];
  const ids = options.length > 0 ? keysOf(options) : pointed;
  const field = choice.field.address;
  if (ids.length > 0) return { about: 'options', field, ids, wishes, asks };
  return isIt && choice.shown.length > 1
    ? { about: 'options', field, ids: [...choice.shown], wishes, asks }
    : undefined;
}

export function othersIn({
  utterance,
  choice: { field, shown, chosen },
  options,
  subjects,
  wishes,
  order,
}: Asked) {
  const isOfIt = shown.length > 0 || subjects.length > 0;
  if (!isOfIt || order || options.length > 0 || !OTHERS.test(utterance.plain)) return undefined;
  const except = [...shown, ...(chosen ? [chosen] : [])];
  return { about: 'search', field: field.address, wishes, except } satisfies Enquiry;
}

export function searchIn(asked: Asked): Enquiry | undefined {
  const { utterance, choice, options, features, subjects, wishes, order } = asked;
  const { plain, isAsking } = utterance;
  const search = { about: 'search', field: choice.field.address, wishes } as const;
  const isOfOptions =
    subjects.length > 0 ||
    OPEN_ENDED.test(plain) ||
    /^what (?:have you got|do you have|can (?:we|i) get|is there|is available)|^whats available/.test(
      plain,
    ) ||
    features.some(({ end }) => utterance.words.some((word) => word.end === end && /[^s]s$/.test(word.text)));

  if (order?.degree === 'more') {
    // "Is it cheaper on Friday?" asks for no other option.
    if (!isOfOptions && isAsking && /^(?:is|are|would|will|does) (?!there)/.test(plain)) return undefined;
    const [than = choice.chosen] = leadersOf(
      choice.catalogue,
      options.length > 0 ? keysOf(options) : choice.shown,
      order.order,
    );
    return { ...search, order: order.order, than: wishes.budget ? undefined : than };
  }
  if (order?.degree === 'most')
    return {
      ...search,
      order: order.order,
      extent: /\b(?:ones|options|are)\b/.test(plain) ? undefined : 'first',
    };
  if (options.length > 0) return undefined;
  if (order) return isOfOptions || features.length > 0 ? { ...search, order: order.order } : undefined;

  const isNarrowed = Object.keys(wishes).length > 0;
  if (PRICE.test(plain) && !wishes.budget) {
    const isOfKind = features.length > 0 && /\b(?:is|does|for|of) an? /.test(plain);
    const isOfAll = /\b(?:your|the) (?:\w+ly )?(?:prices|rates|fees)$|\bprice (?:list|range)\b/.test(plain);
    return isOfOptions || isOfKind || isOfAll ? { ...search, order: 'cheapest', extent: 'all' } : undefined;
  }
  if (/\b(?:see|show|list)\b/.test(plain) && (EVERY.test(plain) || isNarrowed))
    return { ...search, extent: 'all' };
  if (!isOfOptions) return undefined;
  if (isNarrowed || ENOUGH.test(plain)) return search;
  const isNamed = subjects.length > 0 || /\b(?:options|choices)\b/.test(plain);
  return isNamed &&
    LISTING.test(plain) &&
    !/^(?:is|do|does|can|will) (?!(?:i|we|you) (?:see|show|list))/.test(plain)
    ? { ...search, extent: 'all' }
    : undefined;
}
