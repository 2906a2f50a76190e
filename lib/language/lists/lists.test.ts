import { describe, expect, test } from 'vitest';
import { isList } from '@/lib/core/definition/workflow';
import { valueAsText } from '@/lib/core/forms/display';
import { entriesOf } from '@/lib/core/lists/entries';
import { begin } from '@/lib/testing/begin';
import { clinic } from '@/lib/testing/clinic';
import { move } from '@/lib/testing/move';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';

/** Messages are parted by " | ". `listed` has every entry of every list, as "John 44, Anna 41". */
async function after(workflow, ...messages) {
  const { say, load } = await begin(workflow);
  let last: Awaited<ReturnType<typeof say>>;
  for (const text of messages.join(' | ').split(' | ')) last = await say(text);
  const { state } = await load();
  const entries = [...workflow.fields.values()].filter(isList).flatMap((field) => entriesOf(state, field));
  const listed = entries.map(({ values }) => valueAsText(values)).join(', ');
  return { listed, reply: last.reply, value: (address) => state.answers[address]?.value };
}

const TRIP = 'Five of us, 12 to 14 March';
const FAMILY = 'John 44, Anna 41, Tom 9, Lucy 7';
const STAY = `${TRIP} | Fever Tree Lodge | yes`;
const LOSS = 'A pipe burst yesterday. My policy is HP1234567';

