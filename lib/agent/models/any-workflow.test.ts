import { afterEach, describe, expect, test, vi } from 'vitest';
import { defineWorkflow, money, NO_PREFERENCE, orNoPreference, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';

/** Labels and descriptions alone: it has no cues. */
const removals = defineWorkflow({
  id: 'removals',
  version: 1,
  title: 'Removals',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    move: {
      title: 'Your move',
      fields: {
        from: { schema: z.string(), kind: 'place', label: 'Origin' },
        to: { schema: z.string(), kind: 'place', label: 'Destination' },
        day: { schema: z.iso.date(), label: 'Moving day' },
        time: { schema: orNoPreference(z.iso.time({ precision: -1 })), label: 'Start time' },
        length: { schema: z.number(), kind: 'duration', unit: 'hours', label: 'Time needed' },
        boxes: { schema: z.int(), label: 'Boxes' },
        van: { schema: orNoPreference(z.enum(['small', 'large'])), label: 'Van' },
        insured: { schema: z.boolean(), label: 'Insurance' },
        budget: { schema: money(), label: 'Budget' },
      },
    },
  },
});

const valuesOf = ({ fields }) =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([key, { value }]) =>
      value === undefined ? [] : [[key.slice('move.'.length), value]],
    ),
  );

async function heard(text, { asks = [], proposes } = {}) {
  const move = await begin(removals);
  await move.as({ kind: 'host' }).chat.say({ text: 'Well?', asks, proposes });
  return valuesOf(await move.say(text));
}

test.each([
  ['We are moving from Leeds to York', { from: 'Leeds', to: 'York' }],
  ['to São Paulo, from Zürich', { from: 'Zürich', to: 'São Paulo' }],
  [
    'from Leeds on Friday at half past nine in the morning',
    { from: 'Leeds', day: '2027-03-05', time: '09:30' },
  ],
  ['It should take two and a half hours', { length: 2.5 }],
  ['twenty-five boxes and a large van 🚚', { boxes: 25, van: 'large' }],
  ['A LARGE VAN, NO INSURANCE', { van: 'large', insured: false }],
  ['we need insurnace, tommorow', { insured: true, day: '2027-03-04' }],
  ['my budget is £1,200', { budget: { amount: 1200, currency: 'GBP' } }],
  ['I don’t care about the van', { van: NO_PREFERENCE }],
  ['How far is it from Leeds to York?', {}],
  ['If we had forty boxes, would a small van do?', {}],
])('a workflow without cues reads %j', async (text, values) => {
  expect(await heard(text)).toEqual(values);
});

test.each([
  ['move.to', 'milton keynes', { to: 'milton keynes' }],
  ['move.boxes', '12', { boxes: 12 }],
  ['move.time', 'doesnt matter', { time: NO_PREFERENCE }],
  ['move.boxes', 'doesnt matter', {}],
])('a bare answer goes to the open question: %s, %j', async (field, text, values) => {
  expect(await heard(text, { asks: [field] })).toEqual(values);
});

test.each([
  ['That suits me', { day: '2027-03-09', van: 'small' }],
  ['Yes, but make it a large van', { day: '2027-03-09', van: 'large' }],
  ['No thanks', {}],
  ['Is there anything else?', {}],
  ['How much is that?', {}],
])('a proposal meets %j', async (text, values) => {
  expect(await heard(text, { proposes: { 'move.day': '2027-03-09', 'move.van': 'small' } })).toEqual(values);
});

describe.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])('on a server in %s', (zone) => {
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ['2027-03-04', ['tomorrow', 'Thursday', 'the 4th']],
    [
      '2027-04-03',
      [
        '3 April',
        'April the 3rd',
        'the third of April',
        'april the third',
        'the third day of April',
        '3. Apr. 2027',
        'in a month',
        '03APR27',
        '3/4/27',
        '2027-04-03',
        'Apr-3-2027',
        'Sat 3rd Apr.',
      ],
    ],
    [
      '2027-03-26',
      ['Good Friday', 'the last Friday of March', 'Friday in three weeks', 'four Fridays from now'],
    ],
  ])('every spelling of %s gives that day', async (day, spellings) => {
    vi.stubEnv('TZ', zone);
    for (const text of spellings) expect([text, await heard(text)]).toEqual([text, { day }]);
  });
});

test('lost once it offers the controls, lost twice a person, and it writes nothing', async () => {
  const { say } = await begin(removals);
  await say('from Leeds to York');
  expect((await say('zxcv qwer asdf hjkl poiu')).reply).toMatch(/haven’t saved anything.*controls/);
  const again = await say('mnbv lkjh trew gfds oiuy');
  expect([again.reply, valuesOf(again)]).toEqual([
    expect.stringMatching(/a person/),
    { from: 'Leeds', to: 'York' },
  ]);
  expect((await say('yes please')).inbox).toMatchObject([{ status: 'pending' }]);
});

const vet = defineWorkflow({
  id: 'vet',
  version: 1,
  title: 'The vet',
  forms: {
    pet: {
      title: 'Your pet',
      fields: {
        name: { schema: z.string(), label: 'Pet name', question: 'What is your pet called?' },
        vaccinated: { schema: z.boolean(), label: 'Vaccinated' },
        shot: {
          schema: z.iso.date(),
          label: 'Last vaccination',
          notInFuture: true,
          when: ({ pet }) => pet.vaccinated === true,
        },
        reason: { schema: z.string(), label: 'Reason for visit', question: 'What is the problem?' },
        owner: { schema: z.string(), kind: 'name', label: 'Your name' },
      },
    },
  },
});

test.each(['Maria Jones', 'I’m Maria Jones'])(
  'an account keeps its date, and “%s” is the owner and not the pet',
  async (name) => {
    const { say } = await begin(vet);
    await say('Hello');
    expect((await say('Rex')).reply).toMatch(/Vaccinated\?$/);
    expect((await say('yes')).reply).toContain('yes to “Vaccinated”');
    await say('3 February');
    expect((await say('He has been limping since Monday')).reply).toMatch(/What is your name\?$/);
    const { fields } = await say(name);
    expect(Object.values(fields).map(({ value }) => value)).toEqual([
      'Rex',
      true,
      '2027-02-03',
      'He has been limping since Monday',
      'Maria Jones',
    ]);
  },
);
