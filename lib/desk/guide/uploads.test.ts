import { expect, test } from 'vitest';
import { pdfOf } from '@/lib/testing/documents';
import { guideDesk } from '@/lib/testing/guide-desk';
import { readUpload } from './drafts';
import { receiveUpload } from './receive-upload';
import { mendUpload, publishUpload } from './uploads';

const FILE = ['Fares: Ten a head.', 'Hours: Dawn to dusk.'];

async function send(desk, name, body, length = Buffer.byteLength(body)) {
  const request = new Request('http://localhost', {
    method: 'POST',
    body,
    headers: { 'content-length': String(length) },
  });
  return { ...(await receiveUpload(await desk.guide(), name, request)), isRead: request.bodyUsed };
}

async function uploaded(desk, name, body) {
  const upload = (await send(desk, name, body)).value;
  const read = async () => readUpload(await desk.guide(), upload, 1);
  return {
    read,
    mend: async (place, changes) =>
      mendUpload(await desk.guide(), { upload, place, revision: 0, isDropped: false, ...changes }),
    publish: async (changes) => publishUpload(await desk.guide(), { ...(await read()), upload, ...changes }),
  };
}

test('an upload is public only once it is published, as it was mended, and only once', async () => {
  const desk = await guideDesk();
  const pdf = await pdfOf([
    ['# Spa', '## Sauna', 'It is hot.', '## Notes', 'For staff.'],
    ['## Towels', 'They are fre.'],
  ]);
  const { read, mend, publish } = await uploaded(desk, 'Spa.pdf', pdf);
  const first = await read();
  await mend(1, { isDropped: true });
  await mend(2, { typed: { ...first.sections[2].typed, text: 'They are free.' } });
  expect((await mend(2, { isDropped: true })).refusal.code).toBe('stale');
  expect((await publish({ stamp: first.stamp })).refusal.code).toBe('stale');
  expect(await desk.live()).toEqual(FILE);

  const { stamp } = await read();
  expect((await publish()).value).toBe('spa');
  expect((await publish({ stamp, title: 'Again' })).refusal.code).toBe('not-found');
  expect(await desk.live()).toEqual([...FILE, 'Sauna: It is hot.', 'Towels: They are free.']);
  expect((await desk.section('Towels', 'spa')).source).toEqual({ file: 'Spa.pdf', pageNumber: 2 });
});

test('a file of the same name replaces its page, whose sections keep their questions', async () => {
  const desk = await guideDesk();
  await desk.save('Hours', { questions: 'Do you sail at night?' });
  const { read, publish } = await uploaded(
    desk,
    'Boats.md',
    '# Boats\n\n## Dogs\n\nWelcome.\n\n## Hours\n\nDawn to dusk.',
  );
  expect((await read()).old).toEqual({ slug: 'boats', title: 'Boats', leaving: 1 });
  expect((await publish()).refusal.message).toContain('Another page is called');
  await publish({ replaces: 'boats' });
  const live = ['Dogs: Welcome.', 'Hours: Dawn to dusk.'];
  expect([await desk.live(), (await desk.section('Hours')).typed.questions]).toEqual([
    live,
    'Do you sail at night?',
  ]);
  expect(await (await guideDesk('', desk.store)).live()).toEqual(live);
});

test('thousands of sections are published together', async () => {
  const desk = await guideDesk('');
  const rows = Array.from({ length: 4000 }, (_, at) => `Where is berth ${at}?,On pier ${at}.`);
  await (await uploaded(desk, 'berths.csv', `Question,Answer\n${rows.join('\n')}`)).publish();
  expect(await desk.live()).toEqual(rows.map((row) => row.replace(',', ': ')));
}, 60_000);

test.each([
  ['big.txt', 'a', 11e6, 'can be at most 10 MB', false],
  ['photo.png', 'a', 1, 'not a kind of file', false],
  ['a/b.txt', 'a', 1, 'no slash', false],
  ['broken.pdf', 'not a PDF', 9, 'is damaged', true],
  ['latin.txt', Buffer.from([0x63, 0xe9, 0x20]), 3, 'not UTF-8', true],
])(
  '%s is refused with its cause, and unread if its name or size tells',
  async (name, body, length, cause, isRead) => {
    const desk = await guideDesk();
    expect(await send(desk, name, body, length)).toMatchObject({
      refusal: { message: expect.stringContaining(cause) },
      isRead,
    });
    expect(await desk.store.guideDrafts.uploads('naivasha')).toEqual([]);
  },
);
