import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pdfOf } from '../lib/testing/documents';
import { CHECKOUT } from '../lib/testing/server';
import { expectSound } from './support/axe';
import { deskOn, test } from './support/desk';
import { expect, running, tripOn, withServer } from './support/fixtures';
import { emptyProject } from './support/project';

/** Checks a page at a phone's width and a desk's, and leaves pictures of both. */
async function look(page, name) {
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 900 });
    await page.screenshot({ path: test.info().outputPath(`${name}-${width}.png`), animations: 'disabled' });
    await expectSound(page);
  }
}
const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
const field = (page, name) => page.getByLabel(name, { exact: true });
const rows = (page, name) => page.getByRole('list', { name, exact: true }).locator('> li');

async function newTrip(elsewhere) {
  const trip = tripOn(await elsewhere());
  await trip.open();
  return trip;
}

async function upload({ page, button }, name, buffer) {
  await field(page, 'File').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
  await button('Upload').click();
}

test('questions go unanswered, are answered at the desk, and the next traveler gets the answers', async ({
  asha,
  trip,
  elsewhere,
}) => {
  const { page } = asha;
  await trip.open();
  for (const question of [
    'Is there a sauna?',
    'Do you have saunas?',
    'Are there tsetse?',
    'Is there a casino?',
  ])
    await expect(await trip.say(question)).toContainText('couldn’t find that in our guide');

  await link(page, 'Guide').click();
  await link(page, /^Unanswered/).click();
  const groups = rows(page, 'Questions');
  await expect(groups).toHaveText([/sauna.*Asked 2 times/, /casino/, /tsetse/]);
  await expect(groups.first().getByRole('link').first()).toHaveAttribute(
    'href',
    `/ops/conversations/${trip.id()}`,
  );
  await look(page, 'questions');

  await link(groups.first(), 'Write a section').click();
  await expect(page.getByText('even if the traveler is erased')).toBeVisible();
  await field(page, 'Page title').fill('Where to stay');
  await field(page, 'Heading').fill('Warming up');
  await field(page, 'Text').fill('Pelican Lodge has a **steam room**.');
  await expect(page.getByRole('region', { name: 'Preview' }).locator('strong')).toHaveText('steam room');
  await look(page, 'new');
  await asha.button('Publish').click();
  await expect(rows(page, 'History')).toHaveText([/Added by Asha/]);

  await link(page, /^Unanswered/).click();
  await link(groups.filter({ hasText: 'tsetse' }), 'Point at a section').click();
  await field(page, 'Find a section').fill('malaria');
  await page.getByRole('radio', { name: /Health/ }).check();
  await expect(field(page, 'Wording to keep with the section')).toHaveValue('Are there tsetse');
  await look(page, 'point');
  await asha.button('This section answers it').click();
  await expect(groups).toHaveCount(1);
  await asha.button('Dismiss').click();
  await expect(page.getByText('No question is waiting')).toBeVisible();

  const next = await newTrip(elsewhere);
  await expect(await next.say('Have you got a sauna?')).toContainText('steam room');
  await expect(await next.say('Any tsetse?')).toContainText(/malaria/i);
});

