import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { ofType } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { sceneOf } from '@/lib/core/views/scene';
import { entryOf } from '@/lib/core/views/timeline';
import { actingAs } from '@/lib/desk/gate';
import { reveal } from '@/lib/desk/reveal';
import { createEngine } from '@/lib/engine/engine';
import { runWorkflowCode } from '@/lib/engine/workflow-code';
import { scenarioOf } from '@/lib/studio/scenarios/save-scenario';
import { begin, NOW } from '@/lib/testing/begin';
import { ASHA, atDesk } from '@/lib/testing/desk';
import { payroll, payrollWith, SSN, SSN_DIGITS } from '@/lib/testing/payroll';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { placesOf } from '@/lib/testing/tables';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { startCall, VOICES } from '@/lib/testing/voice/call';
import { exportTraveler } from '@/lib/traveler/privacy';
import { conversationView, storyView } from '@/lib/traveler/views';
import { hiddenAt } from './reveal';

/** The event that seals it, and the snapshot that caches that. */
const WHERE_IT_MUST_BE = ['conversations', 'events: value-sealed'];
const RUNNING = { agents: true };

const enter = (chat, text, field = 'you.ssn') =>
  chat.tap({ type: 'answer', field, text }, { confirmed: true });
const whole = async (chat, address = 'you.ssn') => hiddenAt(await chat.load(), address);
const asAsha = (chat) => ({ ...actingAs(ASHA), conversationId: chat.id });

async function onDisk() {
  const folder = temporaryFolder();
  const store = await temporaryStore(folder);
  async function places(pattern = SSN_DIGITS) {
    // Traces are written late, unless some are asked for.
    await store.traces.list('', 1);
    return placesOf(pattern, `file:${join(folder, 'test.db')}`);
  }
  return { folder, store, places };
}

/** All that anyone can read of a conversation without revealing. */
async function allViews(chat) {
  const conversation = await chat.load();
  const { workflow, state, traveler } = conversation;
  const readers = [{ kind: 'traveler' }, { kind: 'traveler', isGuest: true }, { kind: 'operator' }];
  const views = readers.flatMap((reader) => [
    conversationView(chat.conversations, conversation, 9, reader),
    ...Object.keys(state.answers).map((field) =>
      storyView(chat.conversations, conversation, { field }, reader),
    ),
  ]);
  return JSON.stringify([
    await Promise.all(views),
    await chat.state(),
    await chat.forms.history('you.ssn'),
    await chat.desk({ type: 'mark-seen' }),
    (await chat.store.log.read(chat.id)).map((event) => entryOf(sceneOf(workflow, state, NOW), event)),
    await (await exportTraveler(chat, traveler, { withNotes: true })).text(),
    await scenarioOf(chat.conversations, conversation),
  ]);
}

test('a social security number is in no table, trace, prompt, export or view but where it must be', async () => {
  const { store, places } = await onDisk();
  const heard = [];
  const hosted = scriptedModel([
    { input: { answers: [{ field: 'you.name', value: 'Ann Lee', quote: 'Ann Lee' }] } },
    ...Array(12).fill('Thank you.'),
  ]);
  const chat = await begin(payrollWith({ heard }), { store, hosted, outlets: RUNNING });
  const asha = atDesk(chat, ASHA);
  await chat.say('I am Ann Lee, 536 90 4718');
  await enter(chat, '536904718');
  await chat.settled();
  await chat.say(`Did you get ${SSN}?`);
  await chat.tap({
    type: 'decide-approval',
    approvalId: (await chat.state()).approvals.at(-1).id,
    granted: true,
  });
  await enter(chat, '111-22-3333');
  await chat.settled();
  expect((await chat.state()).flags).toHaveLength(1);
  await chat.tap({ type: 'undo' }, { confirmed: true });
  const [{ id: inboxId }] = (await chat.state()).inbox;
  await asha({ type: 'resolve-request', inboxId, outcome: 'success', response: { filed: `No. ${SSN}` } });
  await asha({ type: 'add-note', text: 'She read out 536-90 4718.' });
  await asha({ type: 'fact', text: `Checked ${SSN} against her card`, status: 'verified' });
  await chat.settled();
  expect(await reveal(chat.conversations, asAsha(chat), 'you.ssn')).toEqual({ ok: true, value: SSN });
  await chat.say('Thanks');
  await chat.settled();

  expect(await places()).toEqual(WHERE_IT_MUST_BE);
  expect(await places(/Ann Lee/i)).toEqual(expect.arrayContaining(['traces', 'search_texts']));
  expect(JSON.stringify(hosted.doStreamCalls)).toContain('‹hidden 1›');
  expect(JSON.stringify(hosted.doStreamCalls)).not.toMatch(SSN_DIGITS);
  expect(await allViews(chat)).not.toMatch(SSN_DIGITS);
  expect(heard).toEqual(
    expect.arrayContaining([
      ['look-up', SSN],
      ['checkpoint', SSN],
      ['policy', SSN],
      ['change ssn', SSN],
    ]),
  );
});

