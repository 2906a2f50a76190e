import { test as base, expect, withServer } from './fixtures';

export const PASSWORD = 'a long password';
export const WHOLE_TRIP =
  'I’m Amina Wekesa, amina@example.com. Three of us, 12 March 2099 to 14 March 2099. We already have somewhere to stay. We need a transfer, KQ101 landing 6:30am.';

/** Each test has a server of its own, so that the queue holds only what the test put there. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: ({}, use) => withServer({}, use),

  /** Opens a page in a browser of its own. */
  async elsewhere({ browser }, use) {
    const pages = [];
    const faults = [];
    await use(async () => {
      const page = await (await browser.newContext()).newPage();
      pages.push(page.on('pageerror', (error) => faults.push(error)));
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(faults).toEqual([]);
  },

  /** The admin, made through the link that the terminal printed. */
  async asha({ server, elsewhere }, use) {
    const desk = deskOn(await elsewhere());
    await desk.join(adminLinkOf(server), { Name: 'Asha', Email: 'asha@example.com' });
    await use(desk);
  },

  /** An operator, added by the admin. */
  async ben({ asha, elsewhere }, use) {
    await asha.open('/ops/staff');
    await asha.button('Add someone').click();
    await asha.fill({ Name: 'Ben', Email: 'Ben@Example.com' });
    const desk = deskOn(await elsewhere());
    await desk.join(await asha.page.getByRole('textbox', { name: 'One-time link' }).inputValue());
    await asha.open('/ops');
    await use(desk);
  },
});

export const adminLinkOf = (server) => /one-time link: (\S+)/.exec(server.output)[1];

/** The desk, by what a person sees on it. */
export function deskOn(page) {
  /** The live stream opens once the shell has come alive. The page inside it is hydrated later, and hears no key until then. */
  async function alive(act) {
    await Promise.all([page.waitForResponse('**/ops/live'), act()]);
    await page.waitForFunction(
      () =>
        !document.querySelector('main template') &&
        [...document.querySelectorAll('main :is(a, button)')].every((control) =>
          Object.keys(control).some((key) => key.startsWith('__reactFiber')),
        ),
    );
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  }
  async function fill(values) {
    for (const [label, value] of Object.entries(values))
      await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Enter');
  }
  async function enter(path, values) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await fill(values);
  }
  const task = page.getByRole('region', { name: 'Task' });
  return {
    page,
    fill,
    task,
    tasks: page.getByRole('list', { name: 'Tasks' }).getByRole('link'),
    transcript: page.getByRole('log', { name: 'Transcript' }),
    button: (name) => page.getByRole('button', { name, exact: true }),
    open: (path) => alive(() => page.goto(path)),
    join: (link, person = {}) => alive(() => enter(link, { ...person, Password: PASSWORD })),
    signIn: (Email, Password) => enter('/ops/sign-in', { Email, Password }),
    /** Chooses a way by its digit, types its line, and confirms. */
    async decide(digit, words, key = 'Enter') {
      await expect(task.getByRole('radio').first()).toBeVisible();
      await page.keyboard.press(digit);
      await page.keyboard.type(words);
      await page.keyboard.press(key);
    },
    async reply(text) {
      await page.getByLabel('Message to the traveler').fill(text);
      await page.keyboard.press('Control+Enter');
    },
  };
}
