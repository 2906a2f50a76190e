import { describe, expect, test, vi } from 'vitest';
import { livePages } from '@/lib/guide/live-pages';
import { loadWorkflow } from '@/lib/index';
import { BOATS, guideDesk } from '@/lib/testing/guide-desk';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { addSection } from './add-section';
import { changeSection } from './change-section';
import { pointAtSection } from './questions';
import { readSections } from './sections';
import { tryQuestion } from './try-question';

const HOURS = 'Hours: Dawn to dusk.';
const add = async (desk, title, heading, text = 'Yes.') =>
  addSection(await desk.guide(), { title, typed: { heading, text, keywords: '', questions: '' } });
const point = async (desk, key, questions) =>
  pointAtSection(await desk.guide(), { slug: 'boats', key, questions, gaps: [] });

test('an edit answers the next question, is found by the store’s search, and reaches another process', async () => {
  const folder = temporaryFolder();
  const desk = await guideDesk(BOATS, await temporaryStore(folder));
  const other = await guideDesk(BOATS, await temporaryStore(folder));
  await desk.save('Fares', { text: 'Twelve doubloons a head.' });
  expect((await desk.say('What are the fares?')).reply).toContain('Twelve doubloons');
  await vi.waitFor(
    async () => expect(await other.live()).toEqual(['Fares: Twelve doubloons a head.', HOURS]),
    5000,
  );
  expect(await desk.store.guide.search('naivasha', ['doubloons'], 5)).toHaveLength(1);
});

test('a program that loads the workflow has the edits too', async () => {
  const folder = temporaryFolder();
  await add(await guideDesk(BOATS, await temporaryStore(folder)), 'Pets', 'Parrots');
  const store = await temporaryStore(folder);
  await loadWorkflow('lib/workflows/naivasha', store);
  expect((await store.guide.passages('naivasha')).at(-1)).toMatchObject({
    title: 'Pets',
    heading: 'Parrots',
  });
}, 60_000);

test('a section is retired and restored, and goes back to any version or to the file’s', async () => {
  const desk = await guideDesk();
  await desk.save('Fares', { text: 'Eleven.' });
  await desk.save('Fares', { heading: 'Prices', text: 'Twelve.' });
  await desk.change('Fares', { type: 'retire' });
  expect(await desk.live()).toEqual([HOURS]);
  await desk.change('Fares', { type: 'restore' });
  expect(await desk.live()).toEqual(['Prices: Twelve.', HOURS]);
  await desk.change('Fares', { type: 'go-back', revision: 1 });
  expect(await desk.live()).toEqual(['Fares: Eleven.', HOURS]);
  await desk.change('Fares', { type: 'take-file' });
  await desk.save('Fares', {});
  expect(await desk.live()).toEqual(['Fares: Ten a head.', HOURS]);
  expect((await desk.section('Fares')).versions.map(({ summary }) => summary.split(' by Asha')[0])).toEqual([
    'Text changed',
    'Heading and text changed',
    'Restored',
    'Retired',
    'Heading and text changed',
    'Text changed',
  ]);
});

test('of two admins who change one section, the second is told and saves nothing', async () => {
  const desk = await guideDesk();
  const [{ stamp, place }, seenTogether] = [await desk.section('Fares'), await desk.guide()];
  await desk.save('Fares', { text: 'First.' });
  expect((await desk.save('Fares', { text: 'Second.' }, stamp)).refusal.code).toBe('stale');
  const raced = await changeSection(seenTogether, { ...place, stamp, change: { type: 'retire' } });
  expect([raced.refusal.code, await desk.live()]).toEqual(['stale', ['Fares: First.', HOURS]]);
});

test('a page is renamed as a whole, and is gone when its last section is retired', async () => {
  const desk = await guideDesk();
  const titles = async () => {
    const { folder, edits } = await desk.guide();
    return livePages(folder.guide, edits).flatMap(({ passages }) => passages.map(({ title }) => title));
  };
  await desk.save('Fares', { title: 'Ferries' });
  await add(desk, 'ferries', 'Dogs');
  await add(desk, 'Boats', 'Canoes');
  expect(await titles()).toEqual(['Ferries', 'Ferries', 'Ferries', 'Boats']);
  for (const key of ['Fares', 'Hours', 'Dogs']) await desk.change(key, { type: 'retire' });
  expect(await titles()).toEqual(['Boats']);
});

