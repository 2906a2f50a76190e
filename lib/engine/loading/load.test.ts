import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { check } from '@/lib/cli/commands/check';
import { Definitions } from '@/lib/server/definitions/definitions';
import { temporaryFolder } from '@/lib/testing/temporary';
import { describeProblem, loadFolder, loadFolders } from './load';

/** `fields` is line 5 and `items` line 8. */
const source = ({
  fields = '',
  items = '',
  form = '',
  more = '',
  top = '',
} = {}) => `import { defineWorkflow, money, z } from 'throughline/define'; ${top}
export default defineWorkflow({ id: 'w', version: 1, title: 'W',
  forms: { a: { title: 'A', ${form} fields: {
    yes: { schema: z.boolean(), label: 'Yes' }, size: { schema: z.enum(['s', 'l']), label: 'Size' },
    ${fields}
  } } },
  goals: { g: { title: 'G', items: {
    ${items}
  } } },
  ${more}
});`;

function project(files) {
  const folder = temporaryFolder();
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return { places: { project: folder, home: '.' }, write };
}

async function problemsIn(files) {
  const { places } = project(files);
  return (await loadFolders(places)).flatMap(({ problems }) =>
    problems.map((problem) => describeProblem(problem, places.project)),
  );
}
const field = (key, schema, rest = '') => `${key}: { schema: ${schema}, label: 'L', ${rest} },`;
const when = (key, condition) => field(key, 'z.boolean()', `when: ({ a }) => ${condition}`);

