import type { ReadMention } from '@/lib/core/memory/redact';
import { COMPANION } from './people';
import { MONTH, WEEKDAY } from './readers/calendar-words';
import { isEnglish } from './spelling/dictionary';
import { fold, wordsOf } from './text';

/** This many words in a row are no coincidence. */
const DISTINCTIVE = 3;
const CONTEXT = 60;

const CALENDAR = new RegExp(`^(?:${MONTH}|${WEEKDAY})$`);
const INTRODUCTION = new RegExp(
  String.raw`\b\w*(?:${COMPANION})s?(?:['’]s name is| is called| is named|,| \()? ?(?:\p{L}+(?:,| and| &) )*$`,
  'iu',
);
const AFTER_RELATIONSHIP = new RegExp(String.raw`\b(?:${COMPANION}|called|named) \(?$`, 'i');
const NAMING = /\b(?:with|(?:me|i) and|bringing|name(?: is|:)?|called|i['’]?m|back,|hi|hello|thanks,?) $/i;
const PERSONAL =
  /^(?: and (?:me|i)\b|['’]s (?:birthday|diet|allerg|passport|room|bed)| (?:(?:is|has) (?:an? )?(?:\w+ )?(?:allerg|veg|coeliac|asthma|afraid|scared|joining)|is (?:\d|coming with)|likes|loves|hates|needs|wants|prefers|eats|uses|can['’]?t|doesn['’]?t (?:eat|like)))/i;
const PREDICATE = /^(?:['’]s\b| (?:is|was|has|and|will|would|can|does|\w+(?<![su]|\bthi|\bhi)s)\b)/;

/** Many people share a name with a place. */
const PLACE_BEFORE =
  /\b(?:via|near|lake|mount|mt\.?|port|(?:fl(?:y|ies|ying|ew|ights?)|driv\w+|com(?:e|es|ing)|travell?\w*|go(?:es|ing)?|arriv\w+|land\w*|liv\w+|based|stop\w*|are|['’]re|['’]m)(?: in| out| back| home| on)? (?:from|to|in)) $/i;
const PLACE_AFTER = /^ (?:Airport|Street|Road|Falls|Park|Hotel|Lodge|Camp|Cottage|Station|Airways)\b/;

const isOrdinary = (word: string) => isEnglish(word) || CALENDAR.test(word);

/**
 * Tells a name or a note from the same words in another sense: our daughter May from 7 May, and
 * Will from "we will drive". An ordinary word counts only where it is written and used as a name.
 */
export const readMention: ReadMention = (text, [start, end], phrase) => {
  const words = wordsOf(fold(phrase)).map((word) => word.text);
  const [before, found, after] = [
    text.slice(Math.max(0, start - CONTEXT), start),
    text.slice(start, end),
    text.slice(end, end + CONTEXT),
  ];
  const isCapital = /^\p{Lu}/u.test(found) && (found !== found.toUpperCase() || phrase.includes(found));
  if (isCapital && AFTER_RELATIONSHIP.test(before)) return 'introduced';
  if (words.length < DISTINCTIVE && (PLACE_BEFORE.test(before) || PLACE_AFTER.test(after))) return 'other';
  if (words.length >= DISTINCTIVE || !words.every(isOrdinary)) return 'mention';
  if (before.endsWith('“') && /^[.!]?”/.test(after)) return 'mention';

  const isCalendar = words.every((word) => CALENDAR.test(word));
  if (isCalendar && (/\d(?:st|nd|rd|th)?(?: of)? ?$/i.test(before) || /^,? (?:the )?\d/.test(after)))
    return 'other';
  if (PERSONAL.test(after)) return 'mention';
  if (!isCapital) return 'other';
  if (NAMING.test(before) || isInList(before)) return 'mention';
  return !isCalendar && isUsedAsName(before, after) ? 'mention' : 'other';
};

/** "Our kids, Tom and May". */
function isInList(before: string): boolean {
  const [, ...names] = INTRODUCTION.exec(before)?.[0].match(/[\p{L}'’]+/gu) ?? [];
  return (
    INTRODUCTION.test(before) &&
    names.every(
      (word) => /^(?:\p{Lu}|(?:and|name|is|called|named)$)/u.test(word) && !CALENDAR.test(fold(word)),
    )
  );
}

/** Every sentence opens with a capital, and two in a row are the name of something else: Rose Cottage. */
function isUsedAsName(before: string, after: string): boolean {
  if (/^ \p{Lu}\p{Ll}/u.test(after) || /[\p{Ll},] \p{Lu}\p{Ll}+ $/u.test(before)) return false;
  const opensSentence = /(?:^|[.!?:\n])[\s"“*(-]*$/.test(before);
  return !opensSentence || PREDICATE.test(after) || (before === '' && /^\W*$/.test(after));
}
