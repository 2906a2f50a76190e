import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { CARS, carHire, carHireWith } from '@/lib/testing/car-hire';
import { clinic, clinicWith } from '@/lib/testing/clinic';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';

const FIVE = 'Five of us, 12 to 14 March';
const CHOSEN = ['Two of us, 12 to 14 March', 'a quiet lodge', 'yes'];
const DAY = ['no', 'the day is 12 March'];

async function after(workflow, ...messages) {
  const chat = await begin(workflow, { outlets: { agents: true } });
  let [reply, before] = ['', {}];
  for (const text of messages) {
    before = (await chat.load()).state.answers;
    ({ reply } = await chat.say(text));
    await chat.settled();
  }
  expect(chat.faults).toEqual([]);
  const { answers, exhibits, question } = (await chat.load()).state;
  const saved = Object.fromEntries(
    Object.entries(answers)
      .filter(([address, { derivation, sequence }]) => !derivation && sequence !== before[address]?.sequence)
      .map(([address, { value }]) => [address, value]),
  );
  return { reply, saved, exhibits, question, shown: exhibits?.[0].options };
}

test.each([
  ['what’s your cheapest place?', ['kingfisherCamp']],
  ['which is the most expensive?', ['feverTreeLodge']],
  ['what’s the biggest one', ['pelicanLodge']],
  ['cheapest cottage with a pool?', ['jacanaCottages']],
  ['cheapest place with a pool and a lake view?', ['pelicanLodge']],
  ['which places have a pool and a lake view?', ['feverTreeLodge', 'pelicanLodge']],
  ['which places sleep 30', ['pelicanLodge', 'jacanaCottages']],
  ['show me the camps', ['colobusCamp', 'kingfisherCamp']],
  ['what’s the cheapest quiet cottage?', ['obsidianCottage']],
  ['compare Fever Tree and Papyrus', ['feverTreeLodge', 'papyrusCottage']],
  ['what’s the difference between Pelican Landing and Jacana?', ['pelicanLodge', 'jacanaCottages']],
  ['Papyrus vs Obsidian', ['papyrusCottage', 'obsidianCottage']],
  ['Papyrus or Colobus, which is cheaper?', ['papyrusCottage', 'colobusCamp']],
])('%j shows its options, saves nothing and returns to the open question', async (text, ids) => {
  const { shown, saved, reply } = await after(naivasha, FIVE, text);
  expect(shown).toEqual(ids);
  expect(saved).toEqual({});
  expect(reply).toMatch(/KES [\d,]+ a night.*somewhere lively\?$/s);
});

test.each([
  ['show me all', /7 places.*Papyrus Cottage\*\* \(KES 14,000 a night\) sleeps 4, not 5/s],
  ['Could you list everything you have, please?', /7 places/],
  ['what are the nightly rates', /7 places:\s+- \*\*Kingfisher/],
  ['how much is Obsidian?', /KES 19,000 a night.*price of the stay to KES 38,000/],
  ['does Colobus have wifi?', /^No, \*\*Colobus Hollow Camp\*\* doesn’t list “Wi-Fi”/],
  ['is Papyrus quiet?', /^Yes, /],
  ['is Fever Tree free on our dates?', /available from Fri 12 Mar to Sun 14 Mar/],
  ['is Fever Tree available 14 to 16 April?', /isn’t available from Mon 12 Apr/],
  ['is Papyrus big enough?', /too small for 5/],
  ['what’s the cheapest quiet cottage?', /that can take you is/],
  [
    'which places are under 5000?',
    /no place at up to KES 5,000\. The closest:\s+- \*\*Kingfisher.*over the budget/,
  ],
  ['we can’t go above 15k, what have you got?', /^I have 3 places at up to KES 15,000/],
  ['compare these two', /Which places shall I compare/],
  ['what will it cost?', /I still need the property/],
])('%j is answered from the attributes', async (text, reply) => {
  const told = await after(naivasha, FIVE, text);
  expect(told.reply).toMatch(reply);
  expect(told.saved).toEqual({});
});

test.each([
  'how much is the boat ride?',
  'how much is the transfer?',
  'what’s the cheapest way to get there?',
  'when is it cheapest?',
  'what’s the difference between a lodge and a camp?',
  'is breakfast included in the price?',
  'how do I pay?',
  'how much does it cost to get into the park?',
  'how much is it for parking?',
  'we need somewhere cheap to park',
  'is the parking free?',
  'my sister said the cheapest one was awful',
  'we don’t want the cheapest',
  'what’s the cheapest place to eat?',
])('%j is no question for the catalogue or the quote', async (text) => {
  const { exhibits, saved, reply } = await after(naivasha, ...CHOSEN, text);
  expect([exhibits, saved]).toEqual([undefined, {}]);
  expect(reply).not.toContain('KES');
});

test('a wish is saved as well as answered', async () => {
  const { saved, shown } = await after(naivasha, FIVE, 'is there somewhere quiet with a pool under 20k?');
  expect(Object.keys(saved).sort()).toEqual(['stay.amenities', 'stay.atmosphere', 'stay.budget']);
  expect(shown).toEqual(['obsidianCottage']);
});

test('a taste that no guide covers is answered from the catalogue', async () => {
  const { reply } = await after(naivasha, FIVE, 'is there somewhere quiet to stay?');
  expect(reply).toMatch(/^I have 3 places matching “quiet”/);
  expect(reply).not.toContain('guide');
});

test('“it” is the option that the message itself has named', async () => {
  const { reply } = await after(naivasha, ...CHOSEN, 'Let’s take Papyrus instead. Does it have a pool?');
  expect(reply).toMatch(/^No, \*\*Papyrus/);
});