describe('a mistake is given with its file, line and cause', () => {
  test.each([
    ['a syntax error', { fields: 'x: { schema z.string() },' }, '5: error: Unexpected token'],
    ['an error that is thrown', { fields: field('x', 'z.strng()') }, '5: error: .*strng is not a function'],
    [
      'a missing import',
      { top: "import { x } from './nowhere'; x;" },
      "1: error: Cannot find module './nowhere'",
    ],
    [
      'a misspelt property',
      { fields: field('x', 'z.string()', "questoin: 'Q'") },
      '5: error: forms.a.fields.x has no property "questoin". It takes schema, label',
    ],
    [
      'a missing property',
      { fields: 'x: { schema: z.string() },' },
      '5: error: forms.a.fields.x.label is missing',
    ],
    [
      'a check that returns a boolean',
      { fields: field('x', 'z.int()', 'check: (value) => value < 25') },
      '5: error: The check of a.x has to return',
    ],
    ...[
      ['check', '(value) => value.no.such', 'when a.x is'],
      ['check', "(value, { a }) => (a.size.length > value ? 'No' : undefined)", 'a.size is unanswered'],
      ['check', "(value) => { if (value === 40) throw new Error('Boom'); }", 'a.x is 40: Boom'],
      ['phrase', '(shown) => shown.no.such', 'Cannot read'],
      ['phrase', 'async (shown) => shown', 'It is async'],
      ['offer', "() => 's'", 'It has to return a list'],
    ].map(([name, code, cause]) => [
      `the ${name} ${code}`,
      { fields: field('x', 'z.int()', `${name}: ${code}`) },
      `5: warning: The ${name} of a.x fails.*${cause}`,
    ]),
    [
      'a due that gives no date',
      { items: "i: { title: 'I', due: () => 'soon' }," },
      '8: warning: The due of g.i fails: It has to return a date',
    ],
    [
      'a readyCheck that throws',
      { more: 'readyCheck: ({ a }) => a.size.trim()' },
      '10: warning: The readyCheck of the workflow fails when a.size is unanswered',
    ],
    [
      'a condition that is never true',
      { fields: when('x', "a.size === 'L'") },
      '5: warning: .*not true for any answers',
    ],
    [
      'a condition that isn’t destructured',
      { fields: field('x', 'z.int()', 'when: (a) => a.yes === true') },
      '5: error: .*a condition on "yes"',
    ],
    [
      'an async condition',
      { fields: field('x', 'z.int()', 'when: async ({ a }) => a.yes') },
      '5: error: .*It is async',
    ],
    [
      'a rule for dates on a number',
      { fields: field('x', 'z.int()', 'notInPast: true') },
      '5: error: .*is not a z.iso.date',
    ],
    ['an unknown time zone', { more: "timeZone: 'Mars/Olympus'" }, '10: error: timeZone: Expected a zone'],
    [
      'a duplicate key',
      { fields: field('yes', 'z.string()') },
      '5: error: The key "yes" is here twice.*line 4',
    ],
    [
      'a dangling link',
      { items: "i: { title: 'I', answers: ['a.z'] }," },
      '8: error: The item g.i links to "a.z"',
    ],
    [
      'a condition on no field',
      { fields: when('x', 'a.yse') },
      '5: error: The field a.x has a condition on "a.yse"',
    ],
    [
      'a condition that throws',
      { fields: when('x', "a.size.startsWith('s')") },
      '5: error: .*throws when a.size is unanswered',
    ],
    [
      'a cycle',
      { fields: when('x', 'a.yes && a.y') + when('y', 'a.x') },
      '5: error: These conditions wait for each other: a.x → a.y → a.x',
    ],
    [
      'a form that waits for itself',
      { form: 'starts: ({ a }) => a.yes === true,' },
      '3: error: These conditions wait for each other: a.yes → a.yes',
    ],
    [
      'answers that exclude each other',
      {
        fields: when('x', 'a.yes === true') + when('y', 'a.yes === false'),
        items: "i: { title: 'I', answers: ['a.x', 'a.y'] },",
      },
      '8: error: Nothing can satisfy the item g.i',
    ],
    [
      'an option that doesn’t exist',
      { items: "i: { title: 'I', when: ({ a }) => a.size === 'xl' }," },
      '8: error: Nothing can satisfy the item g.i',
    ],
    [
      'an answer that counts only when another doesn’t',
      {
        fields: when('x', "a.size === 's'"),
        items: "i: { title: 'I', when: ({ a }) => a.x && a.size === 'l' },",
      },
      '8: error: Nothing can satisfy',
    ],
    [
      'a form that starts after its own goal',
      {
        form: "starts: (_, goals) => goals.g === 'complete',",
        items: "i: { title: 'I', answers: ['a.yes'] },",
      },
      '8: error: Nothing can satisfy the item g.i: no state of the goal g',
    ],
    [
      'a number out of range',
      { fields: field('n', 'z.int().max(5)'), items: "i: { title: 'I', when: ({ a }) => a.n > 9 }," },
      '8: warning: Perhaps nothing can satisfy',
    ],
    [
      'an opt-in that is no boolean',
      { items: "i: { title: 'I', optIn: 'a.size' }," },
      '8: error: .*not a z.boolean',
    ],
    [
      'an item that nobody verifies',
      { items: "i: { title: 'I', verifiedBy: 'ok' }," },
      '8: warning: No action completes',
    ],
    [
      'an item that waits for an optional field',
      { fields: field('x', 'z.string().optional()'), items: "i: { title: 'I', answers: ['a.x'] }," },
      '8: warning: .*never asked',
    ],
    [
      'preparation from an unknown fact',
      { fields: field('x', 'z.string()', "prepareFrom: 'nope'") },
      '5: error: .*"nope", which is no known fact',
    ],
    [
      'preparation from an unshared field',
      { fields: field('x', 'z.boolean()', "prepareFrom: 'yes'") },
      '5: error: .*only with shared: true',
    ],
    [
      'a preparation rule with no requirement',
      { fields: field('x', 'z.string()', "evidence: 'verified'") },
      '5: error: .*no prepareFrom makes it a requirement',
    ],
    [
      'a rename from a living field',
      { fields: field('x', 'z.boolean()', "renamedFrom: 'yes'") },
      "5: error: .*can't be renamed from a.yes",
    ],
    ...[
      'z.date()',
      'z.object({ street: z.string() })',
      'z.array(z.int())',
      'z.record(z.string(), z.string())',
      'z.int().min(5).max(2)',
      'z.string().transform((text) => text.length)',
      'z.literal([1, 2])',
    ].map((schema) => [
      `the schema ${schema}`,
      { fields: field('x', schema) },
      "5: error: A model can't fill a.x",
    ]),
  ])('%s', async (_, parts, expected) => {
    const [first] = await problemsIn({ 'workflow.ts': source(parts) });
    expect(first).toMatch(new RegExp(`^workflow.ts:${expected}`));
  });

  test('in a file that the definition imports', async () => {
    const fields = `import { z } from 'throughline/define';\nexport const fields = {\n  ${when('x', 'a.nope')}\n};`;
    expect(
      await problemsIn({
        'workflow.ts': source({ top: "import { fields } from './fields';", fields: '...fields,' }),
        'fields.ts': fields,
      }),
    ).toEqual([expect.stringMatching(/^fields.ts:3: error: .*"a.nope"/)]);
  });

  test('two workflows with one id, and a file that exports none', async () => {
    expect(
      await problemsIn({
        'workflow.ts': source(),
        'workflows/b/workflow.ts': source(),
        'workflows/c/workflow.ts': 'export const x = 1;',
      }),
    ).toEqual([
      expect.stringContaining('The id "w" is taken by workflow.ts'),
      expect.stringContaining('default export has to be defineWorkflow'),
    ]);
  });
});

test('what is sound raises nothing', async () => {
  const fields = [
    field('n', 'z.int().min(1).default(2)'),
    field('cost', 'money()'),
    field('ticket', 'z.string().regex(/^T-\\d+$/)', "phrase: (shown) => shown.split('-')[1].trim()"),
    field('fit', 'z.int()', 'when: ({ a }) => a.size !== undefined, check: (_, { a }) => void a.size.length'),
    field('tags', "z.array(z.enum(['p', 'q'])).nullable()"),
    field('code', 'z.string().trim().toUpperCase()', "prepareFrom: 'ref'"),
    when('x', "a.n > 6 && a.cost?.amount >= 1_500 && a.tags?.includes('q') && a.code === 'VIP'"),
  ].join('');
  const items = "i: { title: 'I', answers: ['a.x'] }, j: { title: 'J', verifiedBy: 'ref' },";
  expect(
    await problemsIn({
      'workflow.ts': `\uFEFF${source({ fields, items, more: "hostFacts: ['ref']" }).replaceAll('\n', '\r\n')}`,
    }),
  ).toEqual([]);
});

