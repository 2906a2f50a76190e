import { readFileSync } from 'node:fs';
import { pdfOf, photo } from '../lib/testing/sample-files';
import { CHECKOUT } from '../lib/testing/server';
import { ticketOf } from '../lib/testing/tickets';
import { fakeOpenai } from '../lib/testing/voice/fake-openai';
import { startFakeProvider } from '../lib/testing/voice/fake-provider';
import { callAction } from './support/actions';
import { expectSound } from './support/axe';
import { test as base, WHOLE_TRIP } from './support/desk';
import { expect, running, tripOn, withServer } from './support/fixtures';
import {
  operatorsProject,
  ownAddress,
  startHostSite,
  strictBrowser,
  TOKEN_SECRET,
  tokenFor,
} from './support/host-site';
import { startMailbox } from './support/mailbox';

const ACCENT = 'rgb(138, 43, 92)';
const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

const test = base.extend({
  host: running(startHostSite),
  unlisted: running(startHostSite),
  project: running(operatorsProject),
  mailbox: running(startMailbox),
  settings: {},
  server: async ({ host, project, mailbox, settings }, use) =>
    withServer(
      {
        THROUGHLINE_EMBED_ORIGINS: host.origin,
        THROUGHLINE_USER_TOKEN_SECRET: TOKEN_SECRET,
        ...mailbox.settings,
        ...(await ownAddress()),
        ...settings,
      },
      use,
      { command: [...CHECKOUT, 'start', '--dir', project.folder] },
    ),

  /** Opens a browser that blocks third-party cookies. */
  async visitor({ server, host }, use) {
    const [browsers, faults] = [[], []];
    await use(async (options) => {
      browsers.push(await strictBrowser(options));
      const { context } = browsers.at(-1);
      context.on('weberror', (fault) => faults.push(fault.error()));
      return widgetOn(context.pages()[0], server, host);
    });
    for (const browser of browsers) await browser.close();
    expect(faults).toEqual([]);
  },
});

function widgetOn(page, server, host) {
  const frame = page.frameLocator('iframe');
  const launcher = page.getByRole('button', { name: /^Chat with/ });
  const heard = (type) => page.evaluate((type) => window.heard.filter((each) => each.type === type), type);
  function visit(data = {}, site = host) {
    const attributes = Object.entries(data).map(([name, value]) => `data-${name}="${value}"`);
    return page.goto(
      site.pageWith(`<script src="${server.url}/embed.js" ${attributes.join(' ')} async></script>`),
    );
  }
  return {
    ...tripOn(frame),
    page,
    frame,
    launcher,
    heard,
    visit,
    id: async () => (await heard('progress')).at(-1).conversation,
    link: (name) => frame.getByRole('link', { name }),
    button: (name) => frame.getByRole('button', { name }),
    heading: frame.getByRole('heading', { level: 1 }),
    async open(data) {
      await visit(data);
      await expect(launcher).toBeVisible();
      await page.getByRole('button', { name: 'Plan my trip' }).click();
    },
    inNewTab: async () => widgetOn(await page.context().newPage(), server, host),
  };
}