test.each([
  [['anything under 50 euros?', 'the second one'], 'renault-zoe'],
  [['compare the Zoe and the Panda', 'the cheaper one'], 'fiat-panda'],
  [['compare the Zoe and the Panda', 'we’ll go with the electric one'], 'renault-zoe'],
  [['which cars seat 7?', 'we’ll take that'], 'ford-transit'],
  [['go for the middle one'], 'fiat-panda'],
  [['what’s the cheapest car?', 'yes'], 'fiat-panda'],
  [['show me all', 'how much is the first one?', 'the last one'], 'ford-transit'],
  [['the Corolla', 'anything cheaper?', 'the first one'], 'fiat-panda'],
  [['compare the Zoe and the Panda', 'we’ll take that'], undefined],
  [['compare the Zoe and the Panda', 'not the first one'], undefined],
  [['show me all', 'the last one looks nice but is it automatic?'], undefined],
])('after options were shown, %j chooses %s', async (messages, id) => {
  expect((await after(carHire, 'hello', ...messages)).saved['hire.car']).toBe(id);
});

test('a place in a list is confirmed where the open question has answers of its own', async () => {
  const { saved, reply } = await after(naivasha, FIVE, 'which places have a pool?', 'the first one');
  expect(saved).toEqual({});
  expect(reply).toMatch(/^Shall I put down Fever Tree Lodge/);
});

test('an offer that misses a wish says so, and is not the best fit', async () => {
  const { reply } = await after(naivasha, FIVE, 'a quiet lodge, budget 8000 a night');
  expect(reply).toMatch(/come closest.*is over the budget of KES 8,000/s);
  expect(reply).not.toMatch(/best fit|could suit/);
});

test.each([
  [[FIVE, 'Papyrus Cottage'], 'sleeps 4, not 5'],
  [[...CHOSEN, 'make it 14 to 16 April'], 'isn’t available from Mon 12 Apr'],
])('a choice that can’t be had is told once: %j', async (messages, reason) => {
  expect((await after(naivasha, ...messages)).reply).toContain(reason);
  expect((await after(naivasha, ...messages, 'no transfer')).reply).not.toContain(reason);
});

test.each([
  'What will it cost?',
  'what’s the total?',
  'how much altogether',
  'so what do we owe you?',
  'can I get a quote?',
  'remind me of the price',
  'how much is the stay?',
  'what does that come to?',
])('%j gives the quote', async (text) => {
  const { reply, exhibits } = await after(naivasha, ...CHOSEN, text);
  expect(reply).toMatch(/1 room × 2 nights × KES 24,000.*Total: KES 48,000/s);
  expect(exhibits).toEqual([{ field: 'cost.total' }]);
});

test('a new total is told only to someone who has been shown the old one', async () => {
  expect((await after(naivasha, ...CHOSEN, 'we’re now 4')).reply).not.toContain('total');
  const { reply } = await after(naivasha, ...CHOSEN, 'what’s the total?', 'no transfer', 'we’re now 4');
  expect(reply).toContain('The total is now KES 96,000.');
});

test('an admin’s price is the one that is told', async () => {
  const price = { amount: 20, currency: 'EUR' };
  const edited = carHire.withEdits({ 'hire.car': { 'ford-transit': { price } } });
  expect((await after(edited, 'hello', 'which is the cheapest?')).reply).toContain('Ford Transit** (EUR 20');
});

test('options that were looked up are searched, chosen and priced', async () => {
  expect((await after(clinic, 'no', 'who is the cheapest doctor?')).reply).toContain('I still need the day');
  expect((await after(clinic, ...DAY, 'who is the cheapest doctor?')).shown).toEqual(['lind']);
  expect((await after(clinic, ...DAY, 'Okafor please')).saved).toEqual({ 'visit.doctor': 'okafor' });
  expect((await after(clinic, ...DAY, 'Dr Lind', 'what will it cost?')).reply).toContain('Total: GBP 45');
});

test('a look-up that is under way or has failed is told as that', async () => {
  const slow = await begin(clinic);
  for (const text of DAY) await slow.say(text);
  expect((await slow.say('who is the cheapest doctor?')).reply).toContain(
    'still looking up the doctors on duty',
  );

  const doctors = () => Promise.reject(new Error('down'));
  const down = await begin(clinicWith({ doctors }), { outlets: { agents: true } });
  for (const text of DAY) await down.say(text);
  await down.settled();
  expect((await down.say('who is the cheapest doctor?')).reply).toContain(
    'couldn’t look up the doctors on duty',
  );
});

test.each([
  [['what’s my excess?'], /I still need the policy number/],
  [['My policy is HP1234567', 'what’s my excess?'], /^Excess: GBP \d+/],
  [['My policy is HP1234567', 'how much will you pay?'], /I still need the estimate/],
  [
    ['My policy is HP1234567', 'the estimate is £900', 'how much will you pay?'],
    /^Most that can be paid: GBP \d+/,
  ],
  [['My policy is HP1234567', 'what is an excess?'], /guide/],
])('a derived value is told from the state: %j', async (messages, reply) => {
  expect((await after(claim, 'hello', ...messages)).reply).toMatch(reply);
});

test('of 2,000 options a reply names a few, and any can be chosen by name', async () => {
  const vans = Array.from({ length: 1996 }, (_, index) => ({
    id: `van${index}`,
    label: `Van V${index}X`,
    price: { amount: 100 + index, currency: 'EUR' },
  }));
  const fleet = carHireWith([...vans, ...CARS]);
  const { reply, shown } = await after(fleet, 'hello', 'show me all');
  expect(reply).toMatch(/^I have 2,000 cars\. Here are 10/);
  expect(shown).toHaveLength(10);
  expect((await after(fleet, 'hello', 'the Zoe please')).saved).toEqual({ 'hire.car': 'renault-zoe' });
});
