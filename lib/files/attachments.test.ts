import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { checkRoom, checkSizes, MEGABYTE } from '@/lib/core/files/limits';
import { begin, NOW } from '@/lib/testing/begin';
import { lockedPdf, pdfOf, photo } from '@/lib/testing/sample-files';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { nameFor, plainName } from './names';

const pdf = await pdfOf(['Hello']);

test('one refused file refuses the message by name, and leaves nothing stored', async () => {
  const chat = await begin(naivasha);
  const put = vi.spyOn(chat.store.files, 'put');
  const sent = await chat.attach({ 'fine.pdf': pdf, 'locked.pdf': await lockedPdf() }, 'We are three');
  expect(sent.refusal).toMatch(/^locked.pdf is locked with a password/);
  expect([sent.files, sent.counts.turns, put.mock.calls]).toEqual([[], 0, []]);
});

test('the bytes of a message that the core refuses go again', async () => {
  const chat = await begin(naivasha);
  const put = vi.spyOn(chat.store.files, 'put');
  await chat.tap({ type: 'cancel' });
  expect((await chat.attach({ 'a.pdf': pdf })).refusal).toBe('This trip is cancelled.');
  expect(await Promise.all(put.mock.calls.map(([id, key]) => chat.store.files.get(id, key)))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a repeated message keeps its file once', async () => {
  const chat = await begin(naivasha);
  const [first, again] = [
    await chat.attach({ 'a.pdf': pdf }, '', { id: 'm' }),
    await chat.attach({ 'a.pdf': pdf }, '', { id: 'm' }),
  ];
  expect([again.files, again.reply]).toEqual([first.files, first.reply]);
  expect(first.files).toHaveLength(1);
});

test('what is kept of a photo has no location, and its thumbnail is upright', async () => {
  const chat = await begin(naivasha);
  const { files } = await chat.attach({ 'a.jpg': await photo({ hasLocation: true, orientation: 6 }) });
  const conversation = await chat.load();
  const kept = await sharp(await chat.attachments.bytesOf(conversation, files[0].id)).metadata();
  const thumbnail = await sharp(await chat.attachments.thumbnailOf(conversation, files[0].id)).metadata();
  expect([kept.exif, kept.width, thumbnail.height > thumbnail.width]).toEqual([undefined, 600, true]);
});

test('a store with no place for files says so', async () => {
  const { store } = await begin(naivasha);
  const chat = await begin(naivasha, { store: { ...store, files: undefined } });
  expect((await chat.attach({ 'a.pdf': pdf })).refusal).toBe('Files can’t be attached here.');
});

test('each limit holds up to its number, and names it after', () => {
  const some = (length, megabytes, at = NOW) =>
    Array.from({ length }, () => ({ name: 'a.pdf', size: megabytes * MEGABYTE, at }));
  expect([checkSizes(some(3, 10)), checkSizes(some(10, 1)), checkRoom(some(59, 0), some(1, 1), NOW)]).toEqual(
    [undefined, undefined, undefined],
  );
  expect(checkSizes(some(1, 10.001)).message).toContain('a.pdf is over 10 MB');
  expect(checkSizes(some(11, 1)).message).toContain('10 files');
  expect(checkSizes(some(4, 8)).message).toContain('30 MB');
  expect(checkRoom(some(60, 0), some(1, 1), NOW).message).toContain('60 files');
  expect(checkRoom(some(10, 10), some(1, 1), NOW).message).toContain('100 MB');
  expect(checkRoom(some(10, 10, '2027-03-02T08:59:00.000Z'), some(1, 1), NOW)).toBeUndefined();
});

test.each([
  ['C:\\Users\\me\\ticket.PDF', 'ticket.PDF'],
  ['../../ticket.pdf', 'ticket.pdf'],
  ['page.html', 'page.pdf'],
  ['scan 4.3.2027', 'scan 4.3.2027.pdf'],
  ['a\r\nb\u202e.pdf', 'a b.pdf'],
  ['', 'file.pdf'],
  ['билет.pdf', 'билет.pdf'],
])('a PDF sent as %j is called %j', (given, name) => {
  expect(nameFor('application/pdf', plainName(given))).toBe(name);
});
