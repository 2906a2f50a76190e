import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const API_KEY = 'a-key-for-tests';

export const CHECKOUT = [process.execPath, 'lib/cli/run.mjs', 'cli'];

/** What `npm start` runs, or another `command`, on a free port and a database of its own. Rejects with its output if it exits. */
export async function startServer(
  settings: Record<string, string | undefined> = {},
  { command = [...CHECKOUT, 'start'], cwd = '.' } = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  // Empty values keep a developer's own .env, with its real keys and addresses, out of the tests.
  const env = {
    ...process.env,
    PORT: '0',
    DATABASE_URL: `file:${join(folder, 'test.db')}`,
    THROUGHLINE_HOST: '',
    THROUGHLINE_PUBLIC_URL: '',
    THROUGHLINE_EMBED_ORIGINS: '',
    THROUGHLINE_USER_TOKEN_SECRET: '',
    THROUGHLINE_MODEL: 'builtin',
    THROUGHLINE_PREPARATION_MODEL: '',
    THROUGHLINE_VOICE: '',
    THROUGHLINE_SUPPLIER_URL: '',
    THROUGHLINE_WEBHOOK_SECRET: '',
    THROUGHLINE_AUTH_SECRET: '',
    SMTP_URL: '',
    OTEL_EXPORTER_OTLP_ENDPOINT: '',
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: '',
    // Every test comes from one address.
    THROUGHLINE_MESSAGES_A_MINUTE: '100000',
    THROUGHLINE_MESSAGES_A_DAY: '100000',
    THROUGHLINE_API_KEY: API_KEY,
    ...settings,
  };
  let child: ChildProcess | undefined;
  const server = {
    url: '',
    output: '',
    env,
    pid: 0,
    /** It keeps its port and database. `wrapper` goes before the command. */
    start: (wrapper: string[] = []) =>
      new Promise<void>((resolve, reject) => {
        const [program = '', ...args] = [...wrapper, ...command];
        child = spawn(program, args, { env, cwd });
        server.pid = child.pid ?? 0;
        const take = (chunk: Buffer) => {
          server.output += chunk;
          const url = /ready at (\S+)/.exec(String(chunk))?.[1];
          if (!url) return;
          server.url = url;
          env.PORT = new URL(url).port;
          resolve();
        };
        child.stdout?.on('data', take);
        child.stderr?.on('data', take);
        child.on('close', (code) => reject(new Error(`Exit ${code}: ${server.output}`)));
      }),
    /** Returns the exit code. */
    async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | undefined> {
      return child?.kill(signal) ? (await once(child, 'exit'))[0] : undefined;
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

export type Server = Awaited<ReturnType<typeof startServer>>;

export async function withServer<Value>(
  settings: Parameters<typeof startServer>[0],
  use: (server: Server) => Promise<Value>,
  options?: Parameters<typeof startServer>[1],
): Promise<Value> {
  const server = await startServer(settings, options);
  try {
    return await use(server);
  } finally {
    await server.remove();
  }
}

/** Calls the API. A body that is not an object is sent as it is. */
export function apiOf(server: Pick<Server, 'url'>) {
  return async (method: string, path: string, body?: object | string, key = API_KEY) => {
    const response = await fetch(`${server.url}/api/v1${path}`, {
      method,
      headers: {
        ...(body instanceof FormData ? {} : { 'content-type': 'application/json' }),
        ...(key && { authorization: `Bearer ${key}` }),
      },
      // Anything but a plain object is already a body.
      body: body?.constructor === Object ? JSON.stringify(body) : (body as BodyInit | undefined),
    });
    return { status: response.status, body: response.status === 204 ? undefined : await response.json() };
  };
}
