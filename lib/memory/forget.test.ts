import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Erasures } from '@/db/erasures';
import { redact } from '@/lib/core/memory/redact';
import { agency, WHOLE_TRIP } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { eraseConversation } from './erase';
import { forget } from './forget';

async function onDisk() {
  const folder = temporaryFolder();
  const bytes = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join('');
  return { ...(await agency(await temporaryStore(folder))), bytes };
}

const PIN = 'Remember that we never ride in zeppelins';
/** A search index stores a word without the start that it shares with the one before. */
const ZEPPELINS = /eppelin/i;

test.each([
  ['on the page', async (trip) => forget(trip.conversations, 'amina', await trip.memoryWith('zeppelins'))],
  ['in the chat', (trip) => trip.say('Forget that we never ride in zeppelins')],
])('a pin forgotten %s is in no prompt, no search and no byte of the database', async (_, forgetIt) => {
  const { trip, store, bytes } = await onDisk();
  const first = await trip([PIN, ...WHOLE_TRIP, 'What do you remember?', 'Are there hippos?'], {
    historyTokens: 200,
  });
  const second = await trip(['Hello', 'What do you remember?']);
  const found = async () => (await store.desk.list({ words: 'zeppelins' })).ids;
  expect([ZEPPELINS.test(bytes()), await found()]).toEqual([true, [first.id]]);
  const { fields } = await first.state();

  await forgetIt(second);
  await second.settled();
  for (const each of [first, second]) await each.say('What do you remember?');
  expect([ZEPPELINS.exec(bytes())?.[0], await found()]).toEqual([undefined, []]);
  expect(await first.state()).toMatchObject({ fields, ready: true });
  expect((await store.desk.list({ words: 'hippos wekesa' })).ids).toEqual([first.id]);
});

test('what a model said of it in other words is in no later prompt either', async () => {
  const { trip } = await agency();
  const hosted = scriptedModel([
    { tool: 'remember', input: { text: PIN, quote: PIN } },
    'No airships, then.',
    'Hello.',
  ]);
  const chat = await trip([PIN], { hosted });
  await forget(chat.conversations, 'amina', await chat.memoryWith('zeppelins'));
  await chat.say('Hello');
  expect(JSON.stringify(hosted.doStreamCalls[2].prompt)).not.toMatch(/zeppelin|airship/);
});

test('a forgotten fact leaves the trips that it was carried to, and stays the answer of the one where it was given', async () => {
  const { trip, store } = await agency();
  const first = await trip(WHOLE_TRIP);
  const second = await trip(['Hello', WHOLE_TRIP[0]]);
  await forget(second.conversations, 'amina', await second.memoryWith('Email'));

  expect(await second.say('Hello')).toMatchObject({
    asking: 'guest.email',
    flags: [],
    fields: { 'guest.name': { value: 'Amina Wekesa' } },
  });
  const third = await trip(['Do you remember my email?']);
  for (const each of [second, third])
    expect((await each.traced()) + JSON.stringify(await store.log.read(each.id))).not.toContain(
      'amina@example.com',
    );
  expect((await store.desk.list({ words: 'amina@example.com' })).ids).toEqual([first.id]);
  expect(await first.state()).toMatchObject({
    ready: true,
    fields: { 'guest.email': { value: 'amina@example.com' } },
  });
});

test('a forgotten companion goes with her relations, and the curator brings back neither her nor a summary', async () => {
  const { trip, bytes } = await onDisk();
  const chat = await trip([...WHOLE_TRIP, 'Who did I travel with?']);
  for (const words of ['Zainab', '# Lake'])
    await forget(chat.conversations, 'amina', await chat.memoryWith(words));
  await chat.say('We leave on 15 March');
  await chat.settled();
  expect(/ainab/i.exec(bytes())?.[0]).toBeUndefined();
  const left = await chat.memories();
  expect(left.filter(({ kind, type }) => kind === 'document' || type === 'companion')).toEqual([]);
  const ids = ['traveler', ...left.map(({ id }) => id)];
  expect(ids).toEqual(
    expect.arrayContaining(
      left.flatMap(({ from, to, participants }) => participants ?? (from ? [from, to] : [])),
    ),
  );
});

test('an erased trip takes what was remembered from it out of the others', async () => {
  const { trip, bytes } = await onDisk();
  const first = await trip([PIN, ...WHOLE_TRIP]);
  const second = await trip(['Three of us, at Fever Tree Lodge', 'My phone is 0722 555 014']);
  expect(await eraseConversation(first.conversations, first.id)).toBe(true);
  expect(/eppelin|ekesa|ainab/.exec(bytes())?.[0]).toBeUndefined();
  expect((await second.memories()).map(({ text }) => text).sort()).toEqual([
    'Chose Fever Tree Lodge as the property',
    'Phone: +254 722 555014',
    'Set the party size to 3 people',
  ]);
});

