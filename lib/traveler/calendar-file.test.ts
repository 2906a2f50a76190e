import { expect, test } from 'vitest';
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