test.each([
  [{ heading: 'hours!' }, 'has a section headed'],
  [{ heading: ' ' }, 'Give the section a heading'],
  [{ text: '\0' }, 'Give the section a text'],
  [{ text: 'a'.repeat(20_001) }, 'at most 20,000'],
  [{ title: '' }, 'Give the page a title'],
  [{ questions: 'what is it?' }, 'doesn’t say what it is about'],
])('case %# is refused with its cause', async (typed, cause) => {
  const desk = await guideDesk();
  expect((await desk.save('Fares', typed)).refusal.message).toContain(cause);
  expect(desk.store.guideEdits.all).toEqual([]);
});

describe('after a deploy', () => {
  const [CHANGED, GONE] = [BOATS.replace('Ten', 'Twenty'), BOATS.replace(/## Fares[^#]*/, '')];
  async function deployed(markdown, edit = (desk) => desk.save('Fares', { text: 'Mine.' })) {
    const before = await guideDesk();
    await edit(before);
    return guideDesk(markdown, before.store);
  }
  const stateOf = async (desk) => [
    (await desk.section('Fares')).drift,
    ...(await desk.live()).filter((text) => text !== HOURS),
  ];

  test.each([
    ['changed', 'keep-mine', CHANGED, ['Fares: Mine.']],
    ['changed', 'take-file', CHANGED, ['Fares: Twenty a head.']],
    ['gone', 'keep-mine', GONE, ['Fares: Mine.']],
    ['gone', 'take-file', GONE, []],
    ['gone', 'keep-mine', '', ['Fares: Mine.']],
  ])('an edit stands and says that the file’s is %s, until %s', async (drift, type, markdown, live) => {
    const desk = await deployed(markdown);
    await point(desk, 'Fares', 'Do toddlers pay?');
    expect(await stateOf(desk)).toEqual([drift, 'Fares: Mine.']);
    await desk.change('Fares', { type });
    expect(await stateOf(desk)).toEqual([undefined, ...live]);
  });

  test('a file that now says the same needs no choice', async () => {
    expect(await stateOf(await deployed(BOATS.replace('Ten a head', 'Mine')))).toEqual([
      undefined,
      'Fares: Mine.',
    ]);
  });

  test.each([
    [CHANGED, [undefined, 'Fares: Twenty a head.']],
    [GONE, ['gone']],
  ])('a section that was only pointed at follows its file', async (markdown, state) => {
    expect(
      await stateOf(await deployed(markdown, (desk) => point(desk, 'Fares', 'Do toddlers pay?'))),
    ).toEqual(state);
  });

  test('a form that was opened before it can’t hide the file’s new text', async () => {
    let stamp = '';
    const desk = await deployed(CHANGED, async (before) => ({ stamp } = await before.section('Fares')));
    expect((await desk.save('Fares', { text: 'Ten a head.' }, stamp)).refusal.code).toBe('stale');
  });

  test('no two sections have one heading', async () => {
    const desk = await deployed(`${BOATS}\n## Prices\n\nNew.`, (before) =>
      before.save('Fares', { heading: 'Prices' }),
    );
    expect(await desk.live()).toEqual(['Prices (2): Ten a head.', HOURS, 'Prices: New.']);
  });
});

test('thousands of sections are searched and paged', async () => {
  const sections = Array.from(
    { length: 4000 },
    (_, at) => `## Berth ${at}\n\n${at % 100 ? 'Open' : 'Café'}.`,
  );
  const guide = await (await guideDesk(`# Boats\n\n${sections.join('\n\n')}`)).guide();
  expect(readSections(guide, { page: 1 })).toMatchObject({ total: 4000, pages: 160 });
  const { rows, page } = readSections(guide, { q: 'CAFE berth', page: 9 });
  expect([page, rows.length, rows[0].heading]).toEqual([2, 15, 'Berth 2500']);
}, 60_000);

test('a question that is tried is answered as a traveler’s is, and leaves nothing behind', async () => {
  const desk = await guideDesk();
  const tried = async (question) => (await tryQuestion(await desk.guide(), { question })).value;
  expect(await tried('What are the fares?')).toMatchObject({
    given: [{ key: 'Fares' }],
    isUnanswered: false,
  });
  expect(await tried('Is there a sauna?')).toMatchObject({ given: [], isUnanswered: true });
  expect([await desk.store.guideGaps.count('naivasha'), (await desk.store.desk.list({})).ids]).toEqual([
    0,
    [desk.id],
  ]);
});
