import { readFileSync } from 'node:fs';
import { CHECKOUT } from '../lib/testing/server';
import { callAction } from './support/actions';
import { expectSound } from './support/axe';
import { adminLinkOf, test as base, deskOn } from './support/desk';
import { expect, running, tripOn, withServer } from './support/fixtures';
import { emptyProject } from './support/project';

const serving = (mode, settings = {}) =>
  base.extend({
    project: running(() => {
      const project = emptyProject();
      project.run(['init']);
      return project;
    }),
    server: ({ project }, use) =>
      withServer(settings, use, { command: [...CHECKOUT, mode, '--dir', project.folder] }),
  });

const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Studio' }).getByRole('link', { name }).click();
/** The editor draws only the lines in view, so its own key has to select them all. */
async function retype(editor, text) {
  await editor.press('ControlOrMeta+a');
  await editor.page().keyboard.insertText(text);
}
const LOAN = "loan: { schema: z.boolean(), label: 'Loan bike', question: 'Would you like a loan bike?' },";
const COLOUR =
  "colour: { schema: z.enum(['red', 'blue']), label: 'Colour', question: 'What colour is it?' },";

serving('dev')(
  'an edit is rehearsed, saved in the page, and reaches an open conversation',
  async ({ asha, trip, page, project, server }) => {
    await trip.open();
    await trip.say('My brakes squeal. I can bring it in on 5 March 2099.');
    const studio = asha.page;
    await asha.open('/studio?tab=source');
    const editor = studio.getByRole('textbox', { name: 'Source of workflow.ts' });
    const rehearsal = studio.getByRole('region', { name: 'Rehearsal' });
    const original = project.read('workflow.ts');

    await retype(editor, original.replace(LOAN, COLOUR + LOAN).replace("'brakes', ", ''));
    await asha.button('Rehearse').click();
    await expect(rehearsal).toContainText(
      '1 repair gains a question, 1 answer becomes invalid, 1 item reopens, no answer is lost.',
    );
    await rehearsal.getByText('1 answer becomes invalid', { exact: true }).click();
    await expect(rehearsal.getByRole('link')).toHaveAttribute('href', `/ops/conversations/${trip.id()}`);
    await expectSound(studio);
    expect(project.read('workflow.ts')).toBe(original);

    await retype(editor, original.replace(LOAN, COLOUR + LOAN));
    await asha.button('Save').click();
    await expect(page.getByRole('region', { name: 'Chat' })).toContainText('What colour is it?');
    await trip.say('It’s red');
    await expect(trip.answer(/Colour/)).toContainText('Red');
    await expect(trip.answer(/Part/)).toContainText('Brakes');

    // A save in an editor of their own, which breaks it.
    await retype(editor, original);
    project.edit('workflow.ts', "answers: ['job.part'", "answers: ['job.prat'");
    await expect(studio.getByText('the last good one is still serving')).toBeVisible();
    const line =
      project
        .read('workflow.ts')
        .split('\n')
        .findIndex((text) => text.includes('job.prat')) + 1;
    await expect(studio.getByRole('list', { name: 'Problems' })).toContainText(
      new RegExp(`workflow.ts:${line}.*links to "job.prat"`),
    );
    expect(server.output).toContain(`workflow.ts:${line}: error:`);
    await expect(await trip.say('No loan bike, thanks')).toContainText('name');
    await asha.button('Save').click();
    await expect(studio.getByRole('main').getByRole('alert')).toContainText('has changed on disk');

    project.edit('workflow.ts', 'job.prat', 'job.part');
    await expect(studio.getByText('the last good one is still serving')).toBeHidden();
    await asha.button('Discard').click();
    await asha.open(`/ops/conversations/${trip.id()}?tab=timeline`);
    await expect(studio.getByText('Adopted version 1 of the workflow; added job.colour')).toBeVisible();
  },
);

