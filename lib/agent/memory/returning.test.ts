import { expect, test } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { ofKind } from '@/lib/core/memory/memory';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { agency, WHOLE_TRIP } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { TRANSFER } from '@/lib/testing/transfer';

const GUEST = { kind: 'traveler', isGuest: true };
const textsOf = async (trip, kind) =>
  ofKind(await trip.memories(), kind)
    .map(({ text }) => text)
    .sort();

test.each([
  ['libSQL', () => undefined],
  ['the in-memory store', createInMemoryStore],
])('on %s, a returning traveler is not asked for name, email or diet again', async (_, open) => {
  const { trip } = await agency(open());
  await trip(WHOLE_TRIP);
  const again = await trip();
  const { reply, fields } = await again.say('Hello again');
  expect(reply).toMatch(/^Welcome back, Amina Wekesa! From an earlier trip, I have the name/);
  for (const [field, value] of Object.entries({
    name: 'Amina Wekesa',
    email: 'amina@example.com',
    dietary: 'Vegetarian',
  }))
    expect(fields[`guest.${field}`]).toMatchObject({ value, source: { rememberedFrom: again.clock.now } });
  expect(await again.say(WHOLE_TRIP[0])).toMatchObject({ ready: true });

  const stranger = await trip([], { traveler: 'someone else' });
  expect(await stranger.say('Where did we stay last time?')).toMatchObject({
    facts: [],
    reply: expect.stringContaining('no record'),
  });
});

test('another open trip catches up and asks, a closed one is left alone, and a trip’s own answer stands', async () => {
  const { trip } = await agency();
  const first = await trip(WHOLE_TRIP);
  const [open, closed] = [await trip(['Hello']), await trip(['Hello'])];
  await closed.desk({ type: 'end-conversation', as: 'cancelled' });
  const closedAt = (await closed.state()).version;
  await trip(['My email is amina@new.example.com', 'yes']);

  await open.concierge.pickUp(await open.load());
  expect(await open.lastReply()).toMatch(/Something has changed.*amina@new\.example\.com/s);
  expect((await open.say('yes')).fields['guest.email'].value).toBe('amina@new.example.com');
  expect((await closed.state()).version).toBe(closedAt);
  expect(await first.state()).toMatchObject({
    fields: { 'guest.email': { value: 'amina@example.com' } },
    flags: [],
  });
});

test('a hedge is not remembered, an undo brings the old value back, and a retraction removes it', async () => {
  const { trip } = await agency();
  await trip(WHOLE_TRIP);
  const again = await trip(['My email is probably a@example.com', 'My name is Amina Otieno', 'yes']);
  expect(await textsOf(again, 'fact')).toEqual([
    'Diet: Vegetarian',
    'Email: amina@example.com',
    'Name: Amina Otieno',
  ]);
  await again.say('undo');
  expect(await textsOf(again, 'fact')).toContain('Name: Amina Wekesa');
  await again.say('undo');
  await again.say('remove the diet');
  expect(await textsOf(again, 'fact')).toEqual(['Email: amina@example.com', 'Name: Amina Wekesa']);
});

test('the host can record a fact for the traveler, and it needs a key', async () => {
  const { trip } = await agency();
  const { facts } = (await trip()).as({ kind: 'host' });
  await facts.record({
    key: 'tier',
    value: 'gold',
    text: 'Gold member',
    status: 'verified',
    scope: 'traveler',
  });
  await facts.record({ key: 'voucher', text: 'This trip only' });
  expect((await facts.record({ text: 'No key', scope: 'traveler' })).value.refusals).toHaveLength(1);
  expect((await (await trip()).state()).facts).toMatchObject([
    { key: 'tier', value: 'gold', status: 'verified', scope: 'traveler' },
  ]);
});

test.each([
  ['Remember that we never take boats', 'We never take boats'],
  ['PLEASE REMEMBER: NO BOATS', 'NO BOATS'],
  [
    'Could you keep in mind that I snore, loudly, and need thick walls?',
    'I snore, loudly, and need thick walls',
  ],
  ['Three of us. And for next time, we like early starts', 'We like early starts'],
  ['dont forget we always leave on Sunday', 'We always leave on Sunday'],
  ['Don’t forget that we arrive on Friday', undefined],
  ['Remember that our son is vegetarian', 'Our son is vegetarian'],
  ['Remember that we need a transfer', 'We need a transfer'],
  ['Remember we need a transfer this time', undefined],
  ['Remember that we like a pool', 'We like a pool'],
  ['We like a pool, save that for next time', 'We like a pool'],
  ['For next time, remember we like a lake view', 'We like a lake view'],
  ['Remember our budget is 20000 a night', 'Our budget is 20000 a night'],
  ['We never take boats, remember that', 'We never take boats'],
  ['Make a note that I hate early mornings', 'I hate early mornings'],
  ['Remember that we need a transfer with a child seat', 'We need a transfer with a child seat'],
  ['Remember this', undefined],
  ['I remember that place', undefined],
  ['Do you remember me?', undefined],
])('%j pins %j', async (said, text) => {
  const { trip } = await agency(createInMemoryStore());
  expect(await textsOf(await trip([said]), 'pin')).toEqual(text ? [text] : []);
});