test('an erasure wipes the disk as often among many trips as among few, and leaves no byte', async () => {
  const wipesAmong = async (count) => {
    const { trip, bytes } = await onDisk();
    const first = await trip([PIN]);
    for (let made = 0; made < count; made++) await trip(['What do you remember?']);
    expect(bytes()).toMatch(ZEPPELINS);
    const wipes = vi.spyOn(Erasures.prototype, 'afterDelete');
    await eraseConversation(first.conversations, first.id);
    const { length } = wipes.mock.calls;
    wipes.mockRestore();
    expect(ZEPPELINS.exec(bytes())?.[0]).toBeUndefined();
    return length;
  };
  expect(await wipesAmong(5)).toBe(await wipesAmong(1));
});

test('a forgotten name spoils no address that has it, and a forgotten diet no pin', async () => {
  const { trip } = await agency();
  await trip([...WHOLE_TRIP, 'Remember that our daughter is vegetarian']);
  const second = await trip(['My email is amina.wekesa@example.com']);
  for (const words of ['Name', 'Diet'])
    await forget(second.conversations, 'amina', await second.memoryWith(words));
  const { fields, facts } = await second.state();
  expect(['name', 'email'].map((key) => fields[`guest.${key}`].value)).toEqual([
    undefined,
    'amina.wekesa@example.com',
  ]);
  expect(facts).toMatchObject([{ text: 'Email: amina.wekesa@example.com' }]);
  expect(await second.memoryWith('daughter')).toMatchObject({ text: 'Our daughter is vegetarian' });
});

test('earlier names and wordings are forgotten with a memory', async () => {
  const { trip, bytes } = await onDisk();
  const chat = await trip([PIN, 'I am coming with my friend Quixana', ...WHOLE_TRIP]);
  const { graph, pins } = await chat.memory();
  const [zainab, quixana, pin] = await Promise.all(['Zainab', 'Quixana', 'zeppelins'].map(chat.memoryWith));
  await graph.update(zainab.id, { name: 'Mrs Wekesa' });
  await graph.merge(zainab.id, quixana.id);
  await pins.update(pin.id, { text: 'No airships' });
  for (const words of ['Mrs', 'airships'])
    await forget(chat.conversations, 'amina', await chat.memoryWith(words));
  await chat.say('We leave on 15 March');
  await chat.settled();
  expect([
    /ainab|uixana|eppelin|irship/i.exec(bytes())?.[0],
    await graph.find({ type: 'companion' }),
  ]).toEqual([undefined, []]);
});

test('a curator that is already at work does not bring back what is forgotten meanwhile', async () => {
  const { trip } = await agency();
  const { id, memoryWith, conversations } = await trip(WHOLE_TRIP);
  const hosted = scriptedModel([
    { tool: 'save_entity', input: { type: 'companion', attributes: [{ key: 'name', value: 'Zainab' }] } },
    'Done.',
  ]);
  const { doStream } = hosted;
  hosted.doStream = async (options) => {
    const zainab = await memoryWith('Zainab');
    if (zainab && hosted.doStreamCalls.length === 0) await forget(conversations, 'amina', zainab);
    return doStream(options);
  };
  const chat = await trip([], { id, hosted });
  await chat.forms.answer({ 'trip.partySize': 3 });
  await chat.settled();
  expect([hosted.doStreamCalls.length, await memoryWith('Zainab')]).toEqual([2, undefined]);
});

test('erasing a later trip leaves an earlier one’s pin, and brings its email back', async () => {
  const { trip, bytes } = await onDisk();
  await trip([PIN, ...WHOLE_TRIP]);
  const third = await trip([WHOLE_TRIP[0]]);
  const second = await trip([PIN, 'My email is xylo@example.com']);
  await third.concierge.pickUp(await third.load());
  await third.settled();
  await eraseConversation(second.conversations, second.id);
  await third.settled();

  expect(/xylo/.exec(bytes())?.[0]).toBeUndefined();
  expect(await third.state()).toMatchObject({
    ready: true,
    fields: { 'guest.email': { value: 'amina@example.com' } },
  });
  expect((await (await trip()).say('Hello')).reply).toMatch(/zeppelins.*amina@example\.com/);
});