serving('dev')(
  'an unsaved edit outlasts leaving the page, and a rehearsal speaks only for the text that it saw',
  async ({ asha, trip, project }) => {
    await trip.open();
    await trip.say('My brakes squeal');
    const { page } = asha;
    const refused = [];
    page.on('console', (message) => /Content Security/i.test(message.text()) && refused.push(message.text()));
    await asha.open('/studio?tab=source');
    const editor = page.getByRole('textbox', { name: 'Source of workflow.ts' });
    const rehearsal = page.getByRole('region', { name: 'Rehearsal' });
    const original = project.read('workflow.ts');

    await retype(editor, `// Mine\n${original}`);
    await page.getByRole('link', { name: 'Queue' }).click();
    await expect(editor).toBeHidden();
    await asha.open('/studio?tab=source');
    await expect(editor).toContainText('// Mine');

    await asha.button('Rehearse').click();
    await expect(rehearsal).toContainText('no answer is lost');
    await retype(editor, original.replace('part: {', 'fault: {').replaceAll('job.part', 'job.fault'));
    await expect(rehearsal).toHaveText('The source has changed since the last rehearsal.');
    await asha.button('Rehearse').click();
    await expect(rehearsal).toContainText('1 answer is lost');

    await retype(editor, original.replace('part: {', 'part: { phrase: (part) => part.no.such,'));
    await asha.button('Rehearse').click();
    const marked = page.locator('.cm-line', { has: page.locator('.cm-lintRange-warning') });
    await expect(marked).toContainText('part.no.such');
    await page.locator('.cm-lint-marker-warning').hover();
    await expect(page.locator('.cm-tooltip-lint')).toContainText('The phrase of job.part fails');
    await editor.press('ControlOrMeta+Home');
    await editor.press('Enter');
    await expect(marked).toContainText('part.no.such');

    await asha.button('Discard').click();
    await expect(marked).toHaveCount(0);
    await page.reload();
    await expect(editor).toContainText('defineWorkflow');
    await expect(page.getByText('As saved.')).toBeVisible();
    expect(refused).toEqual([]);
  },
);

serving('dev')(
  'a new id is said to strand its conversations, before the save and after it',
  async ({ asha, trip, project, server }) => {
    await trip.open();
    await trip.say('I want to talk to a person');
    const { page } = asha;
    await asha.open('/studio?workflow=repair&tab=source');
    const editor = page.getByRole('textbox', { name: 'Source of workflow.ts' });
    await retype(editor, project.read('workflow.ts').replace("id: 'repair'", "id: 'repairs'"));
    await asha.button('Rehearse').click();
    const rehearsal = page.getByRole('region', { name: 'Rehearsal' });
    await expect(rehearsal).toContainText('1 stored conversation can no longer be opened.');
    await expect(rehearsal).not.toContainText('Nothing changes');

    await editor.press('ControlOrMeta+s');
    await expect(page).toHaveURL(/workflow=repairs/);
    await expect(editor).toContainText("id: 'repairs'");
    const alerts = page.getByRole('status', { name: 'Alerts' });
    await expect(alerts).toContainText('No workflow has the id "repair" any more');
    await expect.poll(() => server.output).toContain('Reloaded, without those conversations.');
    await asha.open('/ops');
    await expect(page.getByRole('navigation', { name: 'Desk' }).getByRole('link').first()).toHaveText(
      /^Queue\s*0?$/,
    );

    project.edit('workflow.ts', "id: 'repairs'", "id: 'repair'");
    await expect(asha.tasks).toHaveCount(1);
    await expect(alerts).toBeEmpty();
  },
);

base('only the Source tab loads the editor', async ({ asha, trip, page }) => {
  const scripts = [];
  for (const each of [page, asha.page])
    each.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  async function hasEditor() {
    const texts = [...new Set(scripts)].map(async (url) => (await page.request.get(url)).text());
    return (await Promise.all(texts)).some((text) => text.includes('cm-scroller'));
  }
  await trip.open();
  await trip.say('We are three');
  for (const path of ['/ops', `/ops/conversations/${trip.id()}`, '/studio']) await asha.open(path);
  expect(await hasEditor()).toBe(false);
  await tab(asha.page, 'Source');
  await expect(asha.page.getByRole('textbox')).toContainText('defineWorkflow');
  expect(await hasEditor()).toBe(true);
});

for (const [mode, settings] of [
  ['start', {}],
  ['dev', { THROUGHLINE_PUBLIC_URL: 'http://localhost' }],
]) {
  serving(mode, settings)(
    `under ${mode} with ${JSON.stringify(settings)}, the source is read-only`,
    async ({ elsewhere, project, server }) => {
      const desk = deskOn(await elsewhere());
      await desk.join(new URL(adminLinkOf(server)).pathname, { Name: 'Asha', Email: 'asha@example.com' });
      await desk.open('/studio?tab=source');
      await expect(desk.page.getByRole('textbox')).not.toBeEditable();
      const file = { name: 'workflow.ts', text: 'export default 1', digest: '' };
      for (const [name, input] of [
        ['saveSource', { file }],
        ['rehearseEdit', { draft: file }],
      ])
        expect(
          await callAction(desk.page.request, '/studio', name, { workflow: 'repair', ...input }),
        ).toContain('can be edited only under');
      expect(project.read('workflow.ts')).toContain('defineWorkflow');
    },
  );
}

