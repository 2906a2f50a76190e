import { describe, expect, test } from 'vitest';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { parseMessage, quoteOf } from './message';
import { isFullyRead } from './unread';

const parse = (text) => parseMessage(text, { workflow: naivasha, answers: {}, today: '2027-03-03' });

describe('spelling', () => {
  test.each([
    ['arriving tmrw', 'arriving tomorrow'],
    ['3 ppl', '3 people'],
    ['we need a tranfser', 'we need a transfer'],
    ['arriving  on   Firday', 'arriving on friday'],
    ['ines at example dot com', 'ines@example.com'],
    ['a cottage\n> We arrive on Monday', 'a cottage'],
    ['we will ledge it', 'we will ledge it'],
  ])('%j is read as %j', (typed, plain) => {
    expect(parse(typed).text.trim().toLowerCase()).toBe(plain);
  });

  test('a quote stays as it was typed', () => {
    const message = parse('We come  tmrw!');
    expect(quoteOf(message, message.mentions[0])).toBe('tmrw');
  });
});

describe('readers', () => {
  test.each([
    ['12 March', { kind: 'date', parts: { month: 3, day: 12 } }],
    ['12 to 16 March', { kind: 'date', parts: { day: 12 }, until: { parts: { month: 3, day: 16 } } }],
    ['next Friday', { kind: 'date', parts: { weekday: 5, week: 'next' } }],
    ['for a fortnight', { kind: 'duration', days: 14 }],
    ['one more night', { kind: 'duration', days: 1, relative: true }],
    ['at 6:30pm', { kind: 'time', value: '18:30' }],
    ['three of us', { kind: 'headcount', value: 3 }],
    ['2 adults and 2 kids', { kind: 'headcount', value: 4 }],
    ['my wife and I', { kind: 'headcount', value: 2 }],
    ['15k bob', { kind: 'money', value: { amount: 15000, currency: 'KES' } }],
    ['two thousand pounds', { kind: 'money', value: { amount: 2000, currency: 'GBP' } }],
    ['flight kq 101', { kind: 'code', value: 'KQ101' }],
    ['+254 712 345678', { kind: 'phone', value: '+254712345678' }],
    ['(ines@example.com)', { kind: 'email', value: 'ines@example.com' }],
  ])('%j holds %j', (text, mention) => {
    expect(parse(text).mentions).toMatchObject([mention]);
  });

  test.each(['may I ask something', 'that one looks nice', 'give me a second'])(
    '%j holds no date or party',
    (text) => {
      expect(parse(text).mentions.filter(({ kind }) => kind !== 'number')).toEqual([]);
    },
  );
});

describe('clauses', () => {
  test.each([
    ['We arrive on Friday, and there are three of us', ['statement', 'statement']],
    ['We arrive on Friday. Are there hippos?', ['statement', 'question']],
    ['Could you book a transfer?', ['request']],
    ['Is there somewhere quiet?', ['wish']],
    ['If we came on Friday', ['supposition']],
    ['My friend said that the lodge is quiet', ['hearsay']],
  ])('%j is %j', (text, moods) => {
    expect(parse(text).clauses.map(({ mood }) => mood)).toEqual(moods);
  });

  test('a hedge covers its own clause', () => {
    expect(parse('Three of us. We probably need a transfer').clauses.map(({ hedged }) => hedged)).toEqual([
      false,
      true,
    ]);
  });
});

test.each([
  ['There are three of us, thank you', true],
  ['We arrive on Friday and don’t need a transfer', true],
  ['sounds lovely', true],
  ['We rock up on Friday', false],
  ['Three of us, barring floods', false],
  ['Wir sind zu dritt', false],
])('%j is fully read: %s', (text, isRead) => {
  const message = parse(text);
  expect(message.clauses.every((clause) => isFullyRead(message, clause))).toBe(isRead);
});
