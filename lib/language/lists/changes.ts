import { sameValue } from '@/lib/core/base/json';
import { listOf } from '@/lib/core/base/prose';
import type { Entry } from '@/lib/core/lists/entries';
import type { Operation } from '@/lib/core/operations';
import { isCorrecting } from '@/lib/language/message';
import { covering, findPhrases } from '@/lib/language/text';
import type { Asking } from './asking';
import { type ListScene, twinValueOf } from './known-list';
import { canBeName, isPlainlyName } from './new-names';
import type { Saying } from './read-piece';
import { isNamed, namingValueOf } from './sayings';
import type { PartValue } from './values';
import { askWhich, entriesMeant, likeliestOf } from './which-entry';
import { type ListReading, NOTHING, nameIn, quoteAt, reading, writeValues } from './writes';

const MOST_STRANGE = 3;
const MOST_LISTED = 8;

/** Undefined for a saying that is not about an entry in the list. With words that are not understood, it only proposes. */
export function readChange(
  list: ListScene,
  typed: string,
  saying: Saying,
  asking: Asking,
  all: Saying[],
): ListReading | undefined {
  const { verb, strange, values } = saying;
  const candidates = isNamed(list, saying) ? entriesMeant(list, saying) : pointedAt(list, saying, asking);
  if (candidates.length === 0) return readAbsent(list, typed, saying);
  if (isNamesake(typed, saying, candidates, asking)) return undefined;
  const isLoose = strange.length > 0;
  // A code says beyond doubt which entry the words are about, so they must not be taken for another's.
  const isOwn = list.of === 'values';
  if (isLoose && !isOwn && (strange.length > MOST_STRANGE || (values.length === 0 && verb !== 'remove')))
    return undefined;

  // "John is in room 12" gives him no age.
  const isStray = ({ value, start }: PartValue) =>
    typeof value === 'number' && !/\b(?:is|be|turn\w*|aged?|now) $/i.test(typed.slice(saying.start, start));
  if (isLoose && !isOwn && values.some(isStray)) return undefined;

  const writesTo = (entry: Entry, isUnsure: boolean) =>
    verb === 'remove'
      ? writeRemoval(list, typed, saying, entry, isUnsure)
      : writeValues(list, typed, saying, entry, isUnsure);
  // In "remove Tom, 44" and "Tom is 10, not 9", a value tells which.
  const telling = values.filter(({ isDenied }) => isDenied || verb === 'remove' || !saying.isStatement);
  const fitting = candidates.filter((entry) =>
    telling.some(({ part, value }) => sameValue(entry.values[part.key], value)),
  );
  const [only, other] = fitting.length > 0 ? fitting : candidates;
  if (only && !other) {
    const operations = writesTo(only, isLoose);
    const isRepeat = values.length > 0 || verb === 'add' || all.length > 1 || asking.wants === 'entries';
    return operations.length > 0 || isOwn || (isRepeat && !isLoose) ? reading(saying, operations) : undefined;
  }
  const likeliest = likeliestOf(
    list,
    candidates.filter((entry) => writesTo(entry, true).length > 0),
  );
  return likeliest && reading(saying, writesTo(likeliest, true), askWhich(list, candidates, likeliest));
}

/** "Remove Tom's age" and "remove vegan from Tom" leave Tom. */
function writeRemoval(
  list: ListScene,
  typed: string,
  saying: Saying,
  entry: Entry,
  isUnsure: boolean,
): Operation[] {
  const terms = saying.values.filter(({ part }) => part.terms).map((value) => ({ ...value, isDenied: true }));
  if (terms.length > 0) return writeValues(list, typed, { ...saying, values: terms }, entry, isUnsure);
  const part = list.parts.find(
    (each) => each !== list.naming && findPhrases(saying.piece.words, [each.label]).length > 0,
  );
  const field =
    part && saying.values.every((each) => each.part !== part)
      ? `${entry.address}.${part.key}`
      : entry.address;
  return [
    {
      type: 'retract',
      field,
      quote: quoteAt(typed, saying),
      unsure: isUnsure || saying.isHedged || undefined,
    },
  ];
}