test('pins and standing notes are in every agent’s every call, on the next trip too, until they lapse', async () => {
  const { trip } = await agency();
  const first = await trip([
    'Remember that we never take boats',
    'Keep in mind that I’m on crutches until 20 March',
  ]);
  expect((await first.state()).fields['trip.departureDate'].status).toBe('empty');
  await (await first.memory()).notes.set({ text: 'The lake road is closed', until: '2027-03-20' });

  const said = [
    'We need a cot for the baby',
    ...WHOLE_TRIP,
    'Where did we stay last time?',
    'Plan our days please',
  ];
  const next = await trip(said, { historyTokens: 200 });
  const traces = JSON.parse(await next.traced());
  const consulted = traces.filter(({ loops }) => loops.length > 0);
  expect(new Set(consulted.map(({ agent }) => agent))).toEqual(
    new Set(['concierge', 'preparation', 'recall', 'curator', 'compaction', 'planner']),
  );
  for (const { loops } of consulted)
    expect(JSON.stringify(loops[0].input.messages.at(-1))).toMatch(
      /lake road is closed.*crutches.*never take boats/,
    );
  expect((await next.say('Are boat rides safe?')).reply).toContain(
    'You asked me to remember “We never take boats”',
  );
  expect((await next.say('What is the road like?')).reply).toContain('Please note: The lake road is closed.');

  const later = await trip();
  later.clock.now = '2027-03-21T09:00:00.000Z';
  await later.say('Hello');
  expect([/boats/.test(await later.traced()), /crutches|lake road/.test(await later.traced())]).toEqual([
    true,
    false,
  ]);
});

test('a hosted model pins and changes a pin only on the words of this very message', async () => {
  const { trip } = await agency();
  const moves = [{ tool: 'remember', input: { text: 'No boats', quote: 'no boats' } }, 'I will.'];
  const chat = await trip(['Please, no boats, ever'], { hosted: scriptedModel(moves) });
  const [{ id }] = await chat.memories();
  moves.push(
    { tool: 'remember', input: { id, quote: 'no boats' } },
    { tool: 'remember', input: { id, text: 'No boats. Big ones are fine', quote: 'big ones are fine' } },
    'Noted.',
  );
  await chat.say('Big ones are fine');
  expect(await chat.memories()).toMatchObject([
    {
      id,
      text: 'No boats. Big ones are fine',
      source: { quote: 'Big ones are fine', conversationId: chat.id },
    },
  ]);
});

test('the timeline has choices, changes and the supplier’s answer', async () => {
  const { trip } = await agency();
  const chat = await trip();
  await chat.forms.answer({
    ...TRANSFER,
    'arrival.pickupDate': '2027-03-12',
    'stay.property': 'papyrusCottage',
  });
  await chat.approvals.decide((await chat.state()).approvals[0].id, true);
  await chat
    .as({ kind: 'supplier' })
    .inbox.resolve({ inboxId: (await chat.state()).inbox[0].id, outcome: 'success' });
  await chat.forms.answer({ 'trip.arrivalDate': '2027-03-13' });
  await chat.settled();
  const { episodes } = await chat.memory();
  expect((await episodes.find({ limit: 4 })).map(({ text }) => text)).toEqual([
    'Changed the arrival date from Fri 12 Mar 2027 to Sat 13 Mar 2027',
    'Airport transfer confirmed',
    'Airport transfer requested',
    'Chose Papyrus Cottage as the property',
  ]);
  expect(await episodes.find({ participant: 'supplier' })).toMatchObject([
    { text: 'Airport transfer confirmed' },
  ]);
});

