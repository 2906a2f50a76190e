import { test as base, expect } from '@playwright/test';
import { apiOf, withServer } from '../../lib/testing/server';
import { contractOf } from './contract';

export { REFERENCE } from '../../lib/testing/chatter';
export { apiOf, expect, withServer };

let contract = null;

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  sharedServer: [async ({}, use) => withServer({}, use), { scope: 'worker' }],
  server: ({ sharedServer }, use) => use(sharedServer),
  baseURL: ({ server }, use) => use(server.url),

  async trip({ page }, use) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    await use(tripOn(page));
    expect(faults).toEqual([]);
  },

  /** Every answer that any test gets is held against openapi.json. */
  async api({ server }, use) {
    contract ??= await contractOf(server);
    await use(async (method, path, ...rest) => {
      const answer = await apiOf(server)(method, path, ...rest);
      expect(contract.answer(method, path, answer), `${method} ${path} is as openapi.json says`).toEqual([]);
      return answer;
    });
  },
});

/** The traveler's page, by what a person sees on it. */
export function tripOn(page) {
  const row = (panel) => (name) => page.getByRole('region', { name: panel }).getByRole('button', { name });
  const replies = page.getByTestId('reply');
  const box = page.getByRole('textbox', { name: 'Message' });
  async function send(text) {
    await box.fill(text);
    await box.press('Enter');
  }
  return {
    box,
    replies,
    send,
    id: () => new URL(page.url()).pathname.split('/').at(-1),
    receipts: page.getByTestId('receipt'),
    story: page.getByRole('dialog').last(),
    control: (name) =>
      page.getByRole('region', { name: 'Chat' }).getByRole('group').getByRole('button', { name }),
    item: (name) => row('Checklist')(name).last(),
    followUp: row('Checklist')(/You’ll send this later/),
    // A derived value's row names other answers, but only after its own label.
    answer: (label) => row('Form steps')(typeof label === 'string' ? new RegExp(`^${label}`) : label),
    held: row('Held answers'),
    fact: row('Facts and provenance'),
    /** The composer takes the focus once the page has come alive. */
    async open(path = '/') {
      await page.goto(path);
      await expect(box).toBeFocused();
    },
    /** Makes a share link, or with `Pair a device` a pairing link, and returns it. */
    async link(button = 'Make a share link') {
      await page.getByRole('button', { name: 'Share', exact: true }).click();
      await page.getByRole('button', { name: button }).click();
      const name = button.startsWith('Pair') ? 'Pairing link' : 'Share link';
      const link = await page.getByRole('textbox', { name }).inputValue();
      await page.keyboard.press('Escape');
      return link;
    },
    async say(text) {
      const count = await replies.count();
      await send(text);
      await expect(replies).toHaveCount(count + 1);
      return replies.last();
    },
  };
}

/** A fixture for a service that lasts as long as one test. */
export function running(start) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  return async ({}, use) => {
    const service = await start();
    await use(service);
    service.close();
  };
}

/** A Naivasha conversation, through the API. */
export async function conversationOn(api) {
  const { id } = (await api('POST', '/conversations', { workflow: 'naivasha' })).body;
  const say = (messageId, text) => api('POST', `/conversations/${id}/messages`, { id: messageId, text });
  return { id, say, state: async () => (await api('GET', `/conversations/${id}`)).body };
}