test('a trip is planned in the branded widget, across a page change and a reload, with no cookie', async ({
  visitor,
}) => {
  const guest = await visitor();
  const { page, frame, launcher } = guest;
  await guest.visit();
  await expect(launcher).toHaveAccessibleName('Chat with Acacia Safaris');
  await expect(launcher).toHaveCSS('background-color', ACCENT);
  await expect(page.locator('iframe')).toHaveCount(0);
  const entries = await page.evaluate(() => history.length);
  await launcher.click();
  await expect(guest.button('Send')).toHaveCSS('background-color', ACCENT);
  await expectSound(page);
  await guest.say('Two of us, 6 March 2099 to 8 March 2099');
  expect(await page.evaluate(() => history.length)).toBe(entries);

  // The browser really does block them: one that asks to be sent across sites is not kept.
  const cookie = await frame.locator('body').evaluate(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: this is the probe
    document.cookie = 'probe=1; SameSite=None; Secure';
    return document.cookie;
  });
  expect(cookie).toBe('');

  await page.getByRole('link', { name: 'Prices' }).click();
  await expect(page.getByRole('heading')).toContainText('/prices');
  await expect(guest.replies).toHaveCount(1);
  await expect(page.locator('body')).toBeFocused();
  for (const choice of ['Quiet', 'Cottage', /^Papyrus Cottage.*jetty/, /^No$/])
    await guest.control(choice).click();
  await expect(guest.replies.last()).toContainText('What name');
  await page.reload();
  await expect(guest.replies.last()).toContainText('What name');
  await guest.say('Amina Wekesa');
  await expect(await guest.say('amina@example.com')).toContainText('That’s everything I need');
  await expect.poll(async () => (await guest.heard('progress')).at(-1)).toMatchObject({ ready: true });
  expect(JSON.stringify(await page.evaluate(() => window.heard))).not.toMatch(/amina/i);
  await expectSound(page);

  await guest.button(/Your trip/).click();
  await expect(guest.answer('Email')).toContainText('amina@example.com');
  await page.keyboard.press('Escape');
  await guest.link('Summary').click();
  await expect(frame.getByRole('main')).toContainText('Acacia Safaris · Your trip');
  const calendar = page.waitForEvent('download');
  await guest.button('Add to calendar').click();
  expect(readFileSync(await (await calendar).path(), 'utf8')).toContain('DTSTART;VALUE=DATE:20990306');

  await guest.link('Your data').click();
  await guest.button('Erase it').click();
  await guest.button('Erase for good').click();
  await expect(guest.heading).toHaveText('Your data is erased');
  await page.reload();
  await expect(frame.getByText('None yet.')).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
});

