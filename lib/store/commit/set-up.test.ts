import { expect, test } from 'vitest';
import { defineForms, defineWorkflow, z } from '@/lib/core/define';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';

function club(members) {
  const lookUps = [];
  const workflow = defineWorkflow({
    id: 'club',
    version: 1,
    title: 'Club',
    async facts({ traveler }) {
      lookUps.push(traveler);
      return members.includes(traveler)
        ? [{ key: 'tier', value: 'gold', text: 'A gold member', verified: true }]
        : [];
    },
    forms: ({ facts }) =>
      defineForms({
        visit: {
          title: 'Visit',
          fields: { guests: { schema: z.int().max(facts.tier ? 10 : 2), label: 'Guests' } },
        },
      }),
    goals: ({ facts }) => ({
      visit: {
        title: 'Visit',
        items: { rules: { title: 'Rules' }, ...(!facts.tier && { fee: { title: 'Fee' } }) },
      },
    }),
    context: ({ facts }) =>
      facts.tier
        ? { lounge: async ({ answers }) => `The lounge has room for ${answers.visit.guests ?? 0}.` }
        : {},
  });
  return { workflow, lookUps };
}

test('facts, forms, goals and context are resolved for each conversation', async () => {
  const { workflow } = club(['ada']);
  const hosted = scriptedModel([
    { input: { answers: [{ field: 'visit.guests', value: '6', quote: '6' }] } },
    'Welcome.',
  ]);
  const [ada, ben] = [
    await begin(workflow, { traveler: 'ada', hosted }),
    await begin(workflow, { traveler: 'ben' }),
  ];
  expect(await ada.say('6. The dog stays behind.')).toMatchObject({
    fields: { 'visit.guests': { value: 6 } },
    facts: [{ key: 'tier', status: 'verified' }],
  });
  expect((await ben.say('6 guests')).reply).toContain('at most 2');
  expect([Object.keys((await ada.state()).items), Object.keys((await ben.state()).items)]).toEqual([
    ['visit.rules'],
    ['visit.rules', 'visit.fee'],
  ]);
  expect(JSON.stringify(hosted.doStreamCalls[1].prompt).match(/room for \d/g)).toEqual([
    'room for 0',
    'room for 6',
  ]);
});

test('a restart looks nothing up again, and neither it nor a turn resets a revised program', async () => {
  const store = createInMemoryStore();
  const before = await begin(club(['ada']).workflow, { store, traveler: 'ada' });
  const goals = [{ key: 'visit', title: 'Visit', items: [{ key: 'towel', title: 'Towel' }] }];
  await before.as({ kind: 'host' }).goals.revise({ expectedVersion: 1, reason: 'A swim', goals });

  const { workflow, lookUps } = club([]);
  const after = await begin(workflow, { store, id: before.id });
  expect(await after.say('8 guests')).toMatchObject({
    fields: { 'visit.guests': { value: 8 } },
    items: { 'visit.rules': { status: 'retired' }, 'visit.towel': { status: 'pending' } },
  });
  expect(lookUps).toEqual([]);
});