test('the curator files a ready trip, refiles a change, and merges “my wife” with her name', async () => {
  const { trip } = await agency();
  const first = await trip([WHOLE_TRIP[0].replace(' Zainab', '')]);
  expect(await textsOf(first, 'document')).toEqual([]);
  await first.say(WHOLE_TRIP[1]);
  await first.say('Make that Papyrus Cottage');
  await first.settled();
  const [summary, other] = await textsOf(first, 'document');
  expect([
    summary.includes('- Property: Papyrus Cottage'),
    /Amina|example|Vegetarian/.test(summary),
    other,
  ]).toEqual([true, false, undefined]);

  const second = await trip([WHOLE_TRIP[0]]);
  const { graph, episodes } = await second.memory();
  const [zainab, ...others] = await graph.find({ type: 'companion' });
  expect([zainab.attributes, others]).toEqual([{ name: 'Zainab', relationship: 'wife' }, []]);
  expect((await graph.traverse(zainab.id)).entities.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Papyrus Cottage', 'Fever Tree Lodge']),
  );
  expect(
    new Set((await episodes.find({ participant: zainab.id })).map(({ source }) => source.conversationId)),
  ).toEqual(new Set([first.id, second.id]));
  expect([first.faults, second.faults]).toEqual([[], []]);
});

test.each([
  ['Where did we stay last time?', 'Last time (Fri 12 Mar 2027), the property was Fever Tree Lodge.'],
  ['which lodge was it last time', 'the property was Fever Tree Lodge'],
  ['when did we come?', 'the arrival date was Fri 12 Mar 2027 and the departure date was Sun 14 Mar 2027'],
  ['How many of us were there last time?', 'the party size was 2 people'],
  ['Who did I travel with?', 'your wife Zainab'],
  ['Did we have a transfer last time?', '“No transfer”'],
  ['do you remember my email?', 'amina@example.com'],
  ['When did I choose the lodge?', 'On Wed 3 Mar: chose Fever Tree Lodge'],
  ['Tell me about my previous trips', 'Last time (Fri 12 Mar 2027), it was: Lake Naivasha'],
  ['Remind me where we stayed', 'Fever Tree Lodge'],
  ['which lodge was it we had before?', 'Fever Tree Lodge'],
  ['Did Zainab come last time?', 'your wife Zainab'],
  ['What name was my last trip under?', 'Amina Wekesa'],
  ['Did we see flamingos last time?', 'I have no record of that'],
])('the recall subagent answers %j, and writes nothing', async (question, answer) => {
  const { trip } = await agency();
  await trip(WHOLE_TRIP);
  const again = await trip(['Hello']);
  again.clock.now = '2027-06-01T09:00:00.000Z';
  const { fields } = await again.state();
  expect(await again.say(question)).toMatchObject({
    fields,
    modelCalls: 2,
    reply: expect.stringContaining(answer),
  });
  expect((await again.store.child(again.id, 'recall').counts()).turns).toBe(1);
});

test('hosted subagents get reader tools for recall, and curator tools only once the trip is ready', async () => {
  const { trip } = await agency();
  const { id } = await trip([WHOLE_TRIP[0]]);
  const moves = [
    ...[
      { tool: 'recall', input: { question: 'Where?' } },
      { tool: 'episodes', input: { words: 'property' } },
      'At Fever Tree Lodge.',
      'You chose Fever Tree Lodge.',
    ],
    ...[
      { tool: 'save_entity', input: { type: 'companion', attributes: [{ key: 'name', value: 'Juma' }] } },
      'Saved Juma.',
    ],
  ];
  const hosted = scriptedModel(moves);
  const chat = await trip(['Where did we stay?'], { hosted, id });
  await chat.forms.answer({ 'guest.name': 'Amina', 'guest.email': 'amina@example.com' });
  await chat.settled();

  const readers = ['profile', 'entities', 'episodes', 'documents'];
  const [main, recall, , told, curator] = hosted.doStreamCalls;
  const toolsOf = ({ tools }) => tools.map(({ name }) => name);
  expect(toolsOf(main)).toEqual(['record', 'ask_team', 'history', 'tasks', 'options', 'remember', 'recall']);
  expect([toolsOf(recall), toolsOf(curator)]).toEqual([
    readers,
    [...readers, 'pin', 'save_entity', 'link', 'merge', 'add_episode', 'file'],
  ]);
  expect(told.prompt.at(-1).content[0].output.value).toEqual({ answer: 'At Fever Tree Lodge.' });
  expect(
    JSON.stringify([main, recall, curator].map(({ tools }) => tools.map(({ inputSchema }) => inputSchema))),
  ).not.toMatch(/namespace|traveler|conversation/i);
  expect(await chat.memoryWith('Juma')).toMatchObject({
    source: { actor: { kind: 'agent' }, conversationId: id },
  });
  expect(await chat.store.child(id, 'recall').counts()).toEqual({ turns: 1, tokens: 214 });
});

test('a store without memory offers no tools for it, and still holds a conversation', async () => {
  const hosted = scriptedModel(['Hello.']);
  const { trip } = await agency({ ...createInMemoryStore(), memory: undefined });
  await trip(['Hello'], { hosted });
  expect(hosted.doStreamCalls[0].tools.map(({ name }) => name)).toEqual([
    'record',
    'ask_team',
    'history',
    'tasks',
    'options',
  ]);
  const whole = await trip(WHOLE_TRIP);
  expect([(await whole.state()).ready, whole.faults]).toEqual([true, []]);
});