test('redacting takes whole phrases in any case and spacing, keeps lengths, and leaves keys alone', () => {
  const stored = { field: 'Tom', text: 'TOM  o\\_neil, not Tomato or tom (.*)', value: 'Tom' };
  const phrases = [{ text: 'Tom' }, { text: 'Tom O’Neil' }, { text: '.*' }];
  expect(redact(stored, { phrases })).toEqual({ ...stored, text: '•••  •••••••, not Tomato or ••• (.*)' });
  expect(redact(stored, { phrases, inValues: true })).toMatchObject({ field: 'Tom', value: '•••' });
});

async function transcriptOf({ store, id }) {
  return (await store.log.read(id, { types: ['message-received', 'reply-sent'] })).map(({ text }) => text);
}

test('forgetting a daughter called May leaves every date, and a note about the month', async () => {
  const { trip } = await agency();
  const chat = await trip([
    'Remember that we always come in May',
    'Remember that May is afraid of hippos',
    'Me and our daughter May, 7-9 May, at Fever Tree Lodge. A quiet lodge, and no transfer.',
    WHOLE_TRIP[1],
    'Who did I travel with?',
  ]);
  const may = (await chat.memories()).find(({ kind, text }) => kind === 'entity' && text === 'May');
  await forget(chat.conversations, 'amina', may);

  const said = (await transcriptOf(chat)).join('\n');
  expect(said).toMatch(/our daughter •••, 7-9 May.*arriving Fri 7 May.*your daughter •••/s);
  const all = JSON.stringify([await chat.store.log.read(chat.id), await chat.memories()]);
  expect(all).not.toMatch(/\d •|daughter May|hippos/);
  expect(await chat.memoryWith('# Lake')).toMatchObject({ text: expect.stringContaining('Fri 7 May 2027') });
  expect(await chat.memoryWith('always')).toMatchObject({ text: 'We always come in May' });
});

test('a companion’s name stays where it is part of the traveler’s own', async () => {
  const { trip } = await agency();
  const chat = await trip([WHOLE_TRIP[0].replace('wife Zainab', 'daughter Amina'), WHOLE_TRIP[1]]);
  const [daughter] = await (await chat.memory()).graph.find({ type: 'companion' });
  await forget(chat.conversations, 'amina', daughter);
  expect((await transcriptOf(chat)).join('\n')).toMatch(/my daughter •••••,.*I’m Amina Wekesa/s);
  expect((await chat.state()).facts.map(({ text }) => text)).toContain('Name: Amina Wekesa');
});

test('a note of one word goes from where it was said and recited, and the word stays elsewhere', async () => {
  const { trip } = await agency();
  const first = await trip(['Two of us. Remember: hammocks', 'Are there hammocks by the lake?']);
  const second = await trip(['Hello']);
  await forget(first.conversations, 'amina', await first.memoryWith('Hammocks'));
  const said = [...(await transcriptOf(first)), ...(await transcriptOf(second))];
  expect(said.filter((text) => /hammocks/i.test(text))).toEqual(['Are there hammocks by the lake?']);
  expect(said[0]).toBe('Two of us. ••••••••• ••••••••');
});

test('a forgotten name that was carried leaves the greeting, and not the dates', async () => {
  const { trip } = await agency();
  await trip([WHOLE_TRIP[0], 'My name is April, april@example.com']);
  const second = await trip(['We arrive on 7 April']);
  await forget(second.conversations, 'amina', await second.memoryWith('Name'));
  const [message, reply] = await transcriptOf(second);
  expect(message).toBe('We arrive on 7 April');
  expect(reply).toMatch(/^Welcome back, •••••!.*7 Apr.*the name •••••/s);
});

test.each([
  ['the traveler’s notes', 'pins'],
  ['standing notes', 'notes'],
])('among %s, words that one was corrected from make a new note', async (_, kind) => {
  const { trip } = await agency();
  const notes = (await (await trip()).memory())[kind];
  const { value: first } = await notes.set({ text: 'We never take boats' });
  await notes.update(first.id, { text: 'We like early starts' });
  for (const text of ['We never take boats', 'we never take boats.', 'We like early starts'])
    await notes.set({ text });
  expect((await notes.list()).map(({ text }) => text).sort()).toEqual([
    'We like early starts',
    'we never take boats.',
  ]);
});

test('a corrected note and its first wording, said again in the chat, are forgotten apart', async () => {
  const { trip } = await agency();
  const chat = await trip([PIN]);
  const { pins } = await chat.memory();
  await pins.update((await chat.memoryWith('zeppelins')).id, { text: 'We like early starts' });
  await chat.say(PIN);
  await forget(chat.conversations, 'amina', await chat.memoryWith('early'));
  expect(await pins.list()).toMatchObject([{ text: 'We never ride in zeppelins' }]);
});