serving('start')(
  'a running server is rehearsed against its files, which a restart ships',
  async ({ asha, trip, project, server }) => {
    await trip.open();
    await trip.say('My brakes squeal');
    project.edit('workflow.ts', 'part: {', 'fault: {');
    project.edit('workflow.ts', "'job.part'", "'job.fault'");
    await asha.open('/studio');
    await asha.page.getByRole('link', { name: 'Rehearse them' }).click();
    await asha.button('Rehearse the files').click();
    await expect(asha.page.getByRole('region', { name: 'Rehearsal' })).toContainText('1 answer is lost');
    expect(project.run(['rehearse'], server)).toMatchObject({
      status: 1,
      output: expect.stringContaining(`/ops/conversations/${trip.id()}`),
    });

    project.edit('workflow.ts', 'fault: {', "fault: { renamedFrom: 'part',");
    expect(project.run(['rehearse'], server)).toMatchObject({
      status: 0,
      output: expect.stringContaining('1 answer moves to a new name, no answer is lost.'),
    });
    await server.kill();
    await server.start();
    await trip.open(`/c/${trip.id()}`);
    await expect(trip.answer(/Part/)).toContainText('Brakes');

    const saved = project.run(['scenario', trip.id()], server).output;
    expect(await (await asha.page.request.get(`/ops/conversations/${trip.id()}/scenario`)).text()).toBe(
      saved,
    );
    project.write('saved.yaml', saved);
    expect(project.run(['test', 'saved.yaml'])).toMatchObject({
      status: 0,
      output: expect.stringContaining('no scenario covers the fields job.day'),
    });
  },
);

base(
  'the studio draws a workflow, and its playground sends nothing and leaves the desk empty',
  async ({ asha }) => {
    const { page } = asha;
    await asha.open('/studio');
    const diagram = page.getByRole('region', { name: 'Diagram' });
    await expect(diagram.getByRole('button', { name: /^Flight number/ })).toContainText(
      /if Airport transfer is yes.*It satisfies Flight details/,
    );
    await expect(diagram.getByRole('button', { name: /^arrivalDate/ })).toContainText(
      'It prepares Pick-up date',
    );
    await expect(diagram.getByRole('button', { name: /^Guests/ })).toContainText(
      'each guest: Name, Age, Diet',
    );
    await expect(diagram.getByRole('button', { name: /^Price of the stay/ })).toContainText(
      /from Arrival date, .*Property.*It goes into Your quote/,
    );
    await expectSound(page);
    await tab(page, 'Check');
    await expect(page.getByText('Nothing is wrong')).toBeVisible();

    await page.getByRole('link', { name: 'Home insurance claim' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home insurance claim');
    await tab(page, 'Playground');
    const claim = tripOn(page);
    await claim.say('A pipe burst yesterday. My policy is HP1234567. I’m Dana Whitfield.');
    await claim.send('£900');
    await page.getByRole('button', { name: 'Allow', exact: true }).click();
    await page
      .getByRole('region', { name: 'The other side' })
      .getByRole('button', { name: 'Confirm' })
      .click();
    await expect(claim.item(/Assessor’s approval/)).toContainText('Approved');
    await claim.say('I want to talk to a person');
    await expectSound(page);

    await asha.button('Trace').click();
    await expect(page.getByText(/\d model call/).first()).toBeVisible();
    await asha.button('Prompt').click();
    await expect(page.getByRole('region', { name: 'Prompt' })).toContainText(
      /You take home insurance claims.*talk to a person.*"name":"policy_terms"/s,
    );
    await asha.button('Save as scenario').click();
    await expect(page.getByRole('dialog')).toContainText(
      'It was played with the built-in model, and passed.',
    );
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download' }).click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('loss.policy: HP1234567');
    await page.keyboard.press('Escape');
    expect(download.suggestedFilename()).toBe('property-claim-scenario.yaml');
    await page.setViewportSize({ width: 390, height: 800 });
    await expectSound(page);

    await asha.open('/ops');
    await expect(asha.tasks).toHaveCount(0);
    expect(await (await page.request.get('/ops/conversations.csv')).text()).not.toContain('Dana');
  },
);
