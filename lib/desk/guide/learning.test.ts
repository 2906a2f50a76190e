import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open } from '@/lib/desk/headers';
import { threadOf } from '@/lib/desk/thread';
import { eraseTraveler } from '@/lib/memory/erase';
import { forget } from '@/lib/memory/forget';
import { atDesk, BEN } from '@/lib/testing/desk';
import { BOATS, guideDesk } from '@/lib/testing/guide-desk';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { addSection } from './add-section';
import { draftAnswer } from './answers';
import { discard, readDrafts } from './drafts';
import { pointAtSection, readQuestionGroups } from './questions';

const groupsIn = async (desk) => (await readQuestionGroups(await desk.guide())).groups;
const listed = async (desk) =>
  (await groupsIn(desk)).map(({ gaps, wordings }) => `${gaps.length} ${wordings[0]}`);
const draftsIn = async (desk) => (await readDrafts(await desk.guide(), 1)).answers;

/** Presses every button in the transcript that drafts a section. */
async function draftAll(desk) {
  await desk.settled();
  const { entries } = await threadOf(desk.conversations, open(await desk.load(), desk.clock.now));
  for (const { sequence } of entries.filter((entry) => entry.answeredBy || entry.exchange?.reply?.author))
    await draftAnswer(desk.call, { conversationId: desk.id, sequence });
}

test('unanswered questions are counted, the commonest first, and a dismissed one returns only if asked again', async () => {
  const desk = await guideDesk();
  const other = await guideDesk(BOATS, desk.store);
  for (const text of ['Is there a casino?', 'What are the fares?', 'Is there a sauna?']) await desk.say(text);
  await other.say('Do you have saunas?');
  expect(await listed(desk)).toEqual(['2 Do you have saunas', '1 Is there a casino']);
  const [{ gaps, conversations }] = await groupsIn(desk);
  expect(conversations.map(({ id }) => id)).toEqual([other.id, desk.id]);
  await discard(await desk.guide(), { gaps });
  expect(await listed(desk)).toEqual(['1 Is there a casino']);
  await other.say('Is there a sauna?');
  expect(await listed(desk)).toEqual(['1 Is there a sauna', '1 Is there a casino']);
});

test('a question whose suggestion was taken leaves the list, and one whose was passed over stays', async () => {
  const desk = await guideDesk();
  await desk.say('Are the fares refundable in a thunderstorm?');
  await desk.say('Are the hours different during Ramadan?');
  expect(await groupsIn(desk)).toMatchObject([{ passedOver: 1 }, { passedOver: 1 }]);
  await desk.say('Boats: Hours');
  expect(await listed(desk)).toEqual(['1 Are the fares refundable in a thunderstorm']);
});

test('a section that is pointed at answers such questions from then on', async () => {
  const desk = await guideDesk();
  await desk.say('Do you sail after dark?');
  const [{ gaps, wordings }] = await groupsIn(desk);
  await pointAtSection(await desk.guide(), { slug: 'boats', key: 'Hours', questions: wordings[0], gaps });
  expect((await (await guideDesk(BOATS, desk.store)).say('can we go sailing after dark?')).reply).toContain(
    'Dawn to dusk',
  );
  expect(await listed(desk)).toEqual([]);
});

test('an answered request and a reply in a takeover each become one draft, which is public only once published', async () => {
  const desk = await guideDesk();
  const ben = atDesk(desk, BEN);
  await desk.say('Is there a sauna?');
  await desk.say('Yes please');
  const [request] = (await desk.load()).state.inbox;
  await ben({
    type: 'resolve-request',
    inboxId: request.id,
    outcome: 'success',
    response: 'Yes, by the *old* jetty.',
  });
  await desk.say('is there a casino?');
  await ben({ type: 'take-over' });
  await ben({ type: 'say', text: 'No.\nSorry!' });
  await draftAll(desk);
  await draftAll(desk);
  const drafts = await draftsIn(desk);
  expect(drafts.map(({ typed }) => [typed.heading, typed.text])).toEqual([
    ['Is there a casino?', 'No.\n\nSorry!'],
    ['Is there a sauna?', 'Yes, by the \\*old\\* jetty.'],
  ]);
  expect(await desk.live()).toHaveLength(2);
  await addSection(await desk.guide(), { title: 'Spa', typed: drafts[1].typed, answer: drafts[1].id });
  expect([(await desk.live()).length, (await draftsIn(desk)).length]).toEqual([3, 1]);
});

test.each([
  ['erasing the traveler', (desk) => eraseTraveler(desk, 'amina'), 0],
  [
    'forgetting them',
    async (desk) => {
      const pin = (await (await desk.memory()).namespace.read()).find(({ kind }) => kind === 'pin');
      await forget(desk.conversations, 'amina', pin);
    },
    1,
  ],
])('%s takes words out of the list, the drafts and the database’s bytes', async (_, remove, left) => {
  const folder = temporaryFolder();
  const desk = await guideDesk(BOATS, await temporaryStore(folder));
  await desk.say('Remember that we never ride in zeppelins');
  await desk.say('Does it matter that we never ride in zeppelins?');
  await atDesk(desk, BEN)({ type: 'take-over' });
  await atDesk(desk, BEN)({ type: 'say', text: 'No, we never ride in zeppelins either.' });
  await draftAll(desk);
  const places = async () =>
    [
      JSON.stringify(await groupsIn(desk)),
      JSON.stringify(await draftsIn(desk)),
      readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), 'latin1'))
        .join(''),
    ].map((text) => /eppelin/.test(text));
  expect(await places()).toEqual([true, true, true]);
  await remove(desk);
  expect(await places()).toEqual([false, false, false]);
  const { guideGaps, guideDrafts } = desk.store;
  expect([await guideGaps.count('naivasha'), (await guideDrafts.answers('naivasha')).length]).toEqual([
    left,
    left,
  ]);
});
