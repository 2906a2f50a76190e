import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findSqld } from '@/lib/cli/sqld';

export const SQLD_PATH = findSqld();
export const NO_SQLD =
  'There is no libSQL server to test on. `npm test` installs one, or SQLD_PATH can name one.';

/** An empty libSQL server on loopback, started as the manual says unless it is given other `flags`. */
export async function startLibsqlServer(flags = ['--checkpoint-interval-s', '10']) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  // A server that listens on a port has an address of this shape.
  const address = `127.0.0.1:${(probe.address() as AddressInfo).port}`;
  await once(probe.close(), 'close');
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const url = `http://${address}`;
  let child: ReturnType<typeof spawn>;

  async function start() {
    child = spawn(SQLD_PATH ?? 'sqld', ['-d', folder, '--http-listen-addr', address, ...flags], {
      stdio: 'ignore',
    });
    await once(child, 'spawn');
    while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
      if (child.exitCode !== null) throw new Error(`sqld exited with code ${child.exitCode}.`);
      await setTimeout(50);
    }
  }
  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }
  await start();
  return { url, start, kill, close: () => kill().then(() => rmSync(folder, { recursive: true })) };
}
