import { expect, test } from 'vitest';
import { defineWorkflow } from '@/lib/core/define';
import { openingAt } from './opening-hours';

const EVERY_DAY = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const daily = (from, to) => ({ days: EVERY_DAY, from, to });
const at = (minute) => `${minute}:00.000Z`;

test.each([
  [
    'a lunch break is closed',
    { open: [daily('14:00', '17:00'), daily('09:00', '13:00')] },
    '2027-03-03T13:00',
    { isOpen: false, from: at('2027-03-03T14:00') },
  ],
  [
    'a night shift belongs to the day before',
    { open: [{ days: ['tue'], from: '22:00', to: '06:00' }] },
    '2027-03-03T02:00',
    { isOpen: true, until: at('2027-03-03T06:00') },
  ],
  [
    'ranges that touch are one',
    { open: [daily('09:00', '13:00'), daily('13:00', '17:00')] },
    '2027-03-03T09:00',
    { isOpen: true, until: at('2027-03-03T17:00') },
  ],
  ['round the clock has no end', { open: [daily('00:00', '24:00')] }, '2027-03-03T09:00', { isOpen: true }],
  [
    'the clocks going forward move the opening',
    { open: [daily('09:00', '17:00')] },
    '2027-03-27T18:00',
    { isOpen: false, from: at('2027-03-28T08:00') },
  ],
  [
    'closed days are passed over',
    { open: [daily('09:00', '17:00')], closed: ['03-03', { from: '2027-03-04', to: '2027-03-05' }] },
    '2027-03-03T10:00',
    { isOpen: false, from: at('2027-03-06T09:00') },
  ],
])('%s', (_, hours, now, opening) => {
  expect(openingAt(hours, 'Europe/London', at(now))).toEqual(opening);
});

test.each([
  [{ open: [daily('9am', '17:00')] }, 'openingHours.open.0.from: Expected a time such as 08:30'],
  [{ open: [daily('09:00', '09:00')] }, 'write 00:00 to 24:00'],
  [{ open: [{ days: ['monday'], from: '09:00', to: '17:00' }] }, '"mon"'],
  [{ open: [daily('09:00', '17:00')], closed: ['25-12'] }, 'such as 12-25'],
  [{ open: [daily('09:00', '17:00')], closed: [{ from: '2027-03-05', to: '2027-03-04' }] }, 'in order'],
])('a mistake in the hours is named: %j', (openingHours, message) => {
  expect(() => defineWorkflow({ id: 'shop', version: 1, title: 'Shop', openingHours })).toThrow(message);
});
