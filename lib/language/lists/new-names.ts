import { NEUTRAL } from '@/lib/language/common-words';
import { MONTH, WEEKDAY } from '@/lib/language/readers/calendar-words';
import { isCommon, isEnglish } from '@/lib/language/spelling/dictionary';
import { contains, covering, findPhrases, hasDigit, type Word } from '@/lib/language/text';
import { phrasesNear } from '@/lib/language/unread';
import { withVocabulary } from '@/lib/language/vocabulary/vocabulary';
import type { ListScene } from './known-list';
import { PARTICLES, type Saying } from './read-piece';

const LONGEST = { people: 5, things: 7, values: 0 };
const CALENDAR = new RegExp(`^(?:${WEEKDAY}|${MONTH})$`);
const ALSO_PEOPLE = /^(?:jan|april|may|june|august)$/;
const TERMS = /^(?:excess|limit|budget|estimate|everywhere)$/;
/** These tell of an amount, and are not the thing that it is for. */
const SUMMING =
  /^(?:ballpark|sum|subtotal|overall|quoted?|quotes|bill|estimated?|least|under|less|nearly|almost|approximately|circa|say|said|reckons?|paid|price|value|repairs?|claim|lot|things|stuff|region|grand|tops|max|maximum|minimum)$/;

/** Whether a saying's words can be the name of an entry that is not there yet. */
export function canBeName(list: ListScene, typed: string, { name, values }: Saying): boolean {
  const { of, scene } = list;
  if (name.length === 0 || name.length > LONGEST[of]) return false;
  const workflow = withVocabulary(scene.workflow);
  const own = findPhrases(name, phrasesNear(workflow, name), of === 'people');
  const isWorkflows = name.every((word) => own.some((span) => contains(span, word)));
  const isCalendar = name.some(
    ({ text }) => CALENDAR.test(text) && !ALSO_PEOPLE.test(text) && text !== 'sun',
  );
  if (isCalendar || name.every(({ text }) => NEUTRAL.has(text) || /^\d+$/.test(text))) return false;
  if (of === 'things') {
    const isVerb =
      name.length > 1 && /..ed$|^said$/.test(name.at(-1)?.text ?? '') && name.at(-1)?.text !== 'shed';
    return (
      !isVerb &&
      !name.some(({ text }) => TERMS.test(text)) &&
      !name.every(({ text }) => SUMMING.test(text) || hasDigit(text)) &&
      (!isWorkflows || values.length > 0)
    );
  }
  // Someone who writes with capitals gives them to names.
  const hasCapitals = /(?<=\p{L}\W+)\p{Lu}\p{Ll}/u.test(typed);
  const isWritten = (word: Word) =>
    isCapital(typed, word) ||
    (name.length > 1 && PARTICLES.has(word.text)) ||
    !isEnglish(word.text) ||
    (!hasCapitals && !isCommon(word.text) && !/(?:ing|ly)$/.test(word.text));
  const isListed = !hasCapitals && values.length > 0 && name.length === 1 && !/s$/.test(name[0]?.text ?? '');
  // "Max" is a cue only beside an amount.
  const amounts = [...workflow.fields.values()].flatMap(({ kind, cues = [] }) =>
    kind === 'money' ? cues : [],
  );
  const isFree =
    !isWorkflows ||
    name.every((word) => isCapital(typed, word) && !isCommon(word.text) && amounts.includes(word.text));
  return isFree && !name.some(({ text }) => hasDigit(text)) && (name.every(isWritten) || isListed);
}

const isCapital = (typed: string, { start }: Word) => /^\p{Lu}/u.test(typed.slice(start, start + 2));

/** A name that needs no question or heading to be seen as one. "Mark" may be a word, and "May 4" a day. */
export function isPlainlyName({ of }: ListScene, typed: string, { name }: Saying): boolean {
  if (of !== 'people') return true;
  const isPlaced = /\b(?:in|at|to|from|on|for) $/i.test(typed.slice(0, covering(...name).start).slice(-6));
  const said = typed.slice(name[0]?.start, name.at(-1)?.end);
  const isAbbreviation = said === said.toUpperCase() && typed !== typed.toUpperCase();
  return !isPlaced && !isAbbreviation && name.some(({ text }) => !isCommon(text) && !CALENDAR.test(text));
}
