import { fold, mask } from '@/lib/language/text';
import { readCodes } from './codes';
import { readEmails, readPhones } from './contacts';
import { joinRanges, readDatesInDigits, readDatesInWords, readLooseDays } from './dates';
import { readDurations, readShifts } from './durations';
import { readHeadcounts } from './headcounts';
import type { Mention, Reader, Setting } from './mention';
import { readMoney } from './money';
import { readNumbers } from './numbers';
import { readTimes } from './times';

/** The least ambiguous go first, so that "12 March, 20 people" is not a day in 2020. */
const READERS: Reader[] = [
  readEmails,
  readMoney,
  readDatesInDigits,
  readTimes,
  readShifts,
  readDurations,
  readHeadcounts,
  readDatesInWords,
  readLooseDays,
  readPhones,
  readCodes,
  readNumbers,
];

export function readMentions(original: string, setting: Setting): Mention[] {
  const folded = fold(original);
  const mentions: Mention[] = [];
  for (const read of READERS) mentions.push(...read(mask(folded, mentions), setting, original));
  return joinRanges(
    folded,
    mentions.sort((a, b) => a.start - b.start),
  );
}
