import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { TRANSFER } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { isEdit, ofType } from './events';
import { replay } from './evolve';
import { publicState } from './views/public-state';

const RUNS = { seed: 20270303, numRuns: 300 };

const DATES = ['2027-03-01', '2027-03-05', '2027-03-07', '2027-03-12', 'soon'];
const VALUES = {
  'trip.arrivalDate': DATES,
  'trip.departureDate': DATES,
  'trip.partySize': [0, 2, 3, 41],
  'trip.purpose': ['work', 'leisure'],
  'stay.atmosphere': ['quiet', 'loud'],
  'stay.kind': ['camp', 'any'],
  'stay.amenities': [['pool'], ['pool', 'wifi'], ['sauna'], []],
  'stay.property': ['papyrusCottage'],
  'arrival.needsTransfer': [true, false],
  'arrival.flightNumber': ['KQ101', 'BA65', '?'],
  'arrival.landingTime': ['06:30', '25:70'],
  'work.company': ['Acme'],
  'work.meetingRoom': [true, false],
  'guest.name': ['Ada', 'Grace'],
  'guest.email': ['ada@example.com', 'ada'],
};

const field = fc.constantFrom(...Object.keys(VALUES));
const item = fc.constantFrom(...naivasha.items.keys());
const answer = field.chain((key) =>
  fc.record({
    type: fc.constant('answer'),
    field: fc.constant(key),
    value: fc.constantFrom(...VALUES[key]),
    mode: fc.constantFrom('set', 'set', 'add', 'remove'),
    tentative: fc.constantFrom(false, false, false, true),
  }),
);
const operation = fc.oneof(
  { weight: 8, arbitrary: answer },
  fc.record({ type: fc.constant('retract'), field }),
  fc.record({ type: fc.constant('decide'), item, decision: fc.constantFrom('done', 'deferred', 'declined') }),
  fc.record({ type: fc.constant('reopen'), item }),
  fc.record({ type: fc.constantFrom('undo', 'redo'), field: fc.option(field, { nil: undefined, freq: 2 }) }),
);
const history = fc.array(fc.array(operation, { minLength: 1, maxLength: 4 }), { maxLength: 25, size: 'max' });

async function after(batches) {
  const trip = await begin(naivasha);
  const record = async (operations) =>
    (await trip.conversations.commit(trip.scope, { type: 'record', operations })).value;
  for (const operations of batches) await record(operations);
  return { ...trip, record };
}

/** What a traveler could see, without the version and revision counts, the order of the facts and what has been withdrawn. */
function seen({ version: _, facts, fields, approvals, flags, ...rest }) {
  const answered = Object.entries(fields).filter(([, { status }]) => status !== 'empty');
  const asked = approvals.filter(({ status }) => status === 'pending').map(({ inputs }) => inputs);
  return {
    ...rest,
    asked,
    flags: flags.filter(({ status }) => status === 'open'),
    answered,
    facts: facts.map(({ revision: _, ...fact }) => fact).toSorted((a, b) => a.id.localeCompare(b.id)),
  };
}

test('replaying the log gives the snapshot', () =>
  fc.assert(
    fc.asyncProperty(history, async (batches) => {
      const { store, id } = await after(batches);
      expect(replay(await store.log.read(id))).toEqual((await store.log.load(id)).snapshot.state);
    }),
    RUNS,
  ));

test('undo then redo is identity', async () => {
  let undone = 0;
  await fc.assert(
    fc.asyncProperty(history, fc.option(field, { nil: undefined, freq: 2 }), async (batches, key) => {
      const { record, state } = await after(batches);
      const before = seen(await state());
      const { events } = await record([{ type: 'undo', field: key }]);
      if (!events.some(isEdit)) return;
      undone++;
      await record([{ type: 'redo', field: key }]);
      expect(seen(await state())).toEqual(before);
    }),
    RUNS,
  );
  expect(undone).toBeGreaterThan(100);
});