describe('a list of people', () => {
  test.each([
    ['John (44), Anna (41)', 'John 44, Anna 41'],
    ['John 44, Anna 41 and Tom, 9', 'John 44, Anna 41, Tom 9'],
    ['john 44 anna 41', 'John 44, Anna 41'],
    ['John - 44\nAnna - 41', 'John 44, Anna 41'],
    ['1. John 44 2. Anna 41', 'John 44, Anna 41'],
    [
      'Guests:\n- John Smith, 44\n- Anna, 41, vegetarian\n- May 4',
      'John Smith 44, Anna 41 Vegetarian, May 4',
    ],
    ['the guests are John, Anna and Will', 'John, Anna, Will'],
    ['names: José O’Neil, Mary-Jane van der Berg, Dr. Li', 'José O’Neil, Mary-Jane van der Berg, Dr. Li'],
    ['our kids are Tom and Lucy, 9 and 7', 'Tom 9, Lucy 7'],
    ['my 9 year old son Tom and Ben (6 months)', 'Tom 9, Ben 0'],
    ['John (44), Anna (41), both vegan', 'John 44 Vegan, Anna 41 Vegan'],
    ['myself (Priya, 38) and my husband Raj, 40', 'Priya 38, Raj 40'],
    ['add a guest | my wife Sarah and our two boys Max (10) and Leo (8)', 'Sarah, Max 10, Leo 8'],
    ['add Peter, 12, vegetarian', 'Peter 12 Vegetarian'],
    ['add Peter | yes', 'Peter'],
    ['can I add the guests’ names? | john, anna | yes | Tom | that’s all', 'John, Anna, Tom'],
  ])('is read from %j, and no single answer is', async (said, entries) => {
    const { listed, value } = await after(naivasha, TRIP, said);
    expect(listed).toBe(entries);
    expect(['trip.partySize', 'trip.arrivalDate', 'guest.name', 'guest.dietary'].map(value)).toEqual([
      5,
      '2027-03-12',
      undefined,
      undefined,
    ]);
  });

  test.each([
    'me and my wife Anna',
    'adults 2, kids 3',
    'Friday 12, Sunday 14',
    'Rooms 2, Nights 3',
    'Terminal 1, Gate 4',
    'BA 65, KQ 101',
    'Nairobi 2 nights, Naivasha 3',
    'last year we came with Tom (8) and Lucy (6)',
    'what if we brought Tom (8) and Lucy (6)?',
    'my name is Dana',
    'add a pool',
    'My names are Zawadi Hassan',
    'Six guests',
    'the guests are arriving Friday',
    'The guests are British',
    '> John (44), Anna (41)',
    'add a guest | Fever Tree Lodge',
    'add a guest | Sounds good',
    'add a guest | Need parking',
    'add a guest | never mind',
  ])('is not read from %j', async (said) => {
    expect((await after(naivasha, TRIP, said)).listed).toBe('');
  });

  test('leaves the rest of its message to the other readers', async () => {
    const { listed, value } = await after(naivasha, `Four of us: ${FAMILY}. We arrive on 13 March.`);
    expect([listed, value('trip.partySize'), value('trip.arrivalDate')]).toEqual([FAMILY, 4, '2027-03-13']);
  });

  const crowd = (size) =>
    Array.from(
      { length: size },
      (_, at) => `Ki${'bdfgklm'[at % 7]}o${'bdfgklm'[Math.floor(at / 7)]}a (${at + 1}, vegan)`,
    ).join(', ');

  test('is taken whole up to its limit, and refused whole past it', async () => {
    const [full, over] = [await after(naivasha, crowd(40)), await after(naivasha, crowd(41))];
    expect(full.listed.match(/\d Vegan/g)).toHaveLength(40);
    expect(full.reply).toContain('Added 40 guests.');
    expect(over.listed).toBe('');
    expect(over.reply).toContain('at most 40');
  });

  test.each([
    ['Lucy isn’t coming', 'John 44, Anna 41, Tom 9', /Removed Lucy/],
    ['Lucy is ill and can’t come | yes', 'John 44, Anna 41, Tom 9', /Removed Lucy/],
    ['take Lucy off the list | undo', FAMILY, /undone.*Lucy/],
    ['Tom and Lucy aren’t coming', 'John 44, Anna 41', /Removed Tom .* and Lucy/],
    ['Sadly Anna has had to pull out', 'John 44, Tom 9, Lucy 7', /Removed Anna/],
    ['Lucy eats halal', `${FAMILY} Halal`, /Updated Lucy/],
    ['Lucy went vegan', FAMILY, /Shall I .*Vegan.*Lucy/],
    ['Sam 3, Oliver from work 52, Ben 2', `${FAMILY}, Sam 3, Ben 2`, /couldn’t add “Oliver from work 52”/],
    ['scratch that, Tom is 8', 'John 44, Anna 41, Tom 8, Lucy 7', /^Updated Tom/],
    ['John is in room 12', FAMILY, /^(?!Shall)/],
    ['remove Tom and Lucy', 'John 44, Anna 41', /Removed/],
    ['remove the second guest', 'John 44, Tom 9, Lucy 7', /Removed Anna/],
    ['remove Tom’s age', 'John 44, Anna 41, Tom, Lucy 7', /Removed Tom’s age/],
    ['the guests are just John and Anna | yes', 'John 44, Anna 41', /Removed/],
    ['Tom’s actually 10', 'John 44, Anna 41, Tom 10, Lucy 7', /Updated Tom \(age 10\)/],
    ['Tom is 10 not 9', 'John 44, Anna 41, Tom 10, Lucy 7', /Updated/],
    ['Tom and Lucy are vegan', 'John 44, Anna 41, Tom 9 Vegan, Lucy 7 Vegan', /Updated/],
    [
      'Anna is vegan | Anna is allergic to nuts and eggs | Anna is not vegan',
      'John 44, Anna 41 Allergic to nuts and eggs, Tom 9, Lucy 7',
      /Updated Anna/,
    ],
    ['it’s Thomas, not Tom', 'John 44, Anna 41, Thomas 9, Lucy 7', /Changed Tom to Thomas/],
    [
      'Peter (12) is coming instead of Lucy',
      'John 44, Anna 41, Tom 9, Peter 12',
      /Added Peter.*Removed Lucy/,
    ],
    ['Peter is coming too', `${FAMILY}, Peter`, /Added Peter/],
    ['add Peter 12 and Tom 70', `${FAMILY}, Peter 12, Tom 70`, /You’ve listed 6/],
    ['she is vegan | Lucy', `${FAMILY} Vegan`, /Updated Lucy/],
    ['Peter isn’t coming', FAMILY, /can’t find Peter/],
    ['Peter is 12', FAMILY, /Shall I add Peter \(age 12\)/],
    ['Lucy might not be coming', FAMILY, /Shall I remove Lucy/],
    ['Lucy is not coming until Saturday', FAMILY, /\?/],
    ['Tom is 9', FAMILY, /already/],
    ['Tom is 200', FAMILY, /at most 120/],
    ['is Tom 10?', FAMILY, /./],
    ['what if Lucy isn’t coming?', FAMILY, /./],
    ['don’t remove Tom', FAMILY, /./],
    ['Tom needs 2 pillows', FAMILY, /./],
    ['one of us is vegetarian', FAMILY, /for meals/],
  ])('after %j is %j', async (said, entries, reply) => {
    const result = await after(naivasha, TRIP, FAMILY, said);
    expect(result.listed).toBe(entries);
    expect(result.reply).toMatch(reply);
  });

  test.each([
    ['Tom is 10', 'Tom 44, Anna 41, Tom 9'],
    ['Tom is 10 | the second one', 'Tom 44, Anna 41, Tom 10'],
    ['Tom is 10 | no, the other one', 'Tom 44, Anna 41, Tom 10'],
    ['Tom is 10, not 9', 'Tom 44, Anna 41, Tom 10'],
    ['Tom is 10 | Anna is 42', 'Tom 44, Anna 42, Tom 9'],
    ['Tom isn’t coming | the younger one', 'Tom 44, Anna 41'],
    ['Tom isn’t coming | the one who is 9', 'Tom 44, Anna 41'],
    ['remove Tom | yes', 'Anna 41, Tom 9'],
    ['remove Tom | no', 'Tom 44, Anna 41, Tom 9'],
    ['remove a guest | the third one', 'Tom 44, Anna 41'],
  ])('with two Toms changes only the one who is meant: %j', async (said, entries) => {
    expect((await after(naivasha, TRIP, 'Tom (44), Anna (41), Tom (9)', said)).listed).toBe(entries);
  });
});

