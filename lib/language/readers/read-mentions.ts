import { type Steps, stepwise } from '@/lib/core/base/steps';
import { fold, mask } from '@/lib/language/text';
import { readCodes } from './codes';
import { readEmails, readPhones } from './contacts';
import { readDatesInDigits, readDatesInWords, readLooseDays } from './dates';
import { readDurations, readMinutes, readShifts } from './durations';
import { readHeadcounts } from './headcounts';
import { joinDates } from './join-dates';
import type { Mention, Reader, Setting } from './mention';
import { readMoney } from './money';
import { readNamedDays } from './named-days';
import { readNumbers } from './numbers';
import { readProperNames } from './proper-names';
import { readTimes } from './times';

/** The least ambiguous go first, so that "12 March, 20 people" is not a day in 2020. */
const READERS: Reader[] = [
  readEmails,
  readMoney,
  readDatesInDigits,
  readTimes,
  readNamedDays,
  readShifts,
  readDurations,
  readMinutes,
  readHeadcounts,
  readDatesInWords,
  readLooseDays,
  readPhones,
  readCodes,
  readProperNames,
  readNumbers,
];

export const readMentions = stepwise(function* (original: string, setting: Setting): Steps<Mention[]> {
  const folded = fold(original);
  const mentions: Mention[] = [];
  // A code that was asked for may look like a time, a phone number or an amount.
  const readers = setting.expects[0] === 'code' ? [readEmails, readCodes, ...READERS] : READERS;
  for (const read of new Set(readers)) {
    mentions.push(...read(mask(folded, mentions), setting, original));
    yield;
  }
  return joinDates(
    folded,
    mentions.sort((a, b) => a.start - b.start),
    setting.today,
  );
});
