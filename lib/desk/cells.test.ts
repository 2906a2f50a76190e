import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import { clinic } from '@/lib/testing/clinic';
import { temporaryStore } from '@/lib/testing/temporary';
import { TRANSFER } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { conversationRows } from './csv';
import { openingFields } from './opening';
import { readSheet } from './sheet';

async function exported({ conversations, id }) {
  const rows = conversationRows(conversations, [id], { wordOf: String });
  const [headings, cells] = [(await rows.next()).value, (await rows.next()).value];
  return Object.fromEntries(headings.map((heading, index) => [heading, cells[index]]));
}

test('a list is one cell, a quote is its total, and a computed number is a number', async () => {
  const trip = await begin(naivasha);
  await trip.forms.answer({
    ...TRANSFER,
    'trip.partySize': 3,
    'trip.departureDate': '2027-03-14',
    'stay.property': 'papyrusCottage',
    'trip.guests': [{ name: 'John', age: 44, diet: 'no nuts' }, { name: 'Tom' }],
    'arrival.flights': [{ number: 'BA65', day: '2027-03-13', time: '21:00', passengers: 1 }],
  });
  expect(await exported(trip)).toMatchObject({
    Guests: 'John (age 44, no nuts); Tom',
    'Further flights': 'BA65 (Sat 13 Mar 2027, 21:00, 1 person)',
    'Number on the first flight': 2,
    'Price of the stay': 'KES 28,000',
    'Your quote': 'KES 52,000',
  });
});

test('the columns that were released keep their names and order', async () => {
  const released =
    `Reference,Workflow,Status,Traveler,Last change,Time zone,Arrival date,Departure date,Party size,Purpose,Atmosphere,Kind of place,Must-haves,Nightly budget,Property,Airport transfer,Flight number,Landing time,Pick-up date,Company,Meeting room,Email,Phone,Diet,Also noted`.split(
      ',',
    );
  const headings = Object.keys(await exported(await begin(naivasha)));
  expect(headings.filter((heading) => released.includes(heading))).toEqual(released);
});

test('what is looked up reads as words, and a half-given entry is exported and found', async () => {
  const visit = await begin(clinic, { store: await temporaryStore(), outlets: { agents: true } });
  await visit.forms.answer({
    'patient.hasDependants': true,
    'patient.dependants.new.name': 'Zawadi',
    'visit.member': 'M1',
    'visit.day': '2027-03-12',
  });
  await visit.settled();
  await visit.forms.answer({ 'visit.doctor': 'okafor' });
  const row = await exported(visit);
  expect(row).toMatchObject({
    'Dependants (patient.dependants)': 'Zawadi',
    Cover: 'plan Gold, share 20',
    Doctor: 'Dr Okafor',
  });
  expect(Object.values(row).join()).not.toMatch(/[{[]/);
  for (const words of ['zawadi', 'dr okafor'])
    expect((await visit.store.desk.list({ words })).ids, words).toEqual([visit.id]);
  expect((await visit.store.desk.list({ words: 'nobody' })).ids).toEqual([]);
});

test('the sheet has each further flight’s pick-up, also one that is removed while its supplier has it', async () => {
  const trip = await begin(naivasha, { store: await temporaryStore() });
  const flight = (number) => ({ number, day: '2027-03-13', time: '21:00', passengers: 1 });
  await trip.forms.answer({
    ...TRANSFER,
    'trip.partySize': 4,
    'arrival.flights': ['BA65', 'EK719', 'LH590'].map(flight),
  });
  const { id } = (await trip.state()).approvals.find(({ action }) => action === 'bookFurtherTransfer.1');
  await trip.approvals.decide(id, true);
  await trip.forms.remove('arrival.flights', [{ number: 'BA65' }, { number: 'LH590' }]);
  const sheet = await readSheet(trip, { from: '2027-03-12' });
  expect([sheet.actions, sheet.entryActions]).toEqual([
    ['Airport transfer', 'Stay'],
    ['Airport transfer (further flights)'],
  ]);
  expect(sheet.days[0].rows[0].entryActions).toMatchObject([
    { entry: 'BA65 (Sat 13 Mar, 21:00, 1 person)', warning: 'Still booked, though not wanted' },
    { entry: 'EK719 (Sat 13 Mar, 21:00, 1 person)', badge: 'awaiting-permission' },
  ]);
});

test('the start dialog asks for the phone that stands in for an email, and for nothing that can’t be typed', () => {
  const workflow = defineWorkflow({
    id: 'w',
    version: 1,
    title: 'W',
    summary: ['a.pets', 'a.count'],
    forms: {
      a: {
        title: 'A',
        fields: {
          vet: { schema: z.e164().optional(), label: 'Vet’s phone' },
          email: { schema: z.email(), label: 'Email', orElse: 'mobile' },
          mobile: { schema: z.e164().optional(), label: 'Mobile' },
          pets: { schema: z.array(z.object({ name: z.string() })), label: 'Pets' },
          count: { schema: z.int(), label: 'Count', compute: ({ a }) => a.pets?.length },
        },
      },
    },
  });
  expect(openingFields(workflow).map(({ label }) => label)).toEqual(['Mobile', 'Email']);
});
