import { expect, test } from 'vitest';
import { checkWorkflow } from '@/lib/core/analysis/check';
import { defineWorkflow, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import { pdfOf, photo } from '@/lib/testing/sample-files';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { ticketOf } from '@/lib/testing/tickets';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';

const [jpeg, pdf] = [await photo(), await pdfOf(['A lease'])];
const OPERATOR = { kind: 'operator', id: 'o', name: 'Olu' };

const workflowOf = (fields) =>
  defineWorkflow({ id: 'let', version: 1, title: 'Letting', forms: { home: { title: 'Home', fields } } });
const letting = workflowOf({
  lease: { schema: z.file().mime('application/pdf').max(50_000), label: 'Lease' },
  isFurnished: { schema: z.boolean(), label: 'Furnished' },
  rooms: {
    schema: z
      .array(z.file().mime(['image/jpeg']))
      .min(2)
      .max(3),
    label: 'Room photos',
    when: ({ home }) => home.isFurnished !== false,
  },
});
const namesIn = ({ fields }, address) => [fields[address].value ?? []].flat().map(({ name }) => name);

async function asked(workflow) {
  const chat = await begin(workflow);
  await chat.say('hello');
  return chat;
}

test('a file answers the field that was asked for', async () => {
  const chat = await begin(letting);
  expect((await chat.say('hello')).question).toMatchObject({
    text: 'Please attach the lease.',
    kind: 'file',
  });
  const sent = await chat.attach({ 'lease.pdf': pdf }, 'here you go');
  expect(sent.fields['home.lease']).toMatchObject({
    status: 'filled',
    value: { id: sent.files[0].id, name: 'lease.pdf', type: 'application/pdf', size: pdf.length },
  });
  expect(sent.reply).toMatch(/^(?!Updated)[\w ,]+: lease.pdf for the lease\.\s+Furnished\?$/);
});

test('words can’t answer it, and nor can a file that was never sent', async () => {
  const chat = await asked(letting);
  expect((await chat.say('lease.pdf')).fields['home.lease'].status).toBe('empty');
  const forged = { id: 'file-1', name: 'lease.pdf', type: 'application/pdf', size: 1 };
  expect((await chat.forms.set('home.lease', forged)).value.refusals[0].message).toBe(
    'For the lease, please attach a PDF of up to 49 kB.',
  );
});

test('the schema’s types and sizes hold, by the content and not the name', async () => {
  const chat = await asked(letting);
  const sent = await chat.attach({ 'lease.pdf': jpeg });
  expect(sent.reply).toContain('lease.jpg doesn’t fit the lease, which takes a PDF of up to 49 kB.');
  const small = await begin(
    workflowOf({ id: { schema: z.file().max(100, 'That is too big for us.'), label: 'ID' } }),
  );
  const refused = await small.attach({ 'id.jpg': jpeg }, 'my ID', { field: 'home.id' });
  expect([refused.refusal, refused.files]).toEqual(['That is too big for us.', []]);
});

test('a field that was not asked for is proposed, unless the message hands the files over as that', async () => {
  const chat = await asked(claim);
  const sent = await chat.attach({ 'a.jpg': jpeg }, 'I’ll send photos later, here is the receipt');
  expect(sent.reply).toContain('Shall I add a.jpg to the photos of the damage?');
  expect(namesIn(await chat.say('no'), 'evidence.photos')).toEqual([]);
  await chat.attach({ 'b.jpg': jpeg });
  expect(namesIn(await chat.say('yes'), 'evidence.photos')).toEqual(['b.jpg']);
  const named = await chat.attach({ 'c.jpg': jpeg }, 'Here’s another photo');
  expect([namesIn(named, 'evidence.photos'), named.items['report.photos'].status]).toEqual([
    ['b.jpg', 'c.jpg'],
    'done',
  ]);
});

test('photos that come one after another are all asked about', async () => {
  const chat = await asked(claim);
  await chat.attach({ 'a.jpg': jpeg });
  expect((await chat.attach({ 'b.jpg': jpeg })).reply).toContain('Shall I add a.jpg and b.jpg to');
  const sent = await chat.attach({ 'c.jpg': jpeg }, 'Yes please, and here is the floor too');
  expect([namesIn(sent, 'evidence.photos'), sent.question.text]).toEqual([
    ['a.jpg', 'b.jpg'],
    'Shall I add c.jpg to the photos of the damage?',
  ]);
});

test('a photo whose question was passed over is asked about again, and is not ticked off unsent', async () => {
  const chat = await begin(claim);
  await chat.attach({ 'a.jpg': jpeg }, 'A pipe burst yesterday. Here’s the ceiling');
  await chat.say('HP1234567');
  const said = await chat.say('I already sent the photos');
  expect([said.items['report.photos'].status, said.question.text]).toEqual([
    'pending',
    'Shall I add a.jpg to the photos of the damage?',
  ]);
  expect((await chat.say('It will cost £900. I’m Dana Whitfield, dana@example.com')).question.text).toContain(
    'add a.jpg',
  );
});

test.each([
  ['remove IMG_cat.jpg', []],
  ['take the cat one out', ['yes']],
  ['oops wrong photo', ['yes']],
])('“%s” takes one file out of an answer', async (text, more) => {
  const chat = await begin(claim);
  await chat.attach({ 'IMG_wall.jpg': jpeg, 'IMG_cat.jpg': jpeg }, '', { field: 'evidence.photos' });
  for (const each of [text, ...more]) await chat.say(each);
  expect(namesIn(await chat.state(), 'evidence.photos')).toEqual(['IMG_wall.jpg']);
});

test('a file that follows the one in a full field is offered in its place', async () => {
  const chat = await asked(letting);
  await chat.attach({ 'menu.pdf': pdf });
  expect((await chat.attach({ 'lease.pdf': pdf }, 'sorry wrong file, this one')).question.text).toBe(
    'Shall I change the lease from menu.pdf to lease.pdf?',
  );
});

test('a hosted model places a file by its id', async () => {
  const moves = ['Shall I?'];
  const chat = await begin(claim, { hosted: scriptedModel(moves) });
  moves.unshift({ tool: 'report', input: { isLegible: true } });
  const [{ id }] = (await chat.attach({ 'a.jpg': jpeg })).files;
  moves.push({ input: { answers: [{ field: 'evidence.photos', value: id, quote: 'oui' }] } }, 'Merci.');
  expect(namesIn(await chat.say('oui'), 'evidence.photos')).toEqual(['a.jpg']);
});

test('a list’s least and most hold, and photos that come one at a time add up', async () => {
  const chat = await begin(letting);
  const add = (name) => chat.attach({ [name]: jpeg }, '', { field: 'home.rooms' });
  expect((await add('a.jpg')).reply).toContain('must have at least 2 files');
  expect((await add('b.jpg')).reply).toContain('Shall I add a.jpg and b.jpg to the room photos?');
  await chat.say('yes');
  await add('c.jpg');
  const full = await add('d.jpg');
  expect([namesIn(full, 'home.rooms'), full.reply]).toEqual([
    ['a.jpg', 'b.jpg', 'c.jpg'],
    expect.stringContaining('at most 3 files'),
  ]);
});

test('files are held, restored, taken out and undone like any answer', async () => {
  const chat = await begin(letting);
  const { files } = await chat.attach({ 'a.jpg': jpeg, 'b.jpg': jpeg, 'c.jpg': jpeg }, '', {
    field: 'home.rooms',
  });
  await chat.forms.set('home.isFurnished', false);
  expect((await chat.state()).fields['home.rooms'].status).toBe('held');
  await chat.forms.set('home.isFurnished', true);
  await chat.tap({ type: 'answer', field: 'home.rooms', text: files[1].id, mode: 'remove' });
  expect(namesIn(await chat.state(), 'home.rooms')).toEqual(['a.jpg', 'c.jpg']);
  expect(namesIn(await chat.say('undo'), 'home.rooms')).toEqual(['a.jpg', 'b.jpg', 'c.jpg']);
});

test('each entry of a list can have a file', async () => {
  const schema = z.array(z.object({ name: z.string(), receipt: z.file() }));
  const chat = await begin(workflowOf({ costs: { schema, label: 'Costs' } }));
  await chat.tap({ type: 'add-entry', field: 'home.costs', values: { name: 'Taxi' } });
  const sent = await chat.attach({ 'taxi.pdf': pdf });
  expect(sent.fields['home.costs']).toMatchObject({
    status: 'filled',
    value: [{ name: 'Taxi', receipt: { name: 'taxi.pdf' } }],
  });
});

test('photos that come after the claim was sent flag it', async () => {
  const chat = await begin(claim, { outlets: { agents: true } });
  await chat.say(
    'A pipe burst yesterday. My policy is HP1234567 and it will cost £900. I’m Dana Whitfield, dana@example.com',
  );
  await chat.settled();
  const { approvals } = await chat.state();
  await chat.approvals.decide(approvals.at(-1).id, true);
  const { flags, reply } = await chat.attach({ 'a.jpg': jpeg }, '', { field: 'evidence.photos' });
  expect(reply).toMatch(/our team/);
  expect(flags).toMatchObject([
    { status: 'open', settledBy: 'operator', differences: [{ field: 'evidence.photos' }] },
  ]);
});

test('only staff can verify an answer against a file, and the fact says which page', async () => {
  const chat = await begin(naivasha);
  const { files } = await chat.attach({ 'ticket.pdf': await pdfOf([ticketOf()]) }, 'transfer please');
  await chat.say('yes');
  const check = { type: 'verify-against-file', field: 'arrival.flightNumber', fileId: files[0].id, page: 1 };
  expect((await chat.tap(check)).refusal.message).toBe('Only our team or a supplier can verify a fact.');
  expect((await chat.as(OPERATOR).desk({ ...check, page: 2 })).value.refusals).toMatchObject([
    { code: 'not-found' },
  ]);
  await chat.as(OPERATOR).desk(check);
  const { facts, flags } = await chat.state();
  expect(facts.filter(({ status }) => status === 'verified')).toMatchObject([
    {
      key: 'flightNumber',
      value: 'KQ101',
      source: { actor: OPERATOR, file: { name: 'ticket.pdf', page: 1 } },
    },
  ]);
  expect(flags).toEqual([]);
});

test('check passes file fields, and names one that no file can fit', () => {
  expect(checkWorkflow(letting)).toEqual([]);
  const sheet = workflowOf({ sheet: { schema: z.file().mime('text/csv'), label: 'Sheet' } });
  expect(checkWorkflow(sheet)[0].message).toContain('No file that can be sent fits home.sheet');
});

test.each(['sensitive', 'remembered'])('a file field can’t be %s', (property) => {
  expect(() => workflowOf({ id: { schema: z.file(), label: 'ID', [property]: true } })).toThrow(
    /holds a file/,
  );
});
