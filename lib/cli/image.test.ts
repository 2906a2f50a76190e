import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, matchesGlob, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { apiOf, withServer } from '@/lib/testing/server';

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .replace(/\\\n/g, '')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
const steps = linesOf('Dockerfile').map((line) => /^(\w+) (.*)/.exec(line).slice(1));
const last = (name) => steps.findLast(([each]) => each === name)[1];
const variablesIn = (text) => Object.fromEntries(text.split(/ +/).map((pair) => pair.split('=')));
const ignored = linesOf('.dockerignore');
const isIgnored = (path) => ignored.some((pattern) => matchesGlob(path, pattern));

test('the compose file agrees with the image, which is not root and is given no secrets or data', () => {
  const service = parse(readFileSync('compose.yaml', 'utf8')).services.throughline;
  const variables = variablesIn(last('ENV'));
  expect(variables).toMatchObject(service.environment);
  expect(variables.DATABASE_URL).toContain(`file:${last('VOLUME')}/`);
  expect(service.volumes).toEqual([`data:${last('VOLUME')}`]);
  expect([last('EXPOSE'), service.ports[0].split(':').at(-1)]).toEqual([variables.PORT, variables.PORT]);
  expect(last('USER')).toMatch(/^[1-9]\d*:[1-9]\d*$/);
  expect(['.env', '.env.local', 'data', 'old/copy.db', '.git'].filter(isIgnored)).toHaveLength(5);
  expect(['lib', 'db/migrations', 'package-lock.json', '.npmrc'].filter(isIgnored)).toEqual([]);
});

const isRoot = process.getuid?.() === 0;

/** Carries out the Dockerfile's steps with no engine. Each stage's `/` is a folder, and the Node is this one. */
function buildIn(folder) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD|NODE_ENV|VITEST)/.test(name),
    ),
  );
  let [root, cwd] = ['', ''];
  const placed = (text) => text.replace(/(?<![\w.])\/(source|app|data|project)\b/g, (path) => root + path);
  for (const [name, text] of steps) {
    if (name === 'FROM') root = join(folder, / AS (\w+)/.exec(text)?.[1] ?? 'image');
    if (name === 'FROM' || name === 'WORKDIR') cwd = name === 'FROM' ? root : placed(text);
    mkdirSync(cwd, { recursive: true });
    // Only root can give a folder away.
    const own = isRoot ? text : text.replace(last('USER'), `${process.getuid()}`);
    if (name === 'RUN') execFileSync('sh', ['-c', placed(own)], { cwd, env, stdio: 'pipe' });
    if (name !== 'COPY') continue;
    const [, stage, paths] = /^(?:--from=(\w+) )?(.*)/.exec(text);
    const sources = paths.split(' ');
    const target = resolve(cwd, placed(sources.pop()));
    for (const source of sources)
      if (stage) execFileSync('cp', ['-a', join(folder, stage, source), target]);
      else cpSync(source, join(target, source), { recursive: true, filter: (path) => !isIgnored(path) });
  }
  return { placed, cwd };
}

// It installs twice and builds once, which takes minutes.
test.runIf(process.env.TEST_IMAGE)(
  'the image’s steps give a server that needs no root, writes only to its volume, and stops on SIGTERM',
  { timeout: 1_800_000 },
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'throughline-image-'));
    chmodSync(folder, 0o755);
    onTestFinished(() => {
      execFileSync('chmod', ['-R', 'u+w', folder]);
      rmSync(folder, { recursive: true });
    });
    const { placed, cwd } = buildIn(folder);
    rmSync(join(folder, 'build'), { recursive: true });
    console.log(execFileSync('du', ['-sh', placed('/app')], { encoding: 'utf8' }));
    execFileSync('chmod', ['-R', 'a-w', placed('/app')]);

    const [uid, gid] = last('USER').split(':');
    const asUser = isRoot ? ['setpriv', `--reuid=${uid}`, `--regid=${gid}`, '--clear-groups'] : [];
    const commandOf = (json) => JSON.parse(placed(json));
    const entry = [...asUser, ...commandOf(last('ENTRYPOINT'))];
    const start = { command: [...entry, ...commandOf(last('CMD'))], cwd };
    const settings = {
      ...variablesIn(placed(last('ENV'))),
      PORT: '0',
      THROUGHLINE_HOST: '127.0.0.1',
      HOME: cwd,
    };
    const statusOf = ([program, ...args], { env }) => spawnSync(program, args, { env, cwd }).status;
    const healthCheck = [...asUser, ...commandOf(/CMD (.*)/.exec(last('HEALTHCHECK'))[1])];

    await withServer(
      settings,
      async (server) => {
        const api = apiOf(server);
        expect(statusOf(healthCheck, server)).toBe(0);
        const { id } = (await api('POST', '/conversations', { workflow: 'naivasha' })).body;
        await api('POST', `/conversations/${id}/messages`, { id: 'm1', text: 'Three of us' });
        for (const page of ['/', '/ops/sign-in', '/icon.svg'])
          expect((await fetch(server.url + page)).status, page).toBe(200);
        expect(statusOf([...entry, 'backup'], server)).toBe(0);
        expect(await server.kill('SIGTERM')).toBe(0);
        expect(statusOf(healthCheck, server)).toBe(1);

        await server.start();
        expect((await api('GET', `/conversations/${id}`)).body.fields['trip.partySize'].value).toBe(3);
        expect(server.output).not.toMatch(/EACCES|EROFS|"level":"error"/);
      },
      start,
    );
    expect(readdirSync(placed('/data'))).toEqual(expect.arrayContaining(['throughline.db', 'backups']));

    cpSync('lib/cli/starter', cwd, { recursive: true });
    execFileSync('chmod', ['-R', 'a-w', cwd]);
    await withServer(
      settings,
      async (server) => {
        const { status } = await apiOf(server)('POST', '/conversations', { workflow: 'repair' });
        expect(status).toBe(201);
      },
      start,
    );
  },
);
