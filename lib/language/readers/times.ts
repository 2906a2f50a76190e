import { spanOf } from '@/lib/language/text';
import type { Mention, Reader } from './mention';
import { COUNT, toNumber } from './numbers';

const HALF_OF_DAY = String.raw`[ap]\.m\.?|[ap]m\b|in the (?:morning|afternoon|evening)|at night`;
const TIME = new RegExp(
  String.raw`\b(?:(?<named>noon|midday|midnight)\b|(?<military>\d{4})(?<hours> ?h(?:ou)?rs?\b)?(?!\d)|` +
    String.raw`(?:(?<part>half past|half(?= [b-z])|quarter past|quarter to) )?(?<hour>${COUNT})(?:(?<mark>[:.h])(?<minute>\d\d)(?::\d\d)?(?!\d))?` +
    String.raw`(?<clock> ?o'?clock| ?h(?:ou)?rs\b(?<=\d{2}\D\d{2}\D+))?(?: ?(?<half>${HALF_OF_DAY}))?)`,
  'g',
);
const NAMED: Record<string, string> = { noon: '12:00', midday: '12:00', midnight: '00:00' };
const PARTS: Record<string, number> = { 'half past': 30, half: 30, 'quarter past': 15, 'quarter to': -15 };

/** An impossible time such as 25:70 is read too, so that the schema can say what is wrong with it. */
export const readTimes: Reader = (text, { expects }) =>
  [...text.matchAll(TIME)].flatMap((match): Mention[] => {
    const { named, military, hours, part, hour = '', mark, minute, clock, half } = match.groups ?? {};
    const mention = { kind: 'time', ...spanOf(match) } as const;
    const isIntroduced = /\b(at|lands?|landing) $/.test(
      text.slice(Math.max(0, match.index - 9), match.index),
    );
    const isExpected = isIntroduced || (expects === 'time' && text.trim().length < match[0].length + 12);
    if (named) return [{ ...mention, value: NAMED[named] ?? '' }];
    if (military) {
      const isTime =
        hours ||
        (isExpected && !/[a-z]{2} $/.test(text.slice(0, match.index).replace(/\b(at|lands?|landing) $/, '')));
      return isTime ? [{ ...mention, value: `${military.slice(0, 2)}:${military.slice(2)}` }] : [];
    }
    // "12.03" may as well be a date, and a lone number anything.
    if (!half && !part && !clock && (!mark || (mark === '.' && !isExpected))) return [];

    const stated = toNumber(hour);
    const isLate =
      half !== undefined &&
      /^p|afternoon|evening|night/.test(half) &&
      !(half === 'at night' && stated % 12 < 5);
    const hourOfDay = half && stated <= 12 ? (stated % 12) + (isLate ? 12 : 0) : stated;
    const format = (h: number) => {
      const offset = PARTS[part ?? ''] ?? Number(minute ?? 0);
      const [whole, minutes] = offset < 0 ? [(h + 23) % 24, 60 + offset] : [h, offset];
      return `${String(whole).padStart(2, '0')}:${String(minutes).padStart(2, '0')}`;
    };
    const mayBeLater = !half && stated < 12 && !hour.startsWith('0');
    return [
      {
        ...mention,
        value: format(hourOfDay),
        orElse: mayBeLater ? format(stated + 12) : undefined,
        unsure: mayBeLater && !mark,
      },
    ];
  });
