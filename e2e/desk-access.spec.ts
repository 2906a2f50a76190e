import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { API_KEY } from '../lib/testing/server';
import { callAction, serverActions } from './support/actions';
import { adminLinkOf, deskOn, PASSWORD, test, WHOLE_TRIP } from './support/desk';
import { expect } from './support/fixtures';

/** Read from the source, so that a new page or route is covered without being listed here. */
const pathsOf = (kind, id) =>
  ['ops', 'studio']
    .flatMap((area) =>
      readdirSync(`app/${area}`, { recursive: true }).map((file) => `/${area}/${file.replaceAll('\\', '/')}`),
    )
    .filter((file) => file.endsWith(`/${kind}`) && !/sign-in|join/.test(file))
    .map((file) => file.replace(`/${kind}`, '').replace('/(desk)', '').replace('[id]', id));

const OPEN_ACTIONS = ['signIn', 'signOut', 'join'];
const adminActions = () => [
  ...['addMember', 'changeMember', 'eraseTravelerOf', 'changeNote', 'changeCatalogue'],
  ...['addToGuide', 'changeGuideSection', 'pointAtGuideSection', 'mendGuideUpload', 'publishGuideUpload'],
  'discardFromGuide',
  ...serverActions().flatMap(({ filename, exportedName }) =>
    filename.includes('app/studio/') ? exportedName : [],
  ),
];
const opsActions = () =>
  serverActions().filter(
    ({ filename, exportedName }) =>
      /app\/(ops|studio)\//.test(filename) && !OPEN_ACTIONS.includes(exportedName),
  );

test('no page, route or action of the desk serves a stranger, a traveler or the API key', async ({
  asha,
  trip,
  page,
  elsewhere,
  api,
}) => {
  await trip.open();
  await trip.say(WHOLE_TRIP);
  const id = trip.id();
  const before = await api('GET', `/conversations/${id}`);
  const [pages, routes] = [pathsOf('page.tsx', id), pathsOf('route.ts', id)];
  expect(Math.min(pages.length, routes.length, opsActions().length)).toBeGreaterThanOrEqual(6);

  // A navigation within the desk renders a page without its layout, so the page has to check too.
  const navigation = asha.page.waitForRequest((request) => request.url().includes('/ops/overview?_rsc'));
  await asha.page.getByRole('link', { name: 'Overview' }).click();
  const { rsc, 'next-router-state-tree': tree } = (await navigation).headers();
  const within = { rsc, 'next-router-state-tree': tree.replace('__PAGE__', 'elsewhere') };
  expect(await (await asha.page.request.get('/ops/conversations', { headers: within })).text()).toContain(
    'Amina',
  );

  const stranger = (await elsewhere()).request;
  for (const [request, headers] of [
    [stranger, {}],
    [page.request, {}],
    [stranger, { authorization: `Bearer ${API_KEY}` }],
  ]) {
    for (const path of pages) {
      const whole = await request.get(path, { headers });
      expect(new URL(whole.url()).pathname, path).toBe('/ops/sign-in');
      const part = await (await request.get(path, { headers: { ...headers, ...within } })).text();
      expect(part, path).toContain('/ops/sign-in');
      expect(part, path).not.toMatch(/Amina|asha@/);
    }
    for (const path of routes) {
      const method = /\/(upload|files)$/.test(path) ? 'POST' : 'GET';
      expect((await request.fetch(path, { method, headers })).status(), path).toBe(401);
    }
  }
  const input = { conversationId: id, id: 'x', command: { type: 'take-over' } };
  for (const request of [stranger, page.request]) {
    for (const { exportedName: name } of opsActions())
      expect(await callAction(request, '/ops/sign-in', name, input), name).toContain('You are signed out');
  }
  expect(await api('GET', `/conversations/${id}`)).toEqual(before);
  // The same call does work for staff, so the refusals above are not an accident of its form.
  expect(await callAction(asha.page.request, '/ops', 'runCommand', input)).toContain('"ok":true');
});