describe('a list of things', () => {
  test.each([
    ['Sofa £800, TV £450', 'Sofa 800 GBP, TV 450 GBP', 1250],
    ['carpet 600, laptop 1200', 'Carpet 600 GBP, Laptop 1200 GBP', 1800],
    ['the sofa, about £800, and a chest of drawers for £200', 'Sofa 800 GBP, Chest of drawers 200 GBP', 1000],
    ['2 chairs £100, iPhone 13 £600', '2 chairs 100 GBP, iPhone 13 600 GBP', 700],
    ['table and chairs £300', 'Table and chairs 300 GBP', 300],
    ['The sofa is ruined, £800. The TV is dead, £450.', 'Sofa 800 GBP, TV 450 GBP', 1250],
    ['can I list the items? | sofa and TV | 800 | £450 | no', 'Sofa 800 GBP, TV 450 GBP', 1250],
    ['Sofa £800, TV £450 | the sofa was £900', 'Sofa 900 GBP, TV 450 GBP', 1350],
    ['Sofa £800, TV £450 | remove the TV', 'Sofa 800 GBP', 800],
    ['Sofa £800, TV £450 | the TV wasn’t damaged after all', 'Sofa 800 GBP', 800],
    ['TV £450 | also a TV stand, £90', 'TV 450 GBP, TV stand 90 GBP', 540],
    ['TV £450 | I forgot the curtains, they were £200', 'TV 450 GBP, Curtains 200 GBP', 650],
    ['Sofa £800 | the sofa is 10 years old', 'Sofa 800 GBP', 800],
    ['TV £450 | I don’t have the TV anymore', 'TV 450 GBP', 450],
    ['Wet walls, maybe £5000 | yes', '', 5000],
    ['policy limit £50000 | £900', '', 900],
    ['about £1,800', '', 1800],
    ['the plumber quoted £1800', '', 1800],
  ])('after %j is %j', async (said, entries, amount) => {
    const { listed, value } = await after(claim, LOSS, said);
    expect([listed, value('loss.estimate')]).toEqual([entries, { amount, currency: 'GBP' }]);
  });

  test('has its total told as worked out, and not as noted', async () => {
    const { reply } = await after(claim, LOSS, 'Sofa £800, TV £450');
    expect(reply).toMatch(/^Added Sofa \(GBP 800\) and TV \(GBP 450\)\. That makes the estimate GBP 1,250\./);
  });
});

