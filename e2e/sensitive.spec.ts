import { CHECKOUT } from '../lib/testing/server';
import { placesOf } from '../lib/testing/tables';
import { expectSound } from './support/axe';
import { test as base } from './support/desk';
import { expect, running, withServer } from './support/fixtures';
import { emptyProject } from './support/project';
import { startSupplier } from './support/supplier';

const SSN = '536-90-4718';
const DIGITS = /536\W?90\W?4718|611\W?27\W?3905/;

const PAYROLL = `
import { defineWorkflow, z } from 'throughline/define';

const ssn = z.string().regex(/^\\d{3}-\\d{2}-\\d{4}$/, 'A social security number has nine digits.');

export default defineWorkflow({
  id: 'payroll',
  version: 1,
  title: 'Payroll',
  noun: 'enrolment',
  summary: ['you.name', 'you.ssn'],
  forms: {
    you: {
      title: 'About you',
      fields: {
        name: { schema: z.string(), kind: 'name', label: 'Name', question: 'What is your name?' },
        ssn: { schema: ssn, label: 'Social security number', question: 'What is your social security number?', sensitive: true },
        children: {
          schema: z.array(z.object({ name: z.string(), ssn })).min(1).max(1),
          label: 'Children',
          question: 'Who is your child?',
          entry: { noun: 'child', fields: { ssn: { label: 'Their number', sensitive: true } } },
        },
        start: { schema: z.iso.date(), label: 'First day', question: 'When do you start?' },
      },
    },
  },
  goals: { enrol: { title: 'Enrolment', items: { filed: { title: 'Filed', verifiedBy: 'filing' } } } },
  actions: {
    file: { title: 'Filing', recipient: 'the tax office', inputs: ['you.ssn', 'you.children'], tag: 'file', completes: 'enrol.filed' },
  },
  sheet: { title: 'Starters', date: 'you.start', columns: ['you.ssn', 'you.children'] },
});`;

const test = base.extend({
  supplier: running(startSupplier),
  project: running(() => {
    const project = emptyProject();
    project.write('workflow.ts', PAYROLL);
    return project;
  }),
  server: ({ supplier, project }, use) =>
    withServer(supplier.settings, use, { command: [...CHECKOUT, 'start', '--dir', project.folder] }),
});

test('a number goes in by its own box, is masked for everyone, and is revealed on the record', async ({
  trip,
  page,
  asha,
  api,
  server,
  supplier,
}, info) => {
  test.slow();
  const shoot = (on, name) => on.screenshot({ path: info.outputPath(`${name}.png`) });
  const stored = () => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]));
  const box = page.getByRole('textbox', { name: 'Social security number' });
  await trip.open();
  await trip.say('I am Ann Lee');

  // Typed into the chat, it is masked, and no draft of it is kept.
  await trip.box.fill('Maybe 536 90 4718');
  expect(await stored()).not.toMatch(DIGITS);
  await expect(await trip.say('Maybe 536 90 4718')).toContainText('Please enter it in its own box');
  await expect(page.getByRole('log')).toContainText('Maybe ••• •• ••••');

  await box.fill('536904718');
  await expect(box).toHaveCSS('-webkit-text-security', 'disc');
  for (const width of [390, 1440]) {
    await page.setViewportSize({ width, height: 844 });
    await expectSound(page);
    await shoot(page, `control-${width}`);
  }
  await page.getByRole('button', { name: /^Show what is typed/ }).click();
  await expect(box).toHaveCSS('-webkit-text-security', 'none');
  await page.reload();
  await expect(trip.box).toBeFocused();
  await expect(box).toHaveValue('');

  await box.fill('536 90 471');
  await box.press('Enter');
  await expect(page.getByText('A social security number has nine digits.')).toBeVisible();
  await box.fill('536 90 4718');
  await box.press('Enter');
  await expect(trip.receipts.last()).toContainText('Social security number: ••••••');
  await expect(trip.answer('Social security number')).toContainText('••••••');

  const child = page.getByRole('form', { name: 'New child' });
  await child.getByRole('textbox', { name: 'Name' }).fill('Tom');
  await child.getByRole('textbox', { name: 'Their number' }).fill('611273905');
  await shoot(page, 'entry');
  await child.getByRole('button', { name: 'Add child' }).click();
  const card = page.getByRole('article', { name: 'Filing' });
  await expect(card).toContainText(/Social security number.*••••••.*Tom/);
  await trip.say('I start on 12 March 2099');
  await shoot(page, 'masks');
  await card.getByRole('button', { name: 'Allow', exact: true }).click();
  await expect
    .poll(() => supplier.calls[0]?.data.inputs)
    .toEqual({ 'you.ssn': SSN, 'you.children': [{ name: 'Tom', ssn: '611-27-3905' }] });

  const id = trip.id();
  const path = `/ops/conversations/${id}`;
  await asha.open(path);
  await asha.page
    .getByRole('region', { name: 'Form steps' })
    .getByRole('button', { name: /^Social/ })
    .click();
  const story = asha.page.getByRole('dialog');
  await expect(story).toContainText('This answer is sensitive.');
  expect(await asha.page.content()).not.toMatch(DIGITS);
  await asha.button('Reveal').click();
  await expect(story).toContainText(SSN);
  await expect(story).toContainText(/Revealed.*Asha/);
  await expectSound(asha.page);
  await shoot(asha.page, 'reveal');
  await asha.button('Hide').click();
  await expect(story).not.toContainText(SSN);
  await asha.page.keyboard.press('Escape');
  await expect(asha.transcript).toContainText('Asha revealed “Social security number”.');
  await shoot(asha.page, 'desk');

  await trip.answer('Social security number').click();
  await expect(trip.story).toContainText('Revealed');
  await expect(trip.story.getByRole('button', { name: 'Reveal' })).toHaveCount(0);
  await shoot(page, 'story');

  const read = async (from, address) => {
    const response = await from.request.get(address);
    expect(response.status(), address).toBe(200);
    return response.text();
  };
  const sheet = await read(asha.page, '/ops/sheet.csv?from=2099-03-12');
  expect(sheet).toContain('••••••');
  const seen = await Promise.all([
    ...['', '/view', '/summary'].map((end) => read(page, `/c/${id}${end}`)),
    read(page, '/privacy/export'),
    ...['', '/export', '/traces', '/scenario', '/moment?at=999'].map((end) => read(asha.page, path + end)),
    ...['', '/conversations', '/conversations.csv'].map((end) => read(asha.page, `/ops${end}`)),
    ...['', '/events?limit=200', '/messages', '/traces'].map(async (end) => {
      const { status, body } = await api('GET', `/conversations/${id}${end}`);
      expect(status).toBe(200);
      return JSON.stringify(body);
    }),
  ]);
  expect([...seen, sheet, await stored(), server.output].filter((text) => DIGITS.test(text))).toEqual([]);
  expect(await read(asha.page, '/ops/conversations.csv?q=Lee')).toContain('Ann Lee');
  expect(await read(asha.page, `/ops/conversations.csv?q=${SSN}`)).not.toContain('Ann Lee');
  expect(await placesOf(DIGITS, server.env.DATABASE_URL)).toEqual(['conversations', 'events: value-sealed']);
});
