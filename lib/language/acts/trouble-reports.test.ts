import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { tasksIn } from '@/lib/testing/desk';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';

const troublesIn = async (trip) => (await tasksIn(trip)).filter(({ kind }) => kind === 'trouble');

test.each([
  'our driver hasn’t shown up',
  'DRIVER STILL NOT HERE!!!',
  'We landed an hour ago and nobody is here to meet us',
  'hi, we are at JKIA and there is no sign of the driver',
  'Where is our driver?',
  'the taxi you booked never came',
  'We’ve been waiting 45 minutes for our transfer',
  'the driver is 40 minutes late and not answering his phone',
  'We haven’t been picked up',
  'no one came to pick us up',
  'cant find the driver',
  'The lodge says they have no record of our booking',
  'our van has broken down on the escarpment',
  'we’re stranded at the airport',
  'My passport has been stolen',
  'my son is badly hurt, we need a doctor now',
  'This is an emergency',
  'I can smell gas inside',
  'the smoke alarm keeps going off',
  'smoke coming out of the bonnet',
  'the van’s been nicked!!',
  'my mother is struggling to breathe',
  'I think the driver forgot about us',
  'been at the airport since 6, still nobody',
  'the roof of our cottage is leaking',
  'our driver hasnt shwon up',
  'The driver was supposed to be here at 7:30. Can I talk to a person?',
])('“%s” is one urgent task, and changes no answer', async (text) => {
  for (const trip of [await withTransfer('confirmed'), await begin(naivasha)]) {
    const { answers, facts } = (await trip.load()).state;
    const { reply, question } = await trip.say(text);
    expect(question).toBeNull();
    expect(await tasksIn(trip)).toMatchObject([{ kind: 'trouble', urgency: 'urgent' }]);
    expect(reply).toMatch(/^I’ve passed that to our team.*marked as urgent/s);
    expect((await trip.load()).state).toMatchObject({ answers, facts });
  }
});

test.each([
  'What if the driver doesn’t show up?',
  'What happens when a driver is late?',
  'Last time our transfer never showed up and we waited till 11:00',
  'I’m worried the driver won’t turn up',
  'The driver hadn’t shown up but he is here now',
  'We don’t need a driver',
  'Is there an emergency number?',
  'It’s not urgent',
  'we’d like the transfer late in the afternoon',
  'my sister is not coming',
  'The car’s broken down, so we do need that transfer',
  'I can’t find my flight number right now',
  'Our booking fell through. Can you help us find somewhere to stay?',
  'We are still waiting for the transfer to be confirmed',
  'I’m stuck at work until five',
  'Does the car come with a child seat?',
])('“%s” is no report of trouble', async (text) => {
  const trip = await withTransfer('confirmed');
  await trip.say(text);
  expect(await troublesIn(trip)).toEqual([]);
});

test('what may be trouble is offered the urgent way, which passes on what was said', async () => {
  const trip = await begin(naivasha);
  expect((await trip.say('Everything is shut')).reply).toContain('say “urgent”');
  expect(await troublesIn(trip)).toEqual([]);
  expect((await trip.say('urgent')).inbox).toMatchObject([{ text: 'Everything is shut' }]);
  expect(await troublesIn(trip)).toHaveLength(1);
});

test('on the day, less is enough', async () => {
  const trip = await withTransfer('confirmed');
  await trip.say('our flight is delayed');
  expect(await troublesIn(trip)).toEqual([]);
  trip.clock.now = '2027-03-12T01:00:00.000Z';
  await trip.say('our flight is delayed');
  expect(await troublesIn(trip)).toHaveLength(1);
});

test('the story of a loss is an answer, and an emergency is one all the same', async () => {
  const trip = await begin(claim);
  await trip.say('My laptop bag was stolen yesterday and the plumber never came');
  expect(await troublesIn(trip)).toEqual([]);
  await trip.say('This is an emergency, the ceiling is coming down');
  expect(await troublesIn(trip)).toHaveLength(1);
});

test('their own number is kept from a report, and the driver’s is not', async () => {
  const trip = await withTransfer('confirmed');
  expect((await trip.say('Our driver is not here. His number is 0722 111222')).reply).toContain(
    'How can our team reach you',
  );
  const other = await withTransfer('confirmed');
  const { reply } = await other.say('Our driver is not here. Call me on 0712 345678');
  expect(reply).toContain('712 345678');
  expect(reply).not.toContain('How can our team reach you');
});

test.each([
  ['real person please', ['person']],
  ['is there anyone in the office I could have a word with?', ['person']],
  ['get someone to ring me on 0712 345678', ['person']],
  ['please put me through to your manager', ['person']],
  ['can someone give me the price?', []],
  ['can I talk to someone at the lodge about the menu?', []],
])('“%s” raises %j', async (text, kinds) => {
  const trip = await begin(naivasha);
  await trip.say(text);
  expect((await tasksIn(trip)).map(({ kind }) => kind).filter((kind) => kind !== 'quiet')).toEqual(kinds);
});
