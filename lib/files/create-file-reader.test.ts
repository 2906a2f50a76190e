import { execFileSync } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { getPriority } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { MEGABYTE } from '@/lib/core/files/limits';
import { pdfOf, swellingPdf } from '@/lib/testing/sample-files';
import { createFileReader } from './create-file-reader';

const ticket = await pdfOf(['Flight\tKQ101']);
const refusal = (code, words) => ({ ok: false, refusal: { code, message: expect.stringContaining(words) } });

function begin(caps = {}) {
  const workers = [];
  const note = (started) => workers.push(started.process);
  subscribe('child_process', note);
  const reader = createFileReader(caps);
  onTestFinished(async () => {
    unsubscribe('child_process', note);
    await reader.close();
  });
  const inspect = (bytes = ticket, signal?) => reader.inspect(bytes, { timeZone: 'UTC', signal });
  const expectToWork = async () => expect(unwrap(await inspect()).pages).toEqual(['Flight\tKQ101']);
  return { reader, workers, inspect, expectToWork };
}

test('files share one worker, which has a low priority', async () => {
  const { reader, workers, expectToWork } = begin();
  await Promise.all([expectToWork(), expectToWork()]);
  const picture = unwrap(await reader.draw({ type: 'application/pdf', bytes: ticket }, 1));
  expect([...picture.subarray(0, 2)]).toEqual([0xff, 0xd8]);
  expect(workers).toHaveLength(1);
  expect(getPriority(workers[0].pid)).toBeGreaterThanOrEqual(10);
});

test('an empty file and one that is too big are refused without starting anything', async () => {
  const { workers, inspect } = begin();
  expect(await inspect(Buffer.alloc(0))).toEqual(refusal('invalid-request', 'is empty'));
  expect(await inspect(Buffer.alloc(10 * MEGABYTE + 1))).toEqual(refusal('too-large', 'larger than 10 MB'));
  expect(workers).toEqual([]);
});

test('a file that swells is stopped at the cap on memory, and the next is read', async () => {
  const { inspect, expectToWork } = begin({ memoryMegabytes: 300 });
  expect(await inspect(await swellingPdf(400))).toEqual(refusal('too-large', 'needs too much memory'));
  await expectToWork();
});

test('a file is stopped at the cap on processor time', async () => {
  const { inspect } = begin({ seconds: 0.01 });
  expect(await inspect(await swellingPdf(100))).toEqual(refusal('too-large', 'takes more than 0.01 seconds'));
});

test('a worker that gets no time is given up without blaming the file, and the next file is read', async () => {
  const { workers, inspect, expectToWork } = begin();
  await expectToWork();
  workers[0].kill('SIGSTOP');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const reading = inspect();
  await vi.advanceTimersByTimeAsync(120_000);
  vi.useRealTimers();
  expect(await reading).toEqual(refusal('unavailable', 'too busy'));
  await expectToWork();
});

test('a crash refuses only the file that was open', async () => {
  const { workers, inspect, expectToWork } = begin();
  const [reading, next] = [inspect(), expectToWork()];
  workers[0].kill('SIGKILL');
  expect(await reading).toEqual(refusal('unavailable', 'stopped unexpectedly'));
  await next;
});

test('an idle worker is let go, and another starts for the next file', async () => {
  const { workers, expectToWork } = begin({ idleSeconds: 0.05 });
  await expectToWork();
  await once(workers[0], 'exit');
  await expectToWork();
});

test('a file is refused at once when the queue is full', async () => {
  const { inspect, expectToWork } = begin({ waitingFiles: 1 });
  const admitted = [expectToWork(), expectToWork()];
  expect(await inspect()).toEqual(refusal('too-many', 'many files are waiting'));
  await Promise.all(admitted);
});

test('a file can be called off while it is open or waiting, and the others are read', async () => {
  const { workers, inspect, expectToWork } = begin();
  const cancel = new AbortController();
  const calledOff = [inspect(ticket, cancel.signal), inspect(ticket, cancel.signal)];
  const other = expectToWork();
  cancel.abort();
  for (const result of await Promise.all([...calledOff, inspect(ticket, cancel.signal)]))
    expect(result).toEqual(refusal('unavailable', 'stopped'));
  await other;
  expect(workers.map(({ killed }) => killed)).toEqual([true, false]);
});

test('closing ends the worker, and refuses what was left', async () => {
  const { reader, workers, inspect } = begin();
  const left = [inspect(), inspect()];
  await reader.close();
  expect(workers.map(({ signalCode }) => signalCode)).toEqual(['SIGKILL']);
  for (const result of await Promise.all([...left, inspect()]))
    expect(result).toEqual(refusal('unavailable', 'stopped'));
});

test('a program loads no decoder itself, and ends without closing its reader', () => {
  const program = `
    const { createJiti } = await import('jiti');
    const jiti = createJiti(process.cwd() + '/', { alias: { '@': process.cwd() } });
    const { createFileReader } = await jiti.import('./lib/files/create-file-reader.ts');
    const bytes = Buffer.from('${ticket.toString('base64')}', 'base64');
    const { value } = await createFileReader({ idleSeconds: 600 }).inspect(bytes, { timeZone: 'UTC' });
    console.log(value.pages[0], process.report.getReport().sharedObjects.some((path) => /vips/.test(path)));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], { timeout: 50_000 });
  expect(String(printed)).toBe('Flight\tKQ101 false\n');
});