describe('a list that is asked for', () => {
  test.each([
    ['yes', '', 'Who else is to be seen?'],
    ['yes | Tom', 'Tom', 'How old is Tom?'],
    ['yes | Tom | he’s nine | he goes to St Mary’s', 'Tom 9 St Mary’s', 'Add another dependant?'],
    ['yes | Mia, 3 | yes', 'Mia 3', 'What is the next dependant’s name?'],
    ['yes | Mia, 3 | yes, Ben 2 | that’s all', 'Mia 3, Ben 2', 'That’s'],
    ['Tom 9 and Mia 3', 'Tom 9, Mia 3', 'What is the school for Tom?'],
    ['yes | Tom 9 | M123', 'Tom 9', 'What is the school for Tom?'],
    ['yes | Tom, 9, Oak Park\nMia, 3', 'Tom 9 Oak Park, Mia 3', 'Add another dependant?'],
    ['no | Aspirin £3, Ventolin £12.50', 'Aspirin 3 GBP, Ventolin 12.5 GBP', 'cost of medicines GBP 15.50'],
  ])('goes on after %j', async (said, entries, reply) => {
    const result = await after(clinic, 'hello', said);
    expect(result.listed).toBe(entries);
    expect(result.reply).toContain(reply);
  });

  test('needs no cues or questions of its own', async () => {
    const { listed, value } = await after(
      move,
      'hello | 2 sofas and a piano | no | 1 | yes | that’s everything | kitchen, living room and the loft',
    );
    expect([listed, value('load.rooms')]).toEqual([
      'Sofas 2 no, Piano 1 yes',
      ['kitchen', 'living room', 'loft'],
    ]);
  });
});

describe('a list beside single fields', () => {
  const FIRST = 'KQ101 at 06:30';
  const BOTH = `${FIRST} | two of us are on another flight, KQ103, Friday at 13:00`;
  test.each([
    [
      'two of us come on KQ101 at 06:30 and the other three on BA65 on Saturday at 21:00',
      'KQ101',
      'BA65 2027-03-13 21:00 3',
    ],
    ['We’re on two flights: KQ101 at 06:30 and BA65 at 21:00', 'KQ101', 'BA65 21:00'],
    [
      `${FIRST} | there’s a second flight, BA65 | same day | 9pm | two of us`,
      'KQ101',
      'BA65 2027-03-12 21:00 2',
    ],
    [`${FIRST} | add another flight | BA65 | Saturday at 21:00 | 2 | no`, 'KQ101', 'BA65 2027-03-13 21:00 2'],
    [`${FIRST} | my brother is on a different flight, BA65, lands 21:00`, 'KQ101', 'BA65 21:00'],
    [`${FIRST} | add another flight | BA65 | never mind`, 'KQ101', ''],
    [
      `${FIRST} | One more flight: TK607 on the 13th at 03:25, 1 passenger`,
      'KQ101',
      'TK607 2027-03-13 03:25 1',
    ],
    [`${FIRST} | another thing, the flight is actually KQ103`, 'KQ103', ''],
    [`${FIRST} | sorry, it’s KQ103`, 'KQ103', ''],
    [`${FIRST} | we had to take another flight, BA65 | yes`, 'BA65', ''],
    ['KQ101, and our return flight is KQ102', 'KQ101', ''],
    ['KQ101 06:30, 2 people\nBA65 21:00, 3 people\nThanks', 'KQ101', 'BA65 21:00 3'],
    ['either KQ101 or BA65', undefined, ''],
    [`${BOTH} | KQ103 lands at 14:00`, 'KQ101', 'KQ103 2027-03-12 14:00 2'],
    [`${BOTH} | the second flight lands at 15:00`, 'KQ101', 'KQ103 2027-03-12 15:00 2'],
    [`${BOTH} | change KQ103 to KQ105`, 'KQ101', 'KQ105 2027-03-12 13:00 2'],
    [`${BOTH} | KQ103 was cancelled, they’re now on BA65`, 'KQ101', 'BA65'],
    [`${BOTH} | three of us are on KQ101`, 'KQ101', 'KQ103 2027-03-12 13:00 2'],
    [`${BOTH} | cancel the second flight`, 'KQ101', ''],
  ])('after %j has %j first, and then %j', async (said, first, entries) => {
    const { listed, value } = await after(naivasha, STAY, said);
    expect([value('arrival.flightNumber'), listed, value('trip.partySize')]).toEqual([first, entries, 5]);
  });
});

