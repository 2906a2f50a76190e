import { readFileSync } from 'node:fs';
import { sourceDigest } from '../lib/cli/build';
import { CHECKOUT } from '../lib/testing/server';
import { serverActions } from './support/actions';
import { expectSound } from './support/axe';
import { test } from './support/desk';
import { expect, running, withServer } from './support/fixtures';
import { emptyProject } from './support/project';

const notice = (page) => page.getByRole('alert').filter({ hasText: 'your last step didn’t go through' });

/** Makes the tab one of another build until it is reloaded, or for good: the server gets ids that it doesn't know. */
async function outdate(page, { forGood = false, refreshes = false } = {}) {
  const seen = { loads: 0 };
  await page.route('**/*', async (route) => {
    const headers = route.request().headers();
    if (route.request().isNavigationRequest()) seen.loads++;
    if (seen.loads > 0 && !forGood) return route.continue();
    const id = headers['next-action'];
    if (id)
      return route.continue({
        headers: { ...headers, 'next-action': id.slice(0, 2).padEnd(id.length, '0') },
      });
    if (!refreshes || !headers.rsc) return route.continue();
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'x-nextjs-deployment-id': 'another' },
    });
  });
  return seen;
}

async function conversation(api, text) {
  const { id, url } = (await api('POST', '/conversations', { workflow: 'naivasha' })).body;
  const say = (words) => api('POST', `/conversations/${id}/messages`, { id: words, text: words });
  if (text) await say(text);
  return { id, url, say };
}

test('a build takes its id and its actions’ key from the source alone, and the key has nothing to protect', ({
  server: _built,
}) => {
  const digest = sourceDigest('.');
  const { encryptionKey } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'));
  expect(readFileSync('.next/BUILD_ID', 'utf8')).toBe(digest.slice(0, 20));
  expect(Buffer.from(encryptionKey, 'base64').toString('hex')).toBe(digest);
  // Only an inline action can capture a value, and Next gives each a name like `$$RSC_SERVER_ACTION_0`.
  expect(serverActions().filter(({ exportedName }) => exportedName.startsWith('$$'))).toEqual([]);
});

test('a message from an old tab reloads it, and arrives once', async ({ trip, page, api }) => {
  await trip.open((await conversation(api)).url);
  const seen = await outdate(page);
  await trip.send('There are three of us');
  await expect(trip.receipts).toHaveText([/Saved: 3 people/]);
  await expect(page.getByText('There are three of us')).toHaveCount(1);
  await expect(trip.box).toBeEmpty();
  await expect(notice(page)).toHaveCount(0);
  expect(seen.loads).toBe(1);
});

test('a tap in an old tab reloads it with all that was typed, and says that it has to be made again', async ({
  trip,
  page,
  api,
}) => {
  await trip.open((await conversation(api, '12 March 2099 to 14 March 2099')).url);
  await outdate(page);
  const other = page.getByRole('spinbutton');
  await trip.box.fill('Half a thought');
  await other.fill('9');
  await trip.control('Save').click();
  await expect(notice(page)).toBeVisible();
  await expect(trip.box).toHaveValue('Half a thought');
  await expect(other).toHaveValue('9');
  await expectSound(page);
  await trip.control('Save').click();
  await expect(trip.answer('Party size')).toContainText('9 people');
  await expect(notice(page)).toHaveCount(0);
});

test('a first message waits in its box while an old welcome page reloads', async ({ trip, page }) => {
  await trip.open();
  await outdate(page);
  await trip.send('There are three of us');
  await expect(notice(page)).toBeVisible();
  await expect(trip.box).toHaveValue('There are three of us');
  await trip.box.press('Enter');
  await expect(trip.receipts).toHaveText([/Saved: 3 people/]);
});

test('a tab that a reload doesn’t mend is not reloaded again, and keeps its message', async ({
  trip,
  page,
  api,
}) => {
  await trip.open((await conversation(api)).url);
  const seen = await outdate(page, { forGood: true });
  await trip.send('There are three of us');
  await expect(page.getByText('Not sent. This page is out of date.')).toBeVisible();
  expect(seen.loads).toBe(1);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(trip.receipts).toHaveText([/Saved: 3 people/]);
  await expect(page.getByText('There are three of us')).toHaveCount(1);
});

test('an old desk reloads with a private note still a note', async ({ asha, api }) => {
  const { page } = asha;
  await asha.open(`/ops/conversations/${(await conversation(api, 'Hello')).id}`);
  await outdate(page);
  await page.getByRole('button', { name: 'Private note' }).click();
  await asha.fill({ 'Note for staff': 'Sounds unsure' });
  await expect(notice(page)).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Note for staff' })).toHaveValue('Sounds unsure');
  await expect(page.getByLabel('Message to the traveler')).toHaveValue('');
});

test('a decision that is being written outlasts the reload that a live refresh starts', async ({
  asha,
  api,
}) => {
  const { page } = asha;
  const { say } = await conversation(api, 'I want to talk to a person');
  await asha.open('/ops');
  await asha.tasks.first().click();
  await asha.task.getByRole('radio').first().check();
  await asha.task.getByRole('textbox').first().fill('Rang her');
  const reloaded = page.waitForEvent('load');
  await outdate(page, { refreshes: true });
  await say('Hello?');
  await reloaded;
  await expect(asha.task.getByRole('radio').first()).toBeChecked();
  await expect(asha.task.getByRole('textbox').first()).toHaveValue('Rang her');
});

test('a reply that arrived unacknowledged is not doubled after a reload', async ({ asha, api }) => {
  const { page } = asha;
  const path = `/ops/conversations/${(await conversation(api, 'Hello')).id}`;
  await asha.open(path);
  await page.route(`**${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const box = page.getByLabel('Message to the traveler');
  await asha.reply('Asha here');
  await expect(page.getByText('We couldn’t reach the server')).toBeVisible();
  await page.reload();
  await expect(box).toHaveValue('Asha here');
  await box.press('Control+Enter');
  await expect(box).toHaveValue('');
  await asha.open(path);
  await expect(asha.transcript.getByText('Asha here')).toHaveCount(1);
});

test.extend({
  project: running(() => {
    const project = emptyProject();
    project.run(['init']);
    return project;
  }),
  server: ({ project }, use) =>
    withServer({}, use, { command: [...CHECKOUT, 'dev', '--dir', project.folder] }),
})('an old studio reloads with its edit, which can then be saved', async ({ asha, project }) => {
  const { page } = asha;
  await asha.open('/studio?tab=source');
  const editor = page.getByRole('textbox', { name: 'Source of workflow.ts' });
  const edited = `${project.read('workflow.ts')}// Checked\n`;
  await editor.press('ControlOrMeta+End');
  await page.keyboard.insertText('// Checked\n');
  await outdate(page);
  await asha.button('Save').click();
  await expect(notice(page)).toBeVisible();
  await editor.press('ControlOrMeta+End');
  await expect(editor).toContainText('// Checked');
  await asha.button('Save').click();
  await expect.poll(() => project.read('workflow.ts')).toBe(edited);
});
