import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { ofType } from '@/lib/core/events';
import { loadFolder } from '@/lib/engine/loading/load';
import { asPlayer, Playground } from '@/lib/engine/playground';
import { temporaryFolder } from '@/lib/testing/temporary';

const WORKFLOW = `import { defineWorkflow, z } from 'throughline/define';
import { rule } from './rule';
export default defineWorkflow({ id: 'w', version: 1, title: 'W',
  forms: { a: { title: 'A', fields: { size: { schema: z.int(), label: 'Size' } }, checkpoint: () => rule() } } });`;

/** Only the imported rule is ever edited, so the checkpoint's own text and the version stay as they are. */
async function checkedBy(rule) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'workflow.ts'), WORKFLOW);
  const playground = new Playground({ onFault() {} });
  const { engine } = playground;
  async function ship(body) {
    writeFileSync(join(folder, 'rule.ts'), `export function rule() { ${body} }`);
    await playground.define([(await loadFolder(folder)).loaded]);
    await engine.idle();
  }
  await ship(rule);
  const { id } = unwrap(await playground.start('w'));
  await engine.concierge.send(asPlayer(id), { id: 'm', text: 'The size is 5' });
  await engine.idle();
  async function seen() {
    const log = await engine.conversations.store.log.read(id);
    return {
      form: unwrap(await playground.load(id)).state.forms.a,
      runs: ofType(log, 'checkpoint-started').length,
      told: ofType(log, 'news-posted').map(({ news }) => news.text),
    };
  }
  return { ship, seen };
}

test('a blocking checkpoint runs again when its code changes, and a passed one does not', async () => {
  const { ship, seen } = await checkedBy("return 'Too big.';");
  await ship("return 'Too big.';");
  expect(await seen()).toEqual({ form: 'open', runs: 1, told: ['Too big.'] });
  await ship('');
  expect(await seen()).toMatchObject({ form: 'complete', runs: 2 });
  await ship("return 'Too big.';");
  expect(await seen()).toMatchObject({ form: 'complete', runs: 2 });
});

test('the traveler hears of a rerun only if its answer differs', async () => {
  const { ship, seen } = await checkedBy("return 'Too big.';");
  await ship("return 'Too ' + 'big.';");
  await ship("return 'Too small.';");
  expect(await seen()).toEqual({ form: 'open', runs: 3, told: ['Too big.', 'Too small.'] });
});

test('a checkpoint that died of a throw runs again once it is mended', async () => {
  const { ship, seen } = await checkedBy("throw new Error('Boom');");
  expect(await seen()).toMatchObject({ form: 'open' });
  await ship('');
  expect(await seen()).toMatchObject({ form: 'complete' });
});