test('an operator can’t do what is an admin’s, and is shut out at once when removed', async ({
  asha,
  ben,
  trip,
}) => {
  await trip.open();
  await trip.say('Hello');
  const { request } = ben.page;
  expect((await request.get(`/ops/conversations/${trip.id()}/export`)).status()).toBe(403);
  expect(await (await request.get('/ops/staff')).text()).not.toContain('asha@example.com');
  expect(await (await request.get('/studio?tab=source')).text()).not.toContain('defineWorkflow');
  expect((await request.post('/ops/guide/upload?name=a.txt', { data: 'Hello' })).status()).toBe(403);
  expect((await request.get('/studio/chats/any/view')).status()).toBe(403);
  for (const name of adminActions())
    expect(await callAction(request, '/ops', name, { conversationId: trip.id() }), name).toContain(
      'Only an admin',
    );

  await asha.open('/ops/staff');
  await asha.button('Remove').click();
  await asha.button('Remove them').click();
  await expect(asha.page.getByRole('row')).toHaveCount(2);
  expect((await request.get('/ops/conversations.csv')).status()).toBe(401);
  await trip.say('There are three of us');
  await expect(ben.page).toHaveURL('/ops/sign-in');
});

test('the admin’s link works once, and a session outlasts a restart but not a sign-out', async ({
  asha,
  server,
  page,
}) => {
  await page.goto(adminLinkOf(server));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This link has been used, or has expired');
  expect(await asha.page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Lax' }]);

  server.output = '';
  await server.kill();
  await server.start();
  expect(server.output).not.toContain('one-time link');
  await asha.open('/ops');
  const cookies = await asha.page.context().cookies();
  await asha.button('Asha').click();
  await asha.button('Sign out').click();
  await expect(asha.page).toHaveURL('/ops/sign-in');
  await page.context().addCookies(cookies);
  expect((await page.request.get('/ops/conversations.csv')).status()).toBe(401);

  await asha.signIn('asha@example.com', 'not the password');
  await expect(asha.page.getByText('That email and password don’t match.')).toBeVisible();
  await asha.signIn(' Asha@Example.com ', PASSWORD);
  await expect(asha.page).toHaveURL('/ops');
});

test('guessing at a password is cut off after ten tries', async ({ asha: _, request }) => {
  const attempt = (password) =>
    callAction(request, '/ops/sign-in', 'signIn', { email: 'asha@example.com', password });
  for (let count = 0; count < 10; count++) expect(await attempt(`guess ${count}`)).toContain('match');
  expect(await attempt(PASSWORD)).toContain('Too many tries');
});

test('the terminal resets a password beside the running server', async ({ asha, server, page }) => {
  const reset = (email) =>
    promisify(execFile)(process.execPath, ['lib/cli/run.mjs', 'cli', 'reset-password', email], {
      env: server.env,
    });
  await expect(reset('nobody@example.com')).rejects.toThrow('one of the staff: asha@example.com');
  const { stdout } = await reset('ASHA@example.com');
  expect((await asha.page.request.get('/ops/conversations.csv')).status()).toBe(401);
  await deskOn(page).join(adminLinkOf({ output: stdout }));
  await expect(page.getByRole('link', { name: 'Staff' })).toBeVisible();
});

test('sign-in leads to the page that was asked for, and a change of password is confirmed', async ({
  asha,
  elsewhere,
}) => {
  const page = await elsewhere();
  await page.goto('/ops/sheet?from=2099-03-12', { waitUntil: 'networkidle' });
  await page.getByLabel('Email').fill('asha@example.com');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/ops/sheet?from=2099-03-12');

  await asha.button('Asha').click();
  await asha.fill({ 'Current password': PASSWORD, 'New password': 'another long password' });
  await expect(asha.page.getByRole('dialog')).toContainText('Your password is changed.');
});
