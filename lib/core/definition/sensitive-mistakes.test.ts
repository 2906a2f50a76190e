import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';

const secret = (schema, more = {}) => ({ schema, label: 'Secret', sensitive: true, ...more });
const people = (entry, more = {}) => ({
  schema: z.array(z.object({ name: z.string(), id: z.string(), isIll: z.boolean() })),
  label: 'People',
  entry,
  ...more,
});
const withId = { fields: { id: { sensitive: true } } };
const entity = { label: 'Person', schema: z.object({ name: z.string(), id: z.string() }) };

test.each([
  [secret(z.string(), { remembered: true }), {}, "can't have remembered"],
  [secret(z.string(), { shared: true }), {}, "can't have shared"],
  [secret(z.string(), { prepareFrom: 'id' }), {}, "can't have prepareFrom"],
  [secret(z.boolean()), {}, 'typed into one box'],
  [secret(z.enum(['a', 'b'])), {}, 'typed into one box'],
  [secret(z.email()), { contact: 'a.x' }, 'be the contact'],
  [secret(z.iso.date()), { sheet: { title: 'Days', date: 'a.x', columns: [] } }, 'date the sheet'],
  [secret(z.iso.date()), { calendar: [{ title: 'Day', date: 'a.x' }] }, 'go in the calendar'],
  [secret(z.iso.date(), { after: 'day' }), {}, 'an end of a range'],
  [secret(z.string()), { memory: { episodes: ['a.x'] } }, 'as an episode'],
  [secret(z.string()), { memory: { entities: { person: { ...entity, from: 'a.x' } } } }, 'name an entity'],
  [people(undefined, { sensitive: true }), {}, 'Mark the values of its entries'],
  [people({ fields: { name: { sensitive: true } } }), {}, 'names its entries by name'],
  [people({ fields: { isIll: { sensitive: true } } }), {}, 'typed into one box'],
  [people(withId, { remembered: true }), {}, "can't have remembered"],
  [people(withId), { memory: { entities: { person: { ...entity, listedIn: 'a.x' } } } }, "can't keep it"],
])('a definition that could not keep a value hidden is refused (%#)', (x, more, told) => {
  const fields = { day: { schema: z.iso.date(), label: 'Day' }, x };
  const definition = {
    id: 'a',
    version: 1,
    title: 'A',
    memory: {},
    forms: { a: { title: 'A', fields } },
    ...more,
  };
  expect(() => defineWorkflow(definition)).toThrow(told);
});