describe('the workflow’s own code', () => {
  test('gets the whole value, and so does a supplier', async () => {
    const sent = [];
    const engine = createEngine({
      store: await temporaryStore(),
      workflows: [payroll],
      outlets: { webhook: true },
      deliver: async (delivery) =>
        delivery.effect.work.kind === 'webhook'
          ? void sent.push(delivery.effect.work.inputs)
          : runWorkflowCode(delivery),
    });
    const ann = unwrap(await engine.start(payroll));
    await ann.forms.answer({ 'you.name': 'Ann', 'you.ssn': '900-11-2222', 'you.taxId': 'T1' });
    await engine.idle();
    const { fields, approvals } = unwrap(await ann.state());
    expect(fields['you.taxId'].status).toBe('filled');
    expect(approvals[0].inputs['you.ssn']).toBe('‹hidden 1›');
    unwrap(await ann.as({ kind: 'traveler' }).approvals.decide(approvals[0].id, true));
    await engine.idle();
    expect(sent).toEqual([{ 'you.name': 'Ann', 'you.ssn': '900-11-2222' }]);
    await engine.close();
  });

  test('makes sensitive values of one, unless it says otherwise or never reads it', async () => {
    const chat = await begin(payroll, { outlets: RUNNING });
    await enter(chat, SSN);
    await chat.forms.set('family.children', [{ name: 'Tom', ssn: '111-22-3333' }]);
    await chat.settled();
    const { fields } = await chat.state();
    expect([await whole(chat, 'you.serial'), await whole(chat, 'you.record')]).toEqual([
      '4718',
      `Filed as ${SSN}`,
    ]);
    expect([fields['you.isEastern'].value, fields['family.count'].value]).toEqual([false, 1]);
  });

  test('can’t leak one in a refusal or a fault', async () => {
    const chat = await begin(payrollWith({ isDown: true }), { outlets: RUNNING });
    expect((await enter(chat, '000-90-4718')).refusal.message).toBe('••••••••••• was never issued.');
    expect((await enter(chat, '536-90-47188')).refusal.message).toBe('•••••••••••• is not nine digits.');
    expect((await enter(chat, '3 May 2099', 'you.born')).refusal.message).not.toContain('2099');
    expect(JSON.stringify(await chat.store.log.read(chat.id))).not.toMatch(/90-4718|2099/);
    await enter(chat, SSN);
    await chat.settled();
    expect((await chat.state()).effects[0].error).toContain('No answer for •••••••••••');
  });
});

test('a value of a list’s entry is masked, checked whole, and survives being written back as it was read', async () => {
  const chat = await begin(payroll);
  const add = (name, ssn) => chat.tap({ type: 'add-entry', field: 'family.children', values: { name, ssn } });
  await add('Tom', '536 90 4718');
  expect((await add('Eve', SSN)).refusal.message).toBe('Two have the same number.');
  const { value } = (await chat.state()).fields['family.children'];
  expect(value).toEqual([{ name: 'Tom', ssn: '‹hidden 1›' }]);
  expect(unwrap(await chat.forms.set('family.children', [{ ...value[0], name: 'Tim' }])).refusals).toEqual(
    [],
  );
  expect(await whole(chat, 'family.children.2.ssn')).toBe(SSN);
});

test('a seal can’t be put in a field that would show its value, or be made up', async () => {
  const chat = await begin(payroll);
  await enter(chat, SSN);
  expect((await enter(chat, '‹hidden 1›', 'you.name')).ok).toBe(false);
  expect((await enter(chat, '‹hidden 9›', 'family.health')).ok).toBe(false);
});

test('a model can’t write one, and a host’s fact for one is sealed and never remembered', async () => {
  const hosted = scriptedModel([
    { input: { answers: [{ field: 'family.health', value: 'gout', quote: 'gout' }] } },
    'Please use the box.',
  ]);
  const chat = await begin(payroll, { hosted });
  expect((await chat.say('¿Y la gout?')).fields['family.health'].status).toBe('empty');

  const fact = { key: 'ssn', value: SSN, text: `It is ${SSN}`, status: 'verified' };
  const { facts } = chat.as({ kind: 'host' });
  expect(unwrap(await facts.record({ ...fact, scope: 'traveler' })).refusals[0].code).toBe('policy');
  await facts.record(fact);
  expect((await chat.state()).facts).toMatchObject([
    { value: '‹hidden 1›', text: 'Social security number: ••••••' },
  ]);
  await enter(chat, '‹hidden 1›');
  expect((await chat.state()).fields['you.ssn']).toMatchObject({ status: 'filled', value: '‹hidden 1›' });
});