test.each([
  ['I’m allergic to penicillin and nuts', ['penicillin', 'nuts']],
  ['allergies: bee stings, latex', ['bee stings', 'latex']],
  ['my allergies are nuts and latex | I also have a shellfish allergy', ['nuts', 'latex', 'shellfish']],
  ['my allergies are nuts and latex | add dust to my allergies', ['nuts', 'latex', 'dust']],
  ['my allergies are nuts and latex | remove nuts', ['latex']],
  ['my allergies are nuts and latex | I’m not allergic to latex', ['nuts']],
  ['my allergies are nuts and latex | my allergies are dust', ['dust']],
  ['my allergies are nuts and latex | I don’t like latex gloves', ['nuts', 'latex']],
  ['my allergies are nuts and latex | I can’t have nuts', ['nuts', 'latex']],
  ['my allergies are nuts and latex | I have to avoid nuts', ['nuts', 'latex']],
  ['my allergies are nuts | no allergies to penicillin', ['nuts']],
  ['my allergies are nuts | no allergies', undefined],
  ['my allergies are really bad in spring', undefined],
  ['do allergies to nuts matter?', undefined],
  ['my son is allergic to eggs', undefined],
])('a list of words is, after %j, %j', async (said, allergies) => {
  const { listed, value } = await after(clinic, 'hello', said);
  expect([listed, value('patient.allergies')]).toEqual(['', allergies]);
});

test.each([
  ['I have no email', true, undefined],
  ['I don’t have one | 0712 345678', true, '+254712345678'],
  ['I don’t use email, call me on 0712 345678', true, '+254712345678'],
  ['I haven’t got an e-mail address but my number is 0712 345678', true, '+254712345678'],
  ['I don’t have my email handy', undefined, undefined],
  ['no, email is dana@example.com', undefined, undefined],
  ['what if I have no email?', undefined, undefined],
])('after %j, having no email is %j, and the phone %j', async (said, none, phone) => {
  const { value } = await after(naivasha, TRIP, 'Fever Tree Lodge | no | Dana Whitfield', said);
  expect([value('guest.email.none'), value('guest.phone')]).toEqual([none, phone]);
});

test.each([
  ['the rug, £250, and two chairs at £60 each', 'Rug 250 GBP, Two chairs 120 GBP'],
  ['TV £400, 4 stools £12.50 apiece', 'TV 400 GBP, 4 stools 50 GBP'],
  ['It ruined the fridge (£800) and soaked my laptop (£1,200)', 'Fridge 800 GBP, Laptop 1200 GBP'],
  ['they stole our bike £300, a painted chest £90', 'Bike 300 GBP, Painted chest 90 GBP'],
])(
  'a price for each is multiplied, and what was done to a thing is not its name: %j',
  async (said, listed) => {
    expect((await after(claim, LOSS, said)).listed).toBe(listed);
  },
);

test('dropping one of the few who are named asks whether the party is smaller', async () => {
  const { value } = await after(naivasha, TRIP, 'Tom 9, Lucy 7', 'Lucy isn’t coming', 'yes');
  expect(value('trip.partySize')).toBe(4);
});

test.each([
  [naivasha, `${TRIP} | Tom 9, Lucy 7 | who is on the booking now?`, /^Guests: Tom \(age 9\), Lucy/],
  [naivasha, `${TRIP} | how many of us are you counting?`, /^Party size: 5 people/],
  [naivasha, `${TRIP} | what do you still need from me?`, /style of stay/i],
  [naivasha, 'We are 6 friends flying in on 22 March', /6 people/],
  [
    naivasha,
    `${TRIP} | budget 15,000 a night | let’s go with Colobus Hollow Camp`,
    /goes over the budget of KES 15,000 for all 5/,
  ],
  [claim, `${LOSS} | Sofa £800, TV £450 | what’s the total I’m claiming?`, /GBP 1,250/],
])('the reply tells what is on record (%#)', async (workflow, said, reply) => {
  expect((await after(workflow, said)).reply).toMatch(reply);
});
