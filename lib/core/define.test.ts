import { expect, test } from 'vitest';
import { defineWorkflow, money, z } from './define';

const base = { id: 'sample', version: 1, title: 'Sample' };
const withFields = (fields, form = {}) => ({ ...base, forms: { a: { title: 'A', fields, ...form } } });

test.each([
  [z.iso.date(), 'date', true],
  [z.iso.time().optional(), 'time', false],
  [z.email(), 'email', true],
  [z.e164(), 'phone', true],
  [z.int(), 'number', true],
  [z.boolean(), 'boolean', true],
  [z.enum(['x']), 'choice', true],
  [z.array(z.enum(['x'])).optional(), 'list', false],
  [money(), 'money', true],
  [z.string().regex(/^[A-Z]+$/), 'code', true],
  [z.string(), 'text', true],
])(
  'a schema gives its field a kind, and is required unless it accepts undefined (%#)',
  (schema, kind, required) => {
    const workflow = defineWorkflow(withFields({ b: { schema, label: 'B' } }));
    expect(workflow.fields.get('a.b')).toMatchObject({ kind, required });
  },
);

test('every mistake in a definition is listed at once', () => {
  const definition = {
    ...withFields(
      { b: { schema: z.iso.date(), label: 'B', after: 'start' }, 'c.d': { schema: z.string(), label: 'C' } },
      { steps: { one: { title: 'One', fields: ['b', 'missing'] } } },
    ),
    goals: { g: { title: 'G', items: { i: { title: 'I', answers: ['a.z'] } } } },
  };
  expect(() => defineWorkflow(definition)).toThrow(
    /"c\.d" can't be a key.*links to "a\.z".*lists "missing".*comes after "start".*exactly one step/s,
  );
});

test('an action, a calendar entry and the contact have to point at something', () => {
  const definition = {
    ...withFields({ b: { schema: z.iso.date(), label: 'B' } }),
    actions: { book: { title: 'Book', recipient: 'them', tag: 'book', inputs: ['a.x'], completes: 'g.i' } },
    calendar: [{ title: 'Day', date: 'a.y', action: 'bok' }],
    contact: 'a.z',
  };
  expect(() => defineWorkflow(definition)).toThrow(
    /"a\.x".*"a\.y".*"a\.z".*not an item with a verifiedBy.*"bok"/s,
  );
});

test('a workflow needs a form or a goal', () => {
  expect(() => defineWorkflow(base)).toThrow('at least one form or one goal');
});