test('words that could not be caught are masked once the value is given, and the traces go', async () => {
  const { store, places } = await onDisk();
  const chat = await begin(payroll, { store });
  await chat.say('Remember that I have ulcerative colitis');
  await chat.settled();
  expect(await places(/colitis/)).toEqual(expect.arrayContaining(['traces', 'memories', 'search_texts']));
  await enter(chat, 'Ulcerative colitis', 'family.health');
  expect(await places(/coliti/)).toEqual(WHERE_IT_MUST_BE);
});

test('only staff reveal, and each time is in the history', async () => {
  const chat = await begin(payroll);
  expect((await reveal(chat.conversations, asAsha(chat), 'you.ssn')).ok).toBe(false);
  await enter(chat, SSN);
  expect((await reveal(chat.conversations, chat.scope, 'you.ssn')).refusal.code).toBe('policy');
  await reveal(chat.conversations, asAsha(chat), 'you.ssn');
  await reveal(chat.conversations, asAsha(chat), 'you.ssn');
  const { history, revealable } = await storyView(chat.conversations, await chat.load(), {
    field: 'you.ssn',
  });
  expect(history.map(({ text, source }) => [text, source.actor.name])).toEqual([
    ['Revealed', 'Asha'],
    ['Revealed', 'Asha'],
    ['••••••', undefined],
  ]);
  expect(revealable).toBeUndefined();
});

test.each(['open', 'closed'])(
  'a field that becomes sensitive is taken out of all that an %s conversation left',
  async (status) => {
    const { folder, store, places } = await onDisk();
    const heard = [];
    const chat = await begin(payrollWith({ sensitive: false }), { store, outlets: RUNNING });
    await chat.say('I am Ann Lee, and I was born on 3 May 1980');
    await chat.say(SSN);
    await chat.forms.set('family.children', [{ name: 'Tom', ssn: '111-22-3333' }]);
    await chat.settled();
    await chat.approvals.decide((await chat.state()).approvals.at(-1).id, true);
    if (status === 'closed') await atDesk(chat, ASHA)({ type: 'end-conversation', as: 'closed' });
    await chat.settled();
    expect(await places()).toEqual(expect.arrayContaining(['memories', 'traces', 'search_texts']));

    chat.conversations.define([payrollWith({ heard })]);
    expect(await chat.conversations.adopt(chat.id)).toBe(true);
    await chat.settled();
    for (const pattern of [SSN_DIGITS, /111-22-3333/, /1980-05|May 1980/])
      expect(await places(pattern)).toEqual(WHERE_IT_MUST_BE);
    expect(await chat.conversations.adopt(chat.id)).toBe(false);
    expect([await whole(chat), heard, (await chat.state()).flags]).toEqual([SSN, [], []]);
    expect((await chat.load()).state).toEqual(replay(await store.log.read(chat.id)));
    expect(await allViews(chat)).not.toMatch(SSN_DIGITS);
    const bytes = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'latin1'));
    expect(bytes.join()).not.toContain(`"text":"${SSN}"`);
  },
);

test('a field that stops being sensitive keeps its old answer masked, and whole for the workflow', async () => {
  const chat = await begin(payroll);
  await chat.forms.answer({ 'you.ssn': '900-11-2222', 'you.taxId': 'T1' });
  chat.conversations.define([payrollWith({ sensitive: false })]);
  await chat.conversations.adopt(chat.id);
  expect((await chat.state()).fields).toMatchObject({
    'you.ssn': { status: 'filled', value: '‹hidden 1›' },
    'you.taxId': { status: 'filled' },
  });
});

test('a saved scenario has the stand-in, and plays', async () => {
  const chat = await begin(payroll, { outlets: RUNNING });
  await chat.say('I am Ann Lee');
  await chat.say(SSN);
  await chat.settled();
  const { text, verdict } = await scenarioOf(chat.conversations, await chat.load());
  expect(text).toContain('you.ssn: 523-45-6789');
  expect(verdict).toContain('and passed');
});

test.each(Object.keys(VOICES))(
  'what is said in a call is masked in its transcript, reply and trace: %s',
  async (voice) => {
    const { store, places } = await onDisk();
    const chat = await begin(payroll, { store });
    const { model, settle } = await startCall(voice, chat);
    model.hear();
    model.transcribe('My wife has 536 90 4718');
    model.call('call', 'record', { answers: [{ field: 'you.ssn', value: SSN, quote: '536 90 4718' }] });
    await settle();
    model.speak(`I heard ${SSN}.`);
    model.finish();
    await settle();
    await chat.settled();
    expect(ofType(await store.log.read(chat.id), 'reply-sent').map(({ text }) => text)).toContain(
      'I heard •••••••••••.',
    );
    expect(await places(/I heard/)).toContain('traces');
    expect(await places()).toEqual([]);
  },
);
