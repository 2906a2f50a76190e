import { expect, test } from 'vitest';
import { ofType } from '@/lib/core/events';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';

const lastPrompt = async ({ store, id }) =>
  JSON.stringify(
    (await store.traces.list(id, 5)).findLast(({ agent }) => agent === 'concierge').loops[0].input.messages,
  );

test('a pending request and a deferral survive compaction, the prompt stops growing, and the transcript stays whole', async () => {
  const trip = await withTransfer('requested', { historyTokens: 400 });
  await trip.say('I’ll choose the property later');
  const sizes = [];
  for (let turn = 1; turn <= 120; turn++) {
    await trip.say(`Question ${turn}: are there zebras?`);
    await trip.settled();
    sizes.push((await lastPrompt(trip)).length);
  }

  const prompt = await lastPrompt(trip);
  expect(prompt).toMatch(/<earlier>.*They wrote: Question 1\d\d/);
  expect(prompt).toMatch(
    /stay\.property \(Choice of property\): deferred.*Airport transfer.{1,4} has no answer yet/,
  );
  expect(prompt).not.toMatch(/choose the property later|Question 1:/);
  expect(Math.max(...sizes.slice(80))).toBeLessThan(1.05 * Math.max(...sizes.slice(40, 80)));
  expect(ofType(await trip.store.log.read(trip.id), 'message-received')).toHaveLength(121);

  await trip.host.inbox.resolve({ inboxId: trip.inboxId, outcome: 'success' });
  expect([await trip.lastReply(), trip.faults]).toEqual([expect.stringContaining('Good news'), []]);
});

test('a hosted model writes the summary after the reply, each turn is in it or in the history, and all is counted', async () => {
  const [one, two, three] = ['First', 'Second', 'Third'].map(
    (word) => `${word}. ${'And so on. '.repeat(20)}`,
  );
  const hosted = scriptedModel(['Reply 1', 'Reply 2', 'Reply 3', 'They like giraffes.', 'Reply 4']);
  const trip = await begin(naivasha, { hosted, historyTokens: 250 });
  for (const text of [one, two, three]) {
    expect((await trip.say(text)).modelCalls).toBe(1);
    await trip.settled();
  }
  const { counts } = await trip.say('Fourth');

  const [summarising, next] = hosted.doStreamCalls
    .slice(3)
    .map(({ prompt }) => JSON.stringify(prompt).match(/First|Second|Third|giraffes/g));
  expect([summarising, next]).toEqual([
    ['First', 'Second'],
    ['Third', 'giraffes'],
  ]);
  expect([counts, await trip.store.child(trip.id, 'compaction').counts()]).toEqual([
    { turns: 4, tokens: 428 },
    { turns: 1, tokens: 107 },
  ]);
});

test('the built-in model summarises when the hosted one is down', async () => {
  const trip = await begin(naivasha, { hosted: scriptedModel(['One.', 'Two.']), historyTokens: 100 });
  for (const animal of ['giraffes', 'zebras']) await trip.say(`Do ${animal} bite? ${'Really. '.repeat(20)}`);
  await trip.settled();
  expect((await trip.load()).state.history.summary).toMatch(/^They wrote: Do giraffes bite/);
});