test('a save is loaded, in an imported file too, and a broken one leaves the last good definition serving', async () => {
  const withLabel = source({
    top: "import { label } from './lib/words';",
    fields: 'x: { schema: z.string(), label },',
  });
  const { places, write } = project({
    'workflow.ts': withLabel,
    'lib/words.ts': "export const label = 'One';",
  });
  const definitions = await Definitions.load(places);
  const labelAfter = async (words) => {
    write('lib/words.ts', words);
    await definitions.reloadIfStale();
    return definitions.folders[0].workflow.fields.get('a.x').label;
  };
  expect(await labelAfter("export const label = 'Two';")).toBe('Two');
  expect(await labelAfter('\nexport const label = ;')).toBe('Two');
  expect(definitions.attempts[0].problems).toMatchObject([
    { file: expect.stringContaining('words.ts'), line: 2 },
  ]);
  expect(await labelAfter("export const label = 'Three';")).toBe('Three');
  expect(definitions.isStale).toBe(false);
});

test('a guide that is too big is refused, with its size and the limit', async () => {
  const files = { 'workflow.ts': source(), 'guide/all.md': 'word '.repeat(2_100_000) };
  expect(await problemsIn(files)).toContain(
    "guide: error: The guide's pages come to 11 MB, and can be at most 10 MB.",
  );
});

describe('a catalogue in a JSON file', () => {
  const workflow = source({
    top: "import options from './rooms.json';",
    fields: field('room', 'z.string().optional()', 'catalogue: { options }'),
  });
  const rooms = (label, picture?) => JSON.stringify([{ id: 'one', label, picture }], null, 2);
  const labelIn = ({ workflow }) => workflow.fields.get('a.room').options.get('one').label;

  test('is a source file: it is read afresh, counts in the digest, and can be tried as a draft', async () => {
    const { places, write } = project({ 'workflow.ts': workflow, 'rooms.json': rooms('Attic') });
    const file = join(places.project, 'rooms.json');
    const definitions = await Definitions.load(places);
    const [before] = definitions.folders;
    expect(definitions.attempts[0].imported).toContain(file);
    write('rooms.json', `\uFEFF${rooms('Cellar')}`);
    utimesSync(file, 1, 1);
    await definitions.reloadIfStale();
    expect([labelIn(before), labelIn(definitions.folders[0])]).toEqual(['Attic', 'Cellar']);
    expect(definitions.folders[0].digest).not.toBe(before.digest);
    expect(labelIn((await loadFolder(places.project, { file, text: rooms('Loft') })).loaded)).toBe('Loft');
  });

  test.each(['[\n{ "id": "one",\n}]', '[\n{ "id": "one",\n"label": }]', '[\n{ "id": "one"\n"label": "A" }]'])(
    'that is malformed is named, with its line: %j',
    async (text) => {
      expect(await problemsIn({ 'workflow.ts': workflow, 'rooms.json': text })).toEqual([
        expect.stringMatching(/^rooms\.json:3: error: It is not valid JSON: .+\.$/),
      ]);
    },
  );

  test('is warned of a picture that is missing, or is a link to another file', async () => {
    const files = { 'workflow.ts': workflow, 'rooms.json': rooms('Attic', 'attic.svg') };
    expect(await problemsIn(files)).toContain(
      'rooms.json:5: warning: The picture of “Attic” is missing: there is no file pictures/attic.svg.',
    );
    expect((await problemsIn({ ...files, 'pictures/attic.svg': '<svg/>' })).join()).not.toContain('picture');
    const { places } = project({ ...files, 'pictures/notes.txt': '' });
    symlinkSync(join(places.project, 'workflow.ts'), join(places.project, 'pictures/attic.svg'));
    expect((await loadFolder(places.project)).loaded.pictures.size).toBe(0);
  });
});

test('a file of the guide that can’t be read fails the check, but the rest is served until it is mended', async () => {
  const { places, write } = project({
    'workflow.ts': source(),
    'guide/a.md': 'Open.',
    'guide/more/b.txt': '',
  });
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  const told = 'guide/more/b.txt: error: more/b.txt is empty. It is left out of the guide.';
  expect(await check({ places }, {})).toBe(false);
  expect(printed.mock.calls).toEqual([[expect.stringContaining(told)]]);
  printed.mockRestore();

  const definitions = await Definitions.load(places);
  expect(definitions.warnings).toEqual([told]);
  expect(definitions.folders).toMatchObject([
    { guide: [{ slug: 'a' }], guideProblems: [{ file: 'more/b.txt' }] },
  ]);

  write('guide/more/b.txt', 'Parking is free.');
  await definitions.reloadIfStale();
  expect(definitions.folders).toMatchObject([
    { guide: [{ slug: 'a' }, { slug: 'more-b' }], guideProblems: [] },
  ]);
});