test('a suggestion that is tapped is given and cited, and its question is no longer open', async ({
  asha,
  trip,
  page,
}) => {
  await trip.open();
  const reply = await trip.say('Do the boats have life vests in small sizes?');
  await expect(reply.getByRole('link')).toHaveCount(0);
  await asha.open('/ops/guide/questions');
  await expect(rows(asha.page, 'Questions')).toContainText('Suggestions were passed over once');
  await page.getByRole('button', { name: 'The lake: Boat rides' }).click();
  await expect(link(trip.replies.last(), 'Guide: The lake')).toHaveAttribute('href', /#boat-rides$/);
  await expect(asha.page.getByText('No question is waiting')).toBeVisible();
});

test('a PDF is uploaded, mended, published and cited, and the citation leads to its section', async ({
  asha,
  trip,
  page: chat,
  request,
}) => {
  const { page } = asha;
  const spa = (towels) =>
    pdfOf([
      ['# The spa', '## Sauna', 'The sauna is lit at four.', '## Rota', 'Ben has the keys.'],
      ['## Towels', towels],
    ]);
  await asha.open('/ops/guide');
  await asha.button('Upload a file').click();
  await upload(asha, 'scan.pdf', await pdfOf([[]]));
  await expect(page.getByRole('dialog')).toContainText('scan.pdf has no text that can be read');
  await upload(asha, 'long.txt', Buffer.alloc(11e6, 'a'));
  await expect(page.getByRole('dialog')).toContainText(
    'long.txt is 11 MB, and a .txt file can be at most 10 MB',
  );
  await look(page, 'upload');
  // Padding takes it past the limit of other requests.
  await upload(asha, 'Spa.pdf', Buffer.concat([await spa('Towels are fre.'), Buffer.alloc(2e6, ' ')]));

  const draft = (name) => page.getByRole('listitem', { name });
  await draft('Rota').getByRole('button', { name: 'Drop' }).click();
  await draft('Towels').getByRole('button', { name: 'Mend' }).click();
  await field(page, 'Text').fill('Towels are free.');
  await look(page, 'review');
  await asha.button('Save').click();
  await expect(draft('Towels').getByRole('button', { name: 'Mend' })).toBeVisible();
  expect((await request.get('/guide/naivasha/spa')).status()).toBe(404);
  await asha.button('Publish 2 sections').click();
  await expect(rows(page, 'Sections')).toHaveText([/Sauna/, /Towels are free/]);

  await trip.open();
  const reply = await trip.say('Do you have towels?');
  const [cited] = await Promise.all([chat.waitForEvent('popup'), link(reply, 'Guide: The spa').click()]);
  const target = cited.locator(':target');
  await expect(target).toHaveText('TowelsTowels are free.From page 2 of Spa.pdf');
  await expect(target).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await look(cited, 'cited');

  await asha.button('Upload a file').click();
  await upload(asha, 'Spa.pdf', await spa('Towels are KES 200.'));
  await page.getByRole('radio', { name: 'Replace that page' }).check();
  await look(page, 'replace');
  await asha.button('Publish 3 sections').click();
  await expect(rows(page, 'Sections')).toHaveText([/Sauna/, /Rota/, /KES 200/]);
});

test('an operator drafts a section from an answer, and only an admin publishes it', async ({
  asha,
  ben,
  trip,
  elsewhere,
}) => {
  await trip.open();
  await trip.say('Is there a sauna?');
  await trip.say('Yes please');
  await ben.tasks.first().click();
  await ben.decide('1', 'Yes, by the jetty.', 'Control+Enter');
  await expect(trip.replies.last()).toContainText('by the jetty');
  await ben.open(`/ops/conversations/${trip.id()}`);
  await look(ben.page, 'thread');
  await ben.button('Draft a guide section from this').click();
  await expect(ben.transcript).toContainText('for an admin to publish');

  await ben.open('/ops/guide');
  await ben.fill({ 'Try a question': 'Do I need malaria tablets?' });
  await rows(ben.page, 'Gives').getByRole('link').click();
  await expect(field(ben.page, 'Text')).not.toBeEditable();
  await link(ben.page, /^Drafts/).click();
  await expect(rows(ben.page, 'Drafts')).toContainText('Drafted by Ben');
  await expect(link(ben.page, 'Review')).toHaveCount(0);

  await asha.open('/ops/guide/drafts');
  await look(asha.page, 'drafts');
  await link(asha.page, 'Review').click();
  await expect(field(asha.page, 'Heading')).toHaveValue('Is there a sauna?');
  await asha.fill({ 'Page title': 'Spa' });
  await expect(rows(asha.page, 'History')).toHaveCount(1);
  await expect(link(asha.page, /^Unanswered/)).toHaveText('Unanswered 0');
  await expect(await (await newTrip(elsewhere)).say('Do you have a sauna?')).toContainText('by the jetty');
});

const FILE = 'guide/loans.md';
const inProject = test.extend({
  project: running(() => {
    const project = emptyProject();
    project.run(['init']);
    mkdirSync(join(project.folder, 'guide'), { recursive: true });
    project.write(FILE, '# Loans\n\n## Deposit\n\nThe deposit is £20.\n');
    return project;
  }),
  server: ({ project }, use) =>
    withServer({}, use, { command: [...CHECKOUT, 'start', '--dir', project.folder] }),
});

inProject(
  'an edit isn’t overwritten unseen, outlasts a deploy, and tells of a changed file',
  async ({ asha, project, server, request }) => {
    const { page } = asha;
    await asha.open('/ops/guide');
    await link(page, 'Deposit').click();
    const address = await link(page, 'See it in the guide').getAttribute('href');
    const published = async () => (await request.get(address)).text();
    await field(page, 'Text').fill('The deposit is £30.');

    const colleague = deskOn(await page.context().newPage());
    await colleague.open(page.url());
    await field(colleague.page, 'Text').fill('The deposit is £25.');
    await colleague.button('Save').click();
    await expect(colleague.page.getByText('Saved.', { exact: true })).toBeVisible();
    await expect(field(colleague.page, 'Text')).toHaveValue('The deposit is £25.');
    await colleague.page.close();
    await asha.button('Save').click();
    await expect(page.getByText('so nothing was saved')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Changed meanwhile' })).toContainText('£25');
    await asha.button('Go on with mine').click();
    await asha.button('Save').click();
    await expect(rows(page, 'History')).toHaveCount(3);

    await server.kill();
    project.edit(FILE, '£20', '£40');
    project.write('guide/menu.pdf', 'Not a PDF');
    await server.start();
    expect(await published()).toContain('£30');
    await asha.open('/ops/guide');
    await expect(page.getByRole('region', { name: 'Unreadable files' })).toContainText('menu.pdf is damaged');
    await asha.fill({ 'Try a question': 'Is there a deposit?' });
    await expect(page.getByRole('form', { name: 'Trial' })).toContainText('£30');
    await look(page, 'sections');

    await asha.open('/studio?tab=playground');
    await expect(await tripOn(page).say('Is there a deposit?')).toContainText('£30');

    await asha.open('/ops/guide');
    await link(page, '1 section').click();
    await expect(rows(page, 'Sections')).toHaveCount(1);
    await link(page, 'Deposit').click();
    await expect(page.getByRole('region', { name: 'Changed file' })).toContainText(
      /At the desk.*£30.*In the file now.*£40/,
    );
    await look(page, 'section');
    await asha.button('Take the file’s').click();
    await expect(field(page, 'Text')).toHaveValue('The deposit is £40.');
    expect(await published()).toContain('£40');
  },
);
