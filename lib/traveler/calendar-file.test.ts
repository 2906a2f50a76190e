import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { sceneOf } from '@/lib/core/views/scene';
import { summaryOf } from '@/lib/core/views/summary';
import { referenceOf } from '@/lib/store/identifiers';
import { begin, NOW } from '@/lib/testing/begin';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { calendarFile } from './calendar-file';

const sceneIn = async ({ load }) => sceneOf(naivasha, (await load()).state, NOW);
const eventsIn = async (trip) =>
  calendarFile(trip.id, await sceneIn(trip))
    .replaceAll('\r\n\t', '')
    .split('BEGIN:VEVENT')
    .slice(1)
    .map((event) => event.split(/\r\n|\r|\n/));

test.each([
  ['asked', [], [], 'Waiting for your permission to send the request.'],
  ['requested', [], ['Airport transfer'], undefined],
  ['confirmed', ['Airport transfer'], [], undefined],
])('the summary puts a transfer that is %s in one place', async (stage, confirmed, requested, note) => {
  const summary = summaryOf(await sceneIn(await withTransfer(stage)));
  const titles = (entries) => entries.map(({ title }) => title);
  expect([titles(summary.confirmed), titles(summary.requested)]).toEqual([confirmed, requested]);
  expect(summary.open.find(({ title }) => title === 'Transfer confirmation')?.note).toBe(note);
});

test('the calendar has whole days for the stay, and the pick-up in the workflow’s time zone', async () => {
  const trip = await withTransfer('confirmed');
  await trip.forms.answer({ 'trip.departureDate': '2027-03-14' });
  expect(await eventsIn(trip)).toEqual([
    expect.arrayContaining(['DTSTART;VALUE=DATE:20270312', 'DTEND;VALUE=DATE:20270315', 'STATUS:TENTATIVE']),
    expect.arrayContaining(['SUMMARY:Airport pick-up', 'DTSTART:20270312T033000Z', 'STATUS:CONFIRMED']),
  ]);
});

test('while a change is being checked, the pick-up stays where the supplier has it', async () => {
  const trip = await withTransfer('confirmed');
  await trip.forms.answer({ 'arrival.landingTime': '21:00' });
  expect((await eventsIn(trip))[1]).toEqual(
    expect.arrayContaining(['DTSTART:20270312T033000Z', 'STATUS:TENTATIVE']),
  );
});

test('what was never sent is not in the calendar, and with no dates there is no file', async () => {
  expect(await eventsIn(await withTransfer('asked'))).toHaveLength(1);
  expect(calendarFile('id', await sceneIn(await begin(naivasha)))).toBeUndefined();
});

test('a supplier’s words can’t add a line to the file', async () => {
  const trip = await withTransfer('requested');
  await trip.host.inbox.resolve({
    inboxId: trip.inboxId,
    summary: 'success',
    response: 'a\rURL:x\nURL:y\r\nURL:z',
  });
  expect((await eventsIn(trip)).flat().filter((line) => line.startsWith('URL'))).toEqual([]);
});

test.each(['é', '湖', '🦛', 'a👨‍👩‍👧'])(
  'no line passes 75 octets or splits a character, in text of %s',
  async (unit) => {
    const trip = await withTransfer('requested');
    const response = unit.repeat(90);
    await trip.host.inbox.resolve({ inboxId: trip.inboxId, summary: 'success', response });
    const lines = calendarFile(trip.id, await sceneIn(trip)).split('\r\n');
    expect(lines.filter((line) => Buffer.byteLength(line) > 75 || !line.isWellFormed())).toEqual([]);
    expect((await eventsIn(trip))[1]).toContainEqual(expect.stringContaining(response));
  },
);

test('a reference never changes', () => {
  expect(referenceOf({ id: 'J7wB4Uhg1CnwNVffPuk6pO' })).toBe('FGT2-QGGA');
});

test('a cancelled booking stays in the calendar as cancelled', async () => {
  const trip = await withTransfer('confirmed');
  await trip.forms.answer({ 'arrival.needsTransfer': false });
  await trip.host.flags.resolve({
    flagId: (await trip.openFlags())[0].id,
    resolution: 'accept',
    reason: 'Rang',
  });
  expect((await eventsIn(trip))[1]).toContain('STATUS:CANCELLED');
});

test('each further flight has a pick-up of its own once it is requested, until it is called off', async () => {
  const trip = await withTransfer('confirmed');
  await trip.forms.answer({ 'trip.partySize': 4 });
  await trip.forms.add('arrival.flights', [
    { number: 'BA65', day: '2027-03-13', time: '21:00', passengers: 2 },
  ]);
  expect(await eventsIn(trip)).toHaveLength(2);
  const { id } = (await trip.state()).approvals.find(({ action }) => action === 'bookFurtherTransfer.1');
  await trip.approvals.decide(id, true);
  const uid = `UID:${trip.id}-2-1@throughline`;
  expect((await eventsIn(trip))[2]).toEqual(
    expect.arrayContaining([
      uid,
      'SUMMARY:Airport pick-up: BA65 (not confirmed)',
      'DTSTART:20270313T180000Z',
    ]),
  );
  await trip.forms.retract('arrival.flights.1');
  const flag = (await trip.openFlags()).find(({ target }) => target === 'arrival.further.1');
  await trip.host.flags.resolve({ flagId: flag.id, resolution: 'accept', reason: 'Called off' });
  expect((await eventsIn(trip))[2]).toEqual(
    expect.arrayContaining([uid, 'SUMMARY:Airport pick-up: BA65 (cancelled)', 'STATUS:CANCELLED']),
  );
});

test('a list with no action gives an event for each entry that has its date', async () => {
  const course = defineWorkflow({
    id: 'course',
    version: 1,
    title: 'Course',
    forms: {
      plan: {
        title: 'Plan',
        fields: {
          lessons: {
            schema: z.array(z.object({ topic: z.string(), day: z.iso.date().optional() })),
            label: 'Lessons',
          },
        },
      },
    },
    calendar: [{ title: 'Lesson', each: 'plan.lessons', date: 'plan.lessons.day' }],
  });
  const { forms, id, load } = await begin(course);
  await forms.add('plan.lessons', [{ topic: 'Knots', day: '2027-04-01' }, { topic: 'Tides' }]);
  const file = calendarFile(id, sceneOf(course, (await load()).state, NOW));
  expect(file.match(/^(SUMMARY|DTSTART).*/gm)).toEqual([
    'SUMMARY:Lesson: Knots',
    'DTSTART;VALUE=DATE:20270401',
  ]);
});