test('someone with a private link can neither read the traveler’s memory nor write to it', async () => {
  const { trip } = await agency();
  await trip(['Remember that we never take boats', ...WHOLE_TRIP]);
  const shared = await trip();
  const before = await shared.memories();
  const asGuest = async (text) => (await shared.say(text, crypto.randomUUID(), GUEST)).reply;
  for (const text of ['Where did we stay last time?', 'Remember that we love boats'])
    expect(await asGuest(text)).toContain('A link opens this conversation only');
  for (const text of [
    'Forget that we never take boats',
    'My email is guest@example.com',
    'remove the diet',
    'We are 9',
    'Plan our days',
  ])
    await asGuest(text);

  // The guide, which is public, names the lodge too.
  const traced = (await shared.traced()).replaceAll(/<guide>.*?<\/guide>/g, '');
  expect(traced).not.toMatch(/We never take boats|Zainab|Fever Tree/);
  expect(await shared.memories()).toEqual(before);
  expect((await shared.state()).fields['guest.email'].value).toBe('guest@example.com');
});

test('a guest’s edit is not filed, and facts given later don’t reach a trip that has a guest', async () => {
  const { trip } = await agency();
  const shared = await trip(WHOLE_TRIP);
  await shared.say('Make it 9 people', 'm1', GUEST);
  await shared.say('We leave on 15 March');
  await trip(['My phone is 0722 555 014']);
  await shared.say('Hello');
  await shared.settled();
  expect(JSON.stringify(await shared.memories())).toMatch(/^(?!.*9 people).*Departure date: Mon 15 Mar/);
  expect(JSON.stringify(await shared.state())).not.toContain('555');
});

test('“the same place as last time” proposes it, and a yes chooses it', async () => {
  const { trip } = await agency();
  await trip(WHOLE_TRIP);
  const { say } = await trip();
  const { fields, reply } = await say('Same place as last time please');
  expect([fields['stay.property'].value, reply]).toEqual([
    undefined,
    expect.stringContaining('Fever Tree Lodge'),
  ]);
  expect((await say('yes')).fields['stay.property'].value).toBe('feverTreeLodge');
});

test.each([
  ['Use work@example.com for this trip only', ['Diet: Vegetarian', 'Email: amina@example.com']],
  [
    'I am booking for my boss this time. The email is peter@example.com',
    ['Diet: Vegetarian', 'Email: amina@example.com'],
  ],
  ['I am no longer vegetarian', ['Email: amina@example.com']],
  ['My son is not vegetarian', ['Diet: Vegetarian', 'Email: amina@example.com']],
  ['Forget everything about me', ['Diet: Vegetarian', 'Email: amina@example.com']],
])('after %j, memory holds %j', async (said, facts) => {
  const { trip } = await agency();
  await trip(WHOLE_TRIP);
  const again = await trip([said]);
  expect(await textsOf(again, 'fact')).toEqual([...facts, 'Name: Amina Wekesa']);
  expect((await again.state()).fields['guest.email'].value).toBe(
    /\S+@\S+/.exec(said)?.[0] ?? 'amina@example.com',
  );
});

test.each([
  ['undo', ['We like the ground floor']],
  ['Actually, forget that', ['We like the ground floor']],
  ['Please delete what I said about boats', ['We like the ground floor']],
  ['Forget the ground floor and the boats', []],
])('%j takes back pins, and nothing else', async (said, left) => {
  const { trip } = await agency();
  const chat = await trip([
    'Arriving 5 April',
    'Remember that we like the ground floor',
    'Remember that we never take boats',
    said,
  ]);
  expect([await textsOf(chat, 'pin'), (await chat.state()).fields['trip.arrivalDate'].value]).toEqual([
    left,
    '2027-04-05',
  ]);
});

test('taps on a finished plan share one run of the curator', async () => {
  const { trip } = await agency();
  const done = await trip(WHOLE_TRIP);
  const runs = async () => (await done.store.child(done.id, 'curator').counts()).turns;
  const before = await runs();
  for (const text of ['3', '4', '5', '6']) {
    await done.tap({ type: 'answer', field: 'trip.partySize', text }, { confirmed: true });
    await done.settled();
  }
  expect(await runs()).toBe(before);

  done.clock.now = addSeconds(done.clock.now, 300);
  done.outbox.pickUp(await done.load());
  await done.settled();
  expect(await runs()).toBe(before + 1);
  expect((await done.memories()).map(({ text }) => text).join()).toContain('6 people');
});
