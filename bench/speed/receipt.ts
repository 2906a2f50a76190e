import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { spread } from '@/bench/statistics';
import { withServer } from '@/lib/testing/server';
import { startSlowModel } from '@/lib/testing/slow-model';
import { visit, withTab } from './tab';
import { arrive } from './traveler';

const CALL_MS = 800;
const WARM_UP = 5;
const MESSAGES = 25;

/** By the page's own clock, from Enter until the chat has one more receipt, and one more reply. */
function timeNextMessage(page: Page) {
  return page.evaluate(async () => {
    const receipts = () => document.querySelectorAll('[data-testid=receipt]').length;
    const replies = () => document.querySelector('[role=log]')?.textContent.split('Thank you.').length ?? 0;
    const grows = (count: () => number, before = count()) =>
      new Promise<number>((resolve) =>
        new MutationObserver((_, observer) => {
          if (count() <= before) return;
          observer.disconnect();
          resolve(performance.now());
        }).observe(document.body, { subtree: true, childList: true, characterData: true }),
      );
    const [sent, receipt, reply] = await Promise.all([
      new Promise<number>((resolve) =>
        document.addEventListener('keydown', ({ timeStamp }) => resolve(timeStamp), {
          capture: true,
          once: true,
        }),
      ),
      grows(receipts),
      grows(replies),
    ]);
    return { receipt: receipt - sent, reply: reply - sent };
  });
}

/** What a traveler sees of a plain answer, with a hosted model that takes its time. */
export async function receipt() {
  const model = await startSlowModel([CALL_MS, CALL_MS]);
  return withServer(model.settings, async (server) => {
    const { id, client } = await arrive(server, 1);
    return withTab(server.url, client, async (page) => {
      await visit(page, `${server.url}/c/${id}`);
      const times = [];
      for (let count = 0; count < WARM_UP + MESSAGES; count++) {
        await page.locator('textarea').fill(`There are ${3 + (count % 2)} of us`);
        const timed = timeNextMessage(page);
        await setTimeout(300);
        await page.keyboard.press('Enter');
        times.push(await timed);
      }
      const measured = times.slice(WARM_UP);
      return {
        'Enter to the receipt': spread(measured.map((each) => each.receipt)),
        'Enter to the first word': spread(measured.map((each) => each.reply)),
      };
    });
  }).finally(model.close);
}