/** "Add Tom, 44" beside a Tom of 9 is a second Tom. */
function isNamesake(typed: string, saying: Saying, candidates: Entry[], { wants }: Asking): boolean {
  if (saying.name.length === 0 || saying.verb === 'remove') return false;
  if (/\banother\b/.test(saying.piece.plain)) return true;
  const differs = candidates.every(({ values }) =>
    saying.values.some(
      ({ part, value }) => !part.terms && part.key in values && !sameValue(values[part.key], value),
    ),
  );
  return (
    differs && (saying.verb === 'add' || (wants === 'entries' && !saying.isStatement && !isCorrecting(typed)))
  );
}

/** The entries that a saying with no name may be about. */
function pointedAt({ entries, of, field }: ListScene, saying: Saying, { entry, key }: Asking): Entry[] {
  const { piece, values, verb, strange } = saying;
  if (strange.length > 0 || verb === 'add' || (values.length === 0 && verb !== 'remove')) return [];
  const isAnswer = verb
    ? /\b(?:it|that|him|her|this|he|she)\b/.test(piece.plain)
    : values.some(({ part }) => part.key === key);
  if (entry && isAnswer) return [entry];
  const { noun } = field.list;
  const phrases =
    of === 'values'
      ? [`the other ${noun}`, `the further ${noun}`]
      : [`the ${noun}`, `one of the ${noun}s`, ...(verb ? [`a ${noun}`, `an ${noun}`, `one ${noun}`] : [])];
  const isPronoun = of === 'people' && /\b(?:he|hes|she|shes|him|her(?! \w)|one of them)\b/.test(piece.plain);
  return isPronoun || findPhrases(piece.words, phrases, true).length > 0 ? entries : [];
}

/** The removal of one who isn't there is neither done nor passed over. */
function readAbsent(list: ListScene, typed: string, saying: Saying): ListReading | undefined {
  const { entries, field, naming } = list;
  if (entries.length === 0 || saying.strange.length > 0) return undefined;
  const code = namingValueOf(list, saying)?.value;
  const isOutside =
    list.twins.size > 0 && (code === undefined || sameValue(code, twinValueOf(list, naming.key)));
  const isName = code !== undefined || (canBeName(list, typed, saying) && isPlainlyName(list, typed, saying));
  const isBeyond = saying.position !== undefined && (saying.verb === 'remove' || saying.values.length > 0);
  if (isOutside || !(isBeyond || (isName && saying.verb === 'remove'))) return undefined;
  const name = isName ? (code ?? nameIn(list, typed, saying)) : `that ${field.list.noun}`;
  const listed = entries.length > MOST_LISTED ? '' : ` I have ${listOf(entries.map((entry) => entry.name))}.`;
  return reading(
    saying,
    [],
    `I can’t find ${name} in “${field.label}”, so I’ve left the list as it is.${listed}`,
  );
}

/** "The guests are just John and Anna" may drop the others. */
export function readRestatement(list: ListScene, typed: string, sayings: Saying[]): ListReading {
  const whole = sayings.filter(({ namesList, name }) => namesList && name.length > 0);
  const isWhole =
    whole.every(({ verb, strange }) => !verb && strange.length === 0) &&
    sayings.some(
      ({ namesList, piece }) =>
        namesList &&
        /\b(?:are|is|be) (?:just|only|now|actually)\b|\b(?:full|whole|final|new) \w* ?list\b/.test(
          piece.plain,
        ),
    );
  if (!isWhole || whole.length === 0) return NOTHING;
  const [kept, quote] = [
    whole.flatMap((saying) => entriesMeant(list, saying)),
    quoteAt(typed, covering(...whole)),
  ];
  const dropped = list.entries.filter((entry) => !kept.includes(entry));
  return {
    ...NOTHING,
    operations: dropped.map(({ address }) => ({ type: 'retract', field: address, quote, unsure: true })),
  };
}
