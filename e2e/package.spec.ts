import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, running, tripOn, withServer } from './support/fixtures';
import { emptyProject } from './support/project';

const binIn = (folder) => [process.execPath, join(folder, 'node_modules/.bin/throughline')];
const test = base.extend({
  project: running(() => emptyProject(binIn)),
  scratch: running(emptyProject),
  // Packing replaces links in the build that a running server has resolved, so these get a worker with none.
  sharedServer: [{}, { scope: 'worker' }],
});
test.describe.configure({ timeout: 900_000 });

/** As at a prompt: an npm script's own variables would tell the inner npm where to work. */
function shell(cwd, program, ...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD)/.test(name),
    ),
  );
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

async function installAndTalk(project, source, page) {
  shell(project.folder, 'npm', 'init', '--yes');
  shell(project.folder, 'npm', 'install', '--prefer-offline', '--no-audit', source);
  expect(project.run(['init'])).toMatchObject({
    status: 0,
    output: expect.stringContaining('npx throughline dev'),
  });
  const start = { command: [...binIn(project.folder), 'start'], cwd: project.folder };
  await withServer(
    { DATABASE_URL: '' },
    async ({ url }) => {
      const repair = tripOn(page);
      await repair.open(url);
      await expect(await repair.say('My brakes squeal. What are your opening hours?')).toContainText(
        '8:00 to 18:00',
      );
      await expect(repair.answer(/Part/)).toContainText('Brakes');
      expect((await page.request.get(`${url}/microphone-worklet.js`)).status()).toBe(200);
      await page.goto(`${url}/ops`);
      await expect(page).toHaveURL(/sign-in/);
    },
    start,
  );
  expect(project.run(['rehearse']).output).toContain('against 1 repair');
}

test('the tarball installs in an empty folder, serves a new workflow, and is a typed library', async ({
  project,
  scratch,
  page,
}) => {
  const tarball = shell('.', 'npm', 'pack', '--silent', '--pack-destination', scratch.folder)
    .trim()
    .split('\n')
    .at(-1);
  await installAndTalk(project, join(scratch.folder, tarball), page);

  project.write('program.mts', readFileSync('docs/examples/library.ts', 'utf8'));
  project.write('wrong.mts', project.read('workflow.ts').replace('job.loan === true', 'job.loan === "yes"'));
  const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types')];
  const tsc = (...args) =>
    shell(
      project.folder,
      resolve('node_modules/.bin/tsc'),
      '--ignoreConfig',
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      ...types,
      ...args,
    );
  tsc('program.mts');
  expect(() => tsc('--noEmit', 'wrong.mts')).toThrow(
    expect.objectContaining({
      stdout: expect.stringMatching(/'boolean \| undefined' and 'string' have no overlap/),
    }),
  );

  shell(project.folder, process.execPath, '-e', "fs.rmSync('node_modules/next', { recursive: true })");
  expect(shell(project.folder, process.execPath, 'program.mjs')).toMatch(
    /concierge: completed.*Part: brakes, as prepared/s,
  );
});

test('an install from a git URL builds the package, and does the same', async ({
  project,
  scratch,
  page,
}) => {
  const files = shell('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard', '--deduplicate')
    .trim()
    .split('\n');
  const deleted = shell('.', 'git', 'ls-files', '--deleted').split('\n');
  for (const file of files.filter((each) => !deleted.includes(each)))
    cpSync(file, join(scratch.folder, file));
  shell(scratch.folder, 'git', 'init');
  shell(scratch.folder, 'git', 'add', '.');
  shell(
    scratch.folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-verify',
    '--message',
    'All',
  );
  await installAndTalk(project, `git+${pathToFileURL(scratch.folder)}`, page);
});