test('it works by keyboard, and a frame that reloads by itself finds its way back', async ({ visitor }) => {
  const guest = await visitor();
  const { page, launcher } = guest;
  await guest.visit();
  await expect(launcher).toBeVisible();
  // A window that was never clicked has only an emulated focus, which doesn't reach another site's frame.
  await page.bringToFront();
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(guest.box).toBeFocused();
  await page.keyboard.type('Three of us\n');
  await expect(guest.replies).toHaveCount(1);
  await expect(guest.box).toBeFocused();

  await guest.button(/Your trip/).press('Enter');
  await expect(guest.answer('Party size')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(guest.button(/Your trip/)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(launcher).toBeFocused();
  await expect(launcher).toHaveAttribute('aria-expanded', 'false');
  await page.keyboard.press('Space');
  await expect(guest.box).toBeFocused();
  expect([(await guest.heard('open')).length, (await guest.heard('close')).length]).toEqual([2, 1]);

  await Promise.all([page.waitForResponse('**/arrive'), page.frames()[1].evaluate(() => location.reload())]);
  await expect(guest.replies).toHaveCount(1);
  await guest.say('We arrive on 6 March 2099');
});

test('news is counted on the closed launcher, from page to page, and is still emailed, in the brand', async ({
  visitor,
  asha,
  mailbox,
}) => {
  const guest = await visitor();
  await guest.open();
  await guest.say(WHOLE_TRIP);
  await guest.link('Summary').click();
  await expect(guest.heading).toHaveText('Lake Naivasha');
  await guest.launcher.click();
  await asha.open(`/ops/conversations/${await guest.id()}`);
  await asha.reply('Your driver is Joseph.');
  await expect(asha.transcript).toContainText('Joseph');
  await expect(guest.launcher).toHaveAccessibleName('Chat with Acacia Safaris, 1 unread');
  await guest.page.getByRole('link', { name: 'Prices' }).click();
  await expect(guest.page.getByRole('heading')).toContainText('/prices');
  await expect(guest.launcher).toHaveText('1');
  expect(await guest.heard('unread')).toEqual([{ type: 'unread', count: 1 }]);
  await expect
    .poll(() => mailbox.mails)
    .toMatchObject([{ subject: expect.stringMatching(/^Acacia Safaris: news/) }]);

  await guest.launcher.click();
  await expect(guest.frame.getByText('Your driver is Joseph.')).toBeInViewport();
  await expect(guest.launcher).toHaveText('');
});

test('on a phone it fills the screen, and inline it has no launcher', async ({ visitor }) => {
  const guest = await visitor(PHONE);
  const { page } = guest;
  await guest.open();
  await guest.say('Three of us');
  expect(await page.locator('iframe').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
  await expect(guest.box).toBeInViewport();
  await expectSound(page);
  await guest.button('Close the chat').tap();
  await expect(page.locator('iframe')).toBeHidden();

  await guest.visit({ inline: '#chat' });
  await expect(guest.replies).toHaveCount(1);
  await expect(guest.launcher).toHaveCount(0);
  await expect(guest.button('Close the chat')).toHaveCount(0);
  await guest.say('We arrive on 6 March 2099');
  await expectSound(page);
});

test('an unlisted origin gets no widget, and a listed one can frame nothing else', async ({
  visitor,
  server,
  host,
  unlisted,
}) => {
  const guest = await visitor();
  const { page } = guest;
  await guest.visit({}, unlisted);
  await expect
    .poll(() => guest.heard('refused'))
    .toMatchObject([{ code: 'origin', reason: expect.stringContaining(unlisted.origin) }]);
  await expect(guest.launcher).toHaveCount(0);

  async function isFramed(site, path) {
    await page.goto(site.pageWith(`<iframe src="${server.url}${path}"></iframe>`));
    return (await page.frames()[1].evaluate(() => location.origin)) === server.url;
  }
  expect(await isFramed(host, '/embed/naivasha')).toBe(true);
  expect(await isFramed(unlisted, '/embed/naivasha')).toBe(false);
  for (const path of [
    '/ops',
    '/ops/sign-in',
    '/studio',
    '/',
    '/c/any',
    '/memory',
    '/privacy',
    '/embed/../ops',
  ])
    expect(await isFramed(host, path), path).toBe(false);
});

test('the widget’s pages ignore the site’s own cookie', async ({ trip, page }) => {
  await trip.open();
  await trip.say(WHOLE_TRIP);
  const textAt = async (path) => (await page.request.get(`${path}/c/${trip.id()}`)).text();
  expect(await textAt('')).toContain('Wekesa');
  expect(await textAt('/embed/naivasha')).not.toContain('Wekesa');
});

const THIRD = `<script>function postToBoth() {
  parent.postMessage({ type: 'close' }, '*');
  widget.postMessage({ type: 'arrive', key: 'x', seen: {} }, '*');
}</script>`;

test('neither side listens to a third window', async ({ visitor, host }) => {
  const guest = await visitor();
  await guest.open();
  await guest.say('Three of us');
  await guest.page.evaluate((src) => {
    const widget = document.querySelector('chat-widget').shadowRoot.querySelector('iframe').contentWindow;
    const third = Object.assign(document.createElement('object'), { data: src });
    // A frame in a shadow root can't be found from outside, so the third window is handed it.
    third.onload = () => {
      third.contentWindow.widget = widget;
      third.contentWindow.postToBoth();
    };
    document.body.append(third);
    return new Promise((resolve) => third.addEventListener('load', resolve));
  }, host.pageWith(THIRD));
  await guest.say('We arrive on 6 March 2099');
  expect([await guest.heard('close'), await guest.heard('refused')]).toEqual([[], []]);
});

test('a signed-in user continues in another browser, with their memory and verified facts', async ({
  visitor,
  api,
}) => {
  const facts = [{ key: 'email', text: 'Email: amina@example.com', value: 'amina@example.com' }];
  const laptop = await visitor();
  await laptop.open({ token: await tokenFor('u-1', { facts }) });
  await laptop.say(
    'I’m Amina Wekesa. Three of us, 12 March 2099 to 14 March 2099. We already have somewhere to stay.',
  );
  await laptop.say('Remember that we never take boats');

  const phone = await visitor(PHONE);
  await phone.open({ token: await tokenFor('u-1') });
  await expect(phone.replies).toHaveCount(2);
  await phone.say('We are driving');
  await expect(laptop.replies).toHaveCount(3);
  await phone.button(/Your trip/).click();
  await expect(phone.answer('Email')).toContainText('amina@example.com');
  await expect(phone.fact('amina@example.com')).toContainText('Verified');
  await phone.page.keyboard.press('Escape');
  await phone.link('What we remember').click();
  await expect(phone.frame.getByRole('region', { name: 'Kept in mind' })).toContainText(/never take boats/);

  // The API's traveler of the same id is the same person.
  await api('POST', '/conversations', { workflow: 'naivasha', traveler: 'u-1' });
  await phone.link('Acacia Safaris').click();
  await expect(phone.link(/Lake Naivasha/)).toHaveCount(2);
});

test('signing out, in any tab, leaves nothing for the next person, and a new token keeps the place', async ({
  visitor,
}) => {
  const tab = await visitor();
  const signIn = async (user) =>
    tab.page.evaluate((token) => Throughline.signIn(token), await tokenFor(user));
  const isBlank = async (widget) => {
    await expect(widget.frame.getByText('None yet.')).toBeVisible();
    await expect(widget.box).toHaveValue('');
  };
  await tab.open();
  await tab.say('Two of us');
  await tab.page.evaluate(() => Throughline.signOut());
  await expect(tab.replies).toHaveCount(1);

  await signIn('amina');
  await isBlank(tab);
  await tab.say('Three of us');
  await tab.box.fill('Half a thought');
  await Promise.all([tab.page.waitForResponse('**/arrive'), signIn('amina')]);
  await expect(tab.box).toHaveValue('Half a thought');
  await tab.link('Acacia Safaris').click();
  await expect(tab.link(/3 people/)).toBeVisible();
  await tab.box.fill('Another thought');

  await signIn('ben');
  await isBlank(tab);
  await tab.say('Five of us');
  const other = await tab.inNewTab();
  await other.open({ token: await tokenFor('ben') });
  await expect(other.replies).toHaveCount(1);
  await other.page.evaluate(() => Throughline.signOut());
  await isBlank(other);
  await tab.page.bringToFront();
  await isBlank(tab);
});

test('an expired or wrong token is refused in plain words, and a good one mends it', async ({
  visitor,
  server,
}) => {
  const guest = await visitor();
  await guest.open({ token: await tokenFor('u-1', { expires: '5m ago' }) });
  await expect(guest.heading).toHaveText('Your sign-in has expired');
  await expect(guest.box).toHaveCount(0);
  await guest.open({ token: await tokenFor('u-1', { secret: 'another-secret-of-the-same-length' }) });
  await expect(guest.heading).toHaveText('We couldn’t confirm your sign-in');
  expect(await guest.heard('refused')).toMatchObject([
    { code: 'invalid', reason: expect.stringContaining('not signed with') },
  ]);
  await guest.page.evaluate((token) => Throughline.signIn(token), await tokenFor('u-1'));
  await guest.say('Three of us');

  // A new secret ends every pass, as two hours would.
  const secret = `${TOKEN_SECRET}-new`;
  server.env.THROUGHLINE_USER_TOKEN_SECRET = secret;
  await server.kill();
  await server.start();
  await expect(guest.heading).toHaveText('Your sign-in has expired');
  await guest.page.evaluate((token) => Throughline.signIn(token), await tokenFor('u-1', { secret }));
  await expect(guest.replies).toHaveCount(1);
  await guest.say('We arrive on 6 March 2099');
});

test('a workflow that requires a sign-in turns others away, and has no links', async ({
  visitor,
  page,
  api,
  asha,
}) => {
  await page.goto('/?workflow=members');
  await expect(page).toHaveTitle('Baobab Club');
  await expect(page.getByRole('link', { name: 'Go to sign in' })).toHaveAttribute(
    'href',
    'https://example.com/account',
  );
  const start = { workflow: 'members', id: 'a', text: 'Hello' };
  expect(await callAction(page.request, '/', 'startConversation', start)).toContain('Please sign in');

  const member = await visitor();
  await member.open({ workflow: 'members' });
  await expect(member.heading).toHaveText('Please sign in');
  const facts = [{ key: 'tier', text: 'Gold member', value: 'gold' }];
  await member.page.evaluate((token) => Throughline.signIn(token), await tokenFor('u-7', { facts }));
  await member.say('6 March 2099');
  await expect(member.button('Share')).toHaveCount(0);
  await member.button(/Your request/).click();
  await expect(member.fact('Card u-7, gold')).toBeVisible();

  await asha.open(`/ops/conversations/${await member.id()}`);
  await expect(asha.button('Private link')).toHaveCount(0);
  expect((await api('POST', '/conversations', { workflow: 'members', traveler: 'u-7' })).body.url).toBe(
    'https://example.com/account',
  );
});

test('with a brand, no page or tab says Throughline, in the light, in the dark or on paper', async ({
  trip,
  page,
}) => {
  await trip.open();
  await trip.say(WHOLE_TRIP);
  const chat = `/c/${trip.id()}`;
  const paths = [
    '/',
    chat,
    '/memory',
    '/privacy',
    '/guide/naivasha/money',
    '/link/pair/x',
    '/c/x',
    '/x',
    `${chat}/summary`,
  ];
  for (const [index, path] of paths.entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await page.goto(path);
    await expect(page, path).toHaveTitle(/^(.* · )?Acacia Safaris$/);
    await expect(page.locator('link[rel=icon]'), path).toHaveAttribute('href', '/pictures/naivasha/logo.svg');
    await expect(page.locator('body'), path).toContainText('Acacia Safaris');
    await expect(page.locator('body'), path).not.toContainText('Throughline');
    await expectSound(page);
  }
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.getByText('Acacia Safaris · Your trip')).toHaveCSS('color', ACCENT);
  await expect(page.getByRole('link', { name: 'Privacy policy: https://example.com/privacy' })).toBeVisible();
});

test('`check` names the line of a pale accent, and of a missing logo', ({ project }) => {
  const file = 'workflows/lake/workflow.ts';
  project.edit(file, "'#8a2b5c'", "'gold'");
  expect(project.run(['check'])).toMatchObject({
    status: 1,
    output: expect.stringMatching(/workflow.ts:\d+: error: brand.accent: gold would be hard to read/),
  });
  project.edit(file, "logo.svg', accent: 'gold'", "lost.png'");
  expect(project.run(['check']).output).toMatch(/workflow.ts:\d+: error: brand.logo: there is no "lost.png"/);
});

test.extend({
  provider: running(() => startFakeProvider(fakeOpenai)),
  settings: ({ provider }, use) => use(provider.environment),
})('a call can be made in the widget, and ends when that is closed', async ({ visitor, provider }) => {
  const guest = await visitor({ permissions: ['microphone'] });
  await guest.open({ token: await tokenFor('u-1') });
  await guest.button('Talk').click();
  await expect(guest.frame.getByRole('region', { name: 'Voice call' }).getByRole('status')).toHaveText(
    'Listening',
  );
  await expect.poll(() => provider.sessions[0].audio.length).toBeGreaterThan(0);
  await guest.launcher.click();
  await expect(guest.frame.getByText('Listening')).toHaveCount(0);
});

test('files are sent, shown and downloaded in the widget, with no cookie', async ({ visitor }, {
  outputDir,
}) => {
  const guest = await visitor(PHONE);
  const { page, frame } = guest;
  await guest.open();
  async function send(name, buffer) {
    const choosing = page.waitForEvent('filechooser');
    await guest.button('Attach files').click();
    await (await choosing).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
    await guest.button(/^Send$/).click();
  }
  await send('lake.jpg', await photo());
  await expect(guest.replies.last()).toContainText('I’ve kept lake.jpg');
  await send('ticket.pdf', await pdfOf([ticketOf({ leaves: '05 Mar 2099', lands: '06 Mar 2099' })]));
  await expect(frame.getByRole('article', { name: 'From your ticket' })).toContainText('KQ101');
  await expect
    .poll(() =>
      guest
        .button('lake.jpg')
        .locator('img')
        .evaluate(({ naturalWidth }) => naturalWidth),
    )
    .toBe(320);
  await page.screenshot({ path: `${outputDir}/files.png` });
  const saving = page.waitForEvent('download');
  await guest.button(/^ticket.pdf PDF/).click();
  expect((await saving).suggestedFilename()).toBe('ticket.pdf');
});
