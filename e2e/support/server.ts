import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const API_KEY = 'a-key-for-tests';

export const CHECKOUT = [process.execPath, 'lib/cli/run.mjs', 'cli'];

/** What `npm start` runs, or another `command`, on a free port and a database of its own. Rejects with its output if it exits. */
export async function startServer(settings = {}, { command = [...CHECKOUT, 'start'], cwd = '.' } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  // Empty values keep a developer's own .env, with its real keys and addresses, out of the tests.
  const env = {
    ...process.env,
    PORT: '0',
    DATABASE_URL: `file:${join(folder, 'test.db')}`,
    THROUGHLINE_HOST: '',
    THROUGHLINE_PUBLIC_URL: '',
    THROUGHLINE_MODEL: 'builtin',
    THROUGHLINE_PREPARATION_MODEL: '',
    THROUGHLINE_VOICE: '',
    THROUGHLINE_SUPPLIER_URL: '',
    THROUGHLINE_WEBHOOK_SECRET: '',
    THROUGHLINE_AUTH_SECRET: '',
    SMTP_URL: '',
    THROUGHLINE_API_KEY: API_KEY,
    ...settings,
  };
  let child = null;
  const server = {
    url: '',
    output: '',
    env,
    start: () =>
      new Promise((resolve, reject) => {
        child = spawn(command[0], command.slice(1), { env, cwd });
        const take = (chunk) => {
          server.output += chunk;
          const url = /ready at (\S+)/.exec(chunk)?.[1];
          if (!url) return;
          server.url = url;
          env.PORT = new URL(url).port;
          resolve();
        };
        child.stdout.on('data', take);
        child.stderr.on('data', take);
        child.on('close', (code) => reject(new Error(`Exit ${code}: ${server.output}`)));
      }),
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
    async remove() {
      await server.kill();
      rmSync(folder, { recursive: true });
    },
  };
  await server.start().catch(async (error) => {
    await server.remove();
    throw error;
  });
  return server;
}