test('a held answer never counts: retracting it changes no item, goal or question', async () => {
  let checked = 0;
  await fc.assert(
    fc.asyncProperty(history, async (batches) => {
      const { record, state } = await after(batches);
      const { fields, items, goals, asking, ready } = await state();
      const held = Object.keys(fields).filter((key) => fields[key].status === 'held');
      if (held.length === 0) return;
      checked++;
      const { conversation } = await record(held.map((key) => ({ type: 'retract', field: key })));
      expect(publicState(conversation)).toMatchObject({ items, goals, asking, ready });
    }),
    RUNS,
  );
  expect(checked).toBeGreaterThan(100);
});

test('a refused command changes no answer', async () => {
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(history, operation, async (batches, last) => {
      const { record, load } = await after(batches);
      const { version: _, ...before } = (await load()).state;
      const { events } = await record([last]);
      if (!events.some(({ type }) => type === 'operation-refused')) return;
      refused++;
      // A required item can't be deferred, but it is then asked last.
      const asking = { ...before.asking, putOff: expect.any(Array) };
      expect((await load()).state).toEqual({ ...before, asking, version: expect.any(Number) });
    }),
    RUNS,
  );
  expect(refused).toBeGreaterThan(50);
});

const outside = fc.oneof(
  fc.record({ type: fc.constant('decide-approval'), granted: fc.constantFrom(true, true, false) }),
  fc.record({ type: fc.constant('resolve-request'), outcome: fc.constantFrom('success', 'failure') }),
  fc.record({
    type: fc.constant('resolve-flag'),
    resolution: fc.constantFrom('keep', 'accept'),
    reason: fc.constant('Checked'),
  }),
  fc.constant({ type: 'ask-again', action: 'bookTransfer' }),
);

test('whatever happens, one request is live at most, it is what was allowed, and a change to it is flagged', async () => {
  let sent = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(operation, outside), { maxLength: 40, size: 'max' }),
      async (steps) => {
        const { conversations, scope, store, id, load, forms, concierge } = await begin(naivasha, {
          outlets: { webhook: true },
        });
        await concierge.close();
        await forms.answer({ ...TRANSFER, 'arrival.pickupDate': '2027-03-12' });
        for (const step of steps) {
          const { approvals, inbox, flags } = (await load()).state;
          const ids = {
            approvalId: approvals.at(-1)?.id,
            inboxId: inbox.at(-1)?.id,
            flagId: flags.at(-1)?.id,
          };
          const actor = { kind: step.type.startsWith('resolve') ? 'operator' : 'traveler' };
          const { conversation, events } = (
            await conversations.commit(
              { ...scope, actor },
              { type: 'record', operations: [{ ...ids, ...step }] },
            )
          ).value;
          const { state } = conversation;

          for (const { work } of ofType(events, 'effect-queued')) {
            sent++;
            expect([step.type, work.inputs]).toEqual(['decide-approval', approvals.at(-1).inputs]);
          }
          const hasFailed = ({ id }) =>
            state.inbox.some(({ approvalId, outcome }) => approvalId === id && outcome === 'failure');
          const live = state.approvals.filter(
            (each) => !each.isOutdated && !hasFailed(each) && ['pending', 'granted'].includes(each.status),
          );
          expect(live.length).toBeLessThanOrEqual(1);
          const counted = (key) =>
            state.answers[key]?.status === 'filled' ? state.answers[key].value : undefined;
          const differs =
            live[0] &&
            naivasha.actions.get('bookTransfer').inputs.some((key) => counted(key) !== live[0].inputs[key]);
          if (differs)
            expect([
              live[0].status,
              state.flags.some(
                (flag) =>
                  flag.target === 'arrival.booking' && (flag.status === 'open' || flag.resolution === 'keep'),
              ),
            ]).toEqual(['granted', true]);
        }
        expect(replay(await store.log.read(id))).toEqual((await load()).state);
      },
    ),
    RUNS,
  );
  expect(sent).toBeGreaterThan(100);
});
