import { expect, test } from 'vitest';
import { ofType } from '@/lib/core/events';
import { begin } from '@/lib/testing/begin';
import { clinicWith } from '@/lib/testing/clinic';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';

const STAY = { 'trip.arrivalDate': '2027-03-12', 'trip.departureDate': '2027-03-14', 'trip.partySize': 3 };

async function hostedTrip(workflow, moves, options = {}) {
  const hosted = scriptedModel(moves);
  const trip = await begin(workflow, { hosted, ...options });
  return {
    ...trip,
    sent: () => JSON.stringify(hosted.doStreamCalls.at(-1).prompt).replaceAll('\\"', '"'),
    result: () =>
      hosted.doStreamCalls.at(-1).prompt.findLast(({ role }) => role === 'tool').content[0].output.value,
    exhibits: async () => ofType(await trip.store.log.read(trip.id), 'reply-sent').at(-1).exhibits,
  };
}

const guest = (id, quote, values) =>
  Object.entries(values).map(([key, value]) => ({ field: `trip.guests.${id}.${key}`, value, quote }));
const options = (input) => ({ tool: 'options', input: { field: 'stay.property', ...input } });

test('several entries are filled from one message, each value with its own quote, and one is removed by its id', async () => {
  const answers = [
    ...guest('new1', 'John is 44', { name: 'John', age: '44' }),
    ...guest('new2', 'Lucy, who is 7', { name: 'Lucy', age: '7' }),
  ];
  const removal = { retractions: [{ field: 'trip.guests.2', quote: 'Lucy isn’t coming' }] };
  const trip = await hostedTrip(naivasha, [{ input: { answers } }, 'Noted.', { input: removal }, 'Done.']);
  const { fields } = await trip.say('John is 44 and then there is Lucy, who is 7');
  expect(fields['trip.guests.2.age']).toMatchObject({ value: 7, source: { quote: 'Lucy, who is 7' } });

  const after = await trip.say('Lucy isn’t coming');
  expect(trip.sent()).toContain('trip.guests.2: name "Lucy"');
  expect(trip.result().happened).toContain('trip.guests.2: removed.');
  expect(after.fields['trip.guests'].value).toEqual([{ name: 'John', age: 44 }]);
});

test('a model is not offered a computed field, and can’t write one', async () => {
  const answers = [{ field: 'cost.total', value: '5000 KES', quote: 'call it 5000' }];
  const trip = await hostedTrip(naivasha, [{ input: { answers } }, 'I can’t.']);
  const { fields } = await trip.say('call it 5000');
  expect(trip.sent()).not.toContain('cost.total (quote)');
  expect([fields['cost.total'].status, trip.result().refused.length]).toEqual(['empty', 1]);
});

test('an entry that a sum leaves out is marked', async () => {
  const trip = await hostedTrip(claim, ['What will the TV cost?']);
  await trip.forms.answer({
    'loss.items.new1.name': 'Sofa',
    'loss.items.new1.cost': { amount: 800, currency: 'GBP' },
    'loss.items.new2.name': 'TV',
  });
  await trip.say('What does it come to?');
  expect(trip.sent().match(/loss\.items\.\d[^\\]*Unfinished/g)).toEqual([
    'loss.items.2: name "TV". Unfinished',
  ]);
});

test('a quote says what it still needs', async () => {
  const trip = await hostedTrip(naivasha, ['Where would you like to stay?']);
  await trip.forms.answer(STAY);
  await trip.say('What will it cost?');
  expect(trip.sent()).toContain('cost.total (Your quote): none yet, as it needs stay.property');
});

test('a reply that gives the total shows the quote, and one that makes up another is sent back', async () => {
  const trip = await hostedTrip(naivasha, ['It comes to KES 48,000.', 'Es kostet 96.000 KES.']);
  await trip.forms.answer({ ...STAY, 'stay.property': 'feverTreeLodge' });
  expect((await trip.say('Was kostet das?')).reply).toBe('Es kostet 96.000 KES.');
  expect(await trip.exhibits()).toEqual([{ field: 'cost.total' }]);
});

test('the price of an option that the model has not been given counts as invented', async () => {
  const trip = await hostedTrip(naivasha, ['We have one at KES 14,000.', 'Let me look.']);
  expect((await trip.say('Hello')).reply).toBe('Let me look.');
});

test('the tool ranks, says what an option doesn’t meet, and puts what it found on show', async () => {
  const trip = await hostedTrip(naivasha, [
    options({ budget: 1000, order: 'cheapest', most: 1 }),
    'None is.',
    'Fine.',
  ]);
  await trip.say('Anything for 1000?');
  const { options: found, meetEverything } = trip.result();
  const cheapest = [...naivasha.fields.get('stay.property').catalogueFor({}).options.values()].toSorted(
    (a, b) => a.price.amount - b.price.amount,
  )[0];
  expect([found, meetEverything]).toMatchObject([
    [{ id: cheapest.id, unmet: ['is over the budget of KES 1,000'] }],
    0,
  ]);
  await trip.say('Hm');
  expect(trip.sent()).toContain(`stay.property: ["${cheapest.id}"]`);
});

test('the tool compares options by name, and owns up to a name or a feature that it doesn’t know', async () => {
  const named = ['fever tree', 'papyrusCottage', 'The Ritz'];
  const trip = await hostedTrip(naivasha, [
    options({ named }),
    'Here.',
    options({ features: ['Wi-Fi', 'sauna'] }),
    'There.',
  ]);
  await trip.say('Compare them');
  expect(trip.result().notFound).toEqual(['The Ritz']);
  expect(await trip.exhibits()).toEqual([
    { field: 'stay.property', options: ['feverTreeLodge', 'papyrusCottage'], isComparison: true },
  ]);
  await trip.say('One with a sauna?');
  expect(trip.result().notChecked).toEqual(['sauna']);
});

test('a model is told of a look-up that has failed', async () => {
  const clinic = clinicWith({ cover: () => Promise.reject(new Error('Down')) });
  const trip = await hostedTrip(clinic, ['Sorry.', 'Sorry.'], { outlets: { agents: true } });
  await trip.forms.answer({ 'visit.member': 'M1' });
  await trip.settled();
  await trip.say('Am I covered?');
  expect(trip.sent()).toContain('visit.cover (Cover) could not be looked up');
});

test('a model that writes a whole list adds to it, and removes nobody whom it leaves out', async () => {
  const answers = [{ field: 'trip.guests', value: '[{"name":"Jonas"}]', quote: 'Jonas kommt auch' }];
  const trip = await hostedTrip(naivasha, [{ input: { answers } }, 'Gut.']);
  await trip.forms.answer({ 'trip.guests': [{ name: 'Anna' }] });
  const { fields } = await trip.say('Jonas kommt auch');
  expect(fields['trip.guests'].value).toEqual([{ name: 'Anna' }, { name: 'Jonas' }]);
});
