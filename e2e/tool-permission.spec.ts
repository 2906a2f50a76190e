import { CHECKOUT } from '../lib/testing/server';
import { expectSound } from './support/axe';
import { test as base } from './support/desk';
import { expect, running, withServer } from './support/fixtures';
import { emptyProject } from './support/project';
import { startRecorder } from './support/recorder';

const inn = (ledger) => `
import { appendFileSync } from 'node:fs';
import { defineWorkflow, z } from 'throughline/define';

export default defineWorkflow({
  id: 'inn',
  version: 1,
  title: 'The inn',
  forms: { stay: { title: 'Your stay', fields: { email: { schema: z.email(), label: 'Email' } } } },
  tools: {
    hold: {
      description: 'Holds a room.',
      title: 'Hold a room',
      requiresPermission: true,
      input: z.object({ room: z.enum(['single', 'double']), day: z.iso.date(), note: z.string().optional() }),
      labels: { day: 'Arrival' },
      run({ room }) {
        appendFileSync(${JSON.stringify(ledger)}, room + ' ');
        return 'The ' + room + ' is yours.';
      },
    },
  },
});`;

/** Its tool writes each run in `ledger.txt`. */
function innProject() {
  const project = emptyProject();
  project.write('workflow.ts', inn(`${project.folder}/ledger.txt`));
  project.write('ledger.txt', '');
  return project;
}

const test = base.extend({
  model: running(startRecorder),
  project: running(innProject),
  server: ({ model, project }, use) =>
    withServer(model.settings, use, { command: [...CHECKOUT, 'start', '--dir', project.folder] }),
});

const hold = (room, note) => ({ name: 'hold', input: { room, day: '2099-03-12', note } });

test('a tool’s card outlasts a killed server, and is answered in the chat, at the desk or by the API', async ({
  trip,
  page,
  model,
  project,
  server,
  asha,
  api,
}, info) => {
  const card = page.getByRole('article', { name: 'Hold a room' });
  await trip.open();
  model.calls.push(
    hold('double', 'A <b>quiet</b> one, away from the lift and the kitchen, with a cot for the baby'),
  );
  await expect(await trip.say('Please hold a double')).toContainText('is not done yet');
  await expect(card).toContainText(/Room.*Double.*Arrival.*12 Mar.*<b>quiet<\/b>/);
  for (const width of [390, 1440]) {
    await page.setViewportSize({ width, height: 844 });
    await expectSound(page);
    await page.screenshot({ path: info.outputPath(`card-${width}.png`) });
  }

  await server.kill();
  await server.start();
  await page.reload();
  await expect(trip.box).toBeFocused();
  expect(project.read('ledger.txt')).toBe('');
  await card.getByRole('button', { name: 'Allow', exact: true }).dblclick();
  await expect(trip.replies.last()).toContainText('Hold a room: The double is yours.');
  await expect(card).toHaveCount(0);

  model.calls.push(hold('single'));
  await trip.say('And a single');
  await asha.open(`/ops/conversations/${trip.id()}`);
  await asha.button('Don’t allow').click();
  await expect(card).toHaveCount(0);

  model.calls.push(hold('single'));
  await trip.say('I do want that single');
  const path = `/conversations/${trip.id()}`;
  const { approvals } = (await api('GET', path)).body;
  expect(approvals.map(({ tool }) => tool.stage)).toEqual(['ran', 'refused', 'awaiting-permission']);
  expect((await api('POST', `${path}/approvals/${approvals[2].id}`, { granted: true })).status).toBe(200);
  await expect(trip.replies.last()).toContainText('The single is yours.');
  expect(project.read('ledger.txt')).toBe('double single ');
});

test('the terminal chat takes cards in turn, and runs no tool', async ({ model, project }) => {
  model.calls.push(hold('double'), hold('single'));
  const input = 'Two rooms please\n/deny\n/allow\n';
  const { output } = await project.runAside(['chat'], { env: model.settings, input });
  expect(output).toMatch(
    /Double.*\/allow or \/deny.*Single.*Waits its turn.*Not allowed.*only for practice/s,
  );
  expect(project.read('ledger.txt')).toBe('');
});
