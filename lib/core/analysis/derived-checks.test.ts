import { expect, test, vi } from 'vitest';
import { defineWorkflow, money, quote, z } from '@/lib/core/define';
import { clinicWith } from '@/lib/testing/clinic';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';
import { checkWorkflow } from './check';
import { diagramOf } from './diagram';

const pet = z.object({ name: z.string(), kind: z.enum(['dog', 'cat']), age: z.int().min(0).optional() });
const pets = { schema: z.array(pet), label: 'Pets' };
const withPart = (key, part) => ({ pets: { ...pets, entry: { fields: { [key]: part } } } });
const nights = { schema: z.int().min(1), label: 'Nights' };
const computed = (compute, schema = z.number()) => ({ schema, label: 'Total', compute });
const asked = (when) => ({ schema: z.string(), label: 'Extra', when });
const forEach = (action) => ({
  goals: { g: { title: 'G', items: { jabs: { title: 'Jabs', verifiedBy: 'jabs' } } } },
  actions: {
    vet: {
      title: 'Jabs',
      recipient: 'the vet',
      each: 'a.pets',
      inputs: ['a.pets.name'],
      tag: 'vet',
      completes: 'g.jabs',
      ...action,
    },
  },
});

function messagesOf(fields, more = {}) {
  try {
    const workflow = defineWorkflow({
      id: 'w',
      version: 1,
      title: 'W',
      forms: { a: { title: 'A', fields: { pets, nights, ...fields } } },
      ...more,
    });
    return checkWorkflow(workflow)
      .map(({ message }) => message)
      .join('\n');
  } catch (error) {
    return error.message;
  }
}

test('sound workflows with every kind of field pass, and no look-up is run', () => {
  const [cover, doctors] = [vi.fn(), vi.fn()];
  expect([clinicWith({ cover, doctors }), naivasha, claim].flatMap(checkWorkflow)).toEqual([]);
  expect([...cover.mock.calls, ...doctors.mock.calls]).toEqual([]);
});

test('a condition on entries or on a derived value is seen to be reachable', () => {
  const price = { amount: 30, currency: 'GBP' };
  const fields = {
    bill: computed(
      ({ a }) => a.nights && { lines: [{ label: 'Nights', quantity: a.nights, price }] },
      quote(),
    ),
    record: {
      schema: z.object({ owed: money(), isBarred: z.boolean() }),
      label: 'Record',
      lookUp: { from: ['a.nights'], run: () => undefined },
    },
    old: asked(({ a }) => a.pets?.some(({ age, kind }) => kind === 'cat' || age > 12)),
    many: asked(({ a }) => a.pets?.length > 5),
    dear: asked(({ a }) => a.bill?.total.amount > 500),
    owing: asked(({ a }) => a.record?.owed.amount > 100),
  };
  expect(messagesOf(fields, forEach({ when: (_, { kind }) => kind === 'dog' }))).toBe('');
});

