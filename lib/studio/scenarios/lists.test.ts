import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { begin } from '@/lib/testing/begin';
import { clinic } from '@/lib/testing/clinic';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { matches } from './matches';
import { uncovered } from './names';
import { parseScenarios } from './parse-scenarios';
import { describeFailure, runScenario } from './run-scenario';
import { scenarioOf } from './save-scenario';

const workflows = [clinic, naivasha];
const parse = (steps, workflow = 'clinic') =>
  parseScenarios(
    's.yaml',
    JSON.stringify({ workflow, now: '2027-03-03T09:00:00Z', scenarios: [{ name: 'one', steps }] }),
    workflows,
  );
async function failureOf(steps, workflow?: string) {
  const [scenario] = unwrap(parse(steps, workflow));
  const failure = await runScenario(scenario, { store: createInMemoryStore(), workflows });
  return failure && describeFailure(scenario, failure).join('\n');
}
const [tom, ida] = [
  { name: 'Tom', age: 9, school: 'Hill' },
  { name: 'Ida', age: 12, school: 'Dale' },
];

test('a scenario sets and expects a list, an entry and one value, and answers each entry’s request', async () => {
  const steps = [
    {
      set: { 'patient.hasDependants': true, 'patient.dependants.1.name': 'Tom' },
      asking: 'patient.dependants.1.age',
    },
    { set: { 'patient.dependants.1.age': 3 }, asking: 'patient.dependants.more' },
    {
      set: { 'patient.dependants': [tom, ida] },
      fields: {
        'patient.dependants': [{ ...ida, school: '*' }, tom],
        'patient.dependants.1': tom,
        'patient.dependants.2.age': 12,
      },
      approvals: ['askSchool.1', 'askSchool.2'],
    },
    { approve: 'askSchool.1' },
    { approve: 'askSchool.2', inbox: ['school', 'school'] },
    { succeed: 'askSchool.2', items: { 'intake.record.1': 'pending', 'intake.record.2': 'done' } },
    {
      set: { 'patient.dependants.1': null },
      fields: { 'patient.dependants.1': null, 'patient.dependants': [ida] },
    },
  ];
  expect(await failureOf(steps)).toBeUndefined();
  const left = uncovered(clinic, unwrap(parse(steps)));
  expect([left.fields.includes('patient.dependants'), left.items.includes('intake.record')]).toEqual([
    false,
    false,
  ]);
});

test('a scenario waits for look-ups, expects a quote by its total, and need not name what is worked out', async () => {
  expect(
    await failureOf([
      { set: { 'patient.medicines': [{ name: 'Salbutamol', cost: { amount: 9.9, currency: 'GBP' } }] } },
      {
        set: { 'visit.member': 'M1', 'visit.day': '2027-03-05' },
        fields: { 'visit.cover': { plan: 'gold', share: 20 } },
      },
      { set: { 'visit.doctor': 'okafor' }, fields: { 'visit.fee': 'GBP 60.10' } },
    ]),
  ).toBeUndefined();
});

test('a scenario can say that the traveler has none', async () => {
  expect(
    await failureOf(
      [{ set: { 'guest.email.none': true }, fields: { 'guest.email.none': true } }],
      'naivasha',
    ),
  ).toBeUndefined();
});

const kes = (amount) => ({ amount, currency: 'KES' });
const quote = {
  lines: [{ label: 'Lodge', quantity: 2, price: kes(500), amount: kes(1000) }],
  total: kes(1000),
};
test.each([
  [1000, quote, true],
  ['KES 1,000', quote, true],
  [kes(1000), quote, true],
  [{ lines: [{ label: '~lodge', amount: 1000 }] }, quote, true],
  ['GBP 1,000', quote, false],
  [500, quote, false],
  [[{ name: '*' }, { name: 'tom' }], [{ name: 'Tom' }, { name: 'Ida' }], true],
  [[{ name: 'Tom' }, { name: 'Tom' }], [{ name: 'Tom' }, { name: 'Ida' }], false],
  [[{ name: 'Tom' }], [{ name: 'Tom', age: 9 }], false],
  [[{ name: 'Tom', age: '*' }], [{ name: 'Tom' }], false],
])('an expected value matches only what it describes: %j', (expected, actual, isMatch) => {
  expect(matches(expected, actual)).toBe(isMatch);
});

test('a misspelt address in a list is refused, with those that the list has', () => {
  const { refusal } = parse([
    { say: 'hi', fields: { 'patient.dependants.2.agee': 3 }, approvals: ['askSchool'] },
  ]);
  expect(refusal.message).toContain('patient.dependants.1.age, ');
  expect(refusal.message).toContain('The actions are: askSchool.1, book.');
});

test('a saved conversation has no guest’s real name, and plays back', async () => {
  const trip = await begin(naivasha);
  const answer = (field, text) => trip.tap({ type: 'answer', field, text });
  await answer('trip.guests.new.name', 'Wanjiru Kamau');
  await answer('trip.guests.new.name', 'Lucy');
  await answer('trip.guests.2.diet', 'no nuts, ask Wanjiru');
  await trip.tap({ type: 'retract', field: 'trip.guests.2' });
  await trip.say('Three of us arrive on Friday and leave on Sunday');
  await answer('stay.property', [...naivasha.fields.get('stay.property').options.keys()][0]);
  const { text, verdict } = await scenarioOf(trip.conversations, await trip.load());
  expect(verdict).toMatch(/and passed/);
  expect(text).not.toMatch(/Wanjiru|Kamau|Lucy/);
  expect(text).toMatch(/trip\.guests\.2: null[\s\S]*cost\.total: KES [\d,]+/);
});