test.each([
  [{ total: computed(({ a }) => a.pets.length) }, 'The compute of a.total fails when a.pets is unanswered'],
  [
    { total: computed(({ a }) => a.pets?.[0].age.toFixed().length) },
    'fails when a.pets is [{"name":"Sample","kind":"dog"}]',
  ],
  [{ total: computed(({ a }) => a.nights * 2) }, 'What it returned doesn’t fit its schema'],
  [{ total: computed(({ a }) => a.nights && a.nights * 30, money()) }, 'expected object, received number'],
  [{ total: computed(async () => 1) }, 'It is async'],
  [
    { total: computed(({ a }) => a.night) },
    'a.total is computed from "a.night". The fields are: a.pets, a.nights',
  ],
  [{ total: computed((_, { chosen }) => chosen('a.nights')?.capacity) }, 'no field with a catalogue'],
  [{ x: computed(({ a }) => a.y), y: computed(({ a }) => a.x) }, 'each needs the next: a.x → a.y → a.x'],
  [
    { x: computed(({ a }) => a.y?.length), y: asked(({ a }) => a.x > 1) },
    'each needs the next: a.x → a.y → a.x',
  ],
  [{ total: { ...computed(() => 1), remembered: true } }, "never answered, so it can't have remembered"],
  [{ x: { ...nights, lookUp: { from: ['a.night'], run: () => 1 } } }, 'links to "a.night". The fields are'],
  [{ x: { ...nights, lookUp: { from: ['a.pets.name'], run: () => 1 } } }, 'Name the whole list'],
  [
    {
      x: {
        schema: z.string(),
        label: 'Run',
        catalogue: { options: [{ id: 'r', label: 'R' }], wishes: ({ a }) => ({ people: a.pets.length }) },
      },
    },
    'The wishes of a.x fails',
  ],
  [
    withPart('age', { when: ({ kind }) => kind.startsWith('d') }),
    'a.pets.age has a condition that throws when a.pets.kind is unanswered',
  ],
  [withPart('age', { when: ({ type }) => type === 'dog' }), 'on "a.pets.type". Each entry has: a.pets.name'],
  [withPart('age', { when: ({ kind }) => kind === 'Dog' }), 'was not true for any answers tried'],
  [withPart('age', { when: ({ age }) => age > 1 }), 'has to come before it in the schema'],
  [
    withPart('age', { check: (age) => age < 30 }),
    'The check of a.pets.age fails when a.pets.age is 0: It has to return text',
  ],
  [withPart('age', { question: ({ name }) => name.trim() }), 'The question of a.pets.age fails'],
  [
    { pets: { ...pets, schema: z.array(pet.extend({ jabs: z.array(z.object({ day: z.iso.date() })) })) } },
    'a.pets.jabs: a list’s entries can’t hold another list',
  ],
  [{ pets: { ...pets, schema: z.array(pet.extend({ born: z.date() })) } }, "can't fill a.pets.born"],
  [
    { pets: { ...pets, schema: z.array(pet.extend({ vet: z.object({ town: z.string() }) })) } },
    "can't fill a.pets.vet",
  ],
  [{ pets: { ...pets, schema: z.array(pet).max(500) } }, 'at most 200 entries'],
])('a mistake in a list or a derived field is named: %#', (fields, message) => {
  expect(messagesOf(fields)).toContain(message);
});

test.each([
  [{ each: 'a.nights', inputs: ['a.nights'] }, 'for each of "a.nights", which is not a list of objects'],
  [{ inputs: ['a.pets.nam'] }, 'links to "a.pets.nam". The fields are: a.pets.name'],
  [{ each: undefined }, "Only an action with each: 'a.pets'"],
  [{ when: (_, { age }) => age.toFixed() }, 'The action vet has a condition that throws'],
])('a mistake in an action for each entry is named: %#', (action, message) => {
  expect(messagesOf({}, forEach(action))).toContain(message);
});

test('the diagram says what lists and derived values are made of, and every link has both its ends', () => {
  const { columns, edges } = diagramOf(clinicWith());
  const nodes = new Map(
    columns.flatMap(({ groups }) => groups.flatMap(({ nodes }) => nodes.map((node) => [node.id, node]))),
  );
  const told = (id) =>
    [nodes.get(id).tag, nodes.get(id).detail, nodes.get(id).condition].filter(Boolean).join(' | ');
  expect(
    ['field:patient.dependants', 'field:visit.cover', 'field:visit.fee', 'action:askSchool'].map(told),
  ).toEqual([
    'list | each dependant: Name, Age, School | if Dependants is yes',
    'looked up | from Member number',
    'quote | from Doctor, Doctors on duty, Dependants',
    'needs permission | for each dependant | once School is answered',
  ]);
  expect(edges).toContainEqual({
    verb: 'goes into',
    from: 'field:patient.medicines',
    to: 'field:patient.spend',
  });
  expect(edges.filter(({ from, to }) => !nodes.has(from) || !nodes.has(to))).toEqual([]);
});
