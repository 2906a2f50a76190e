import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHECKOUT } from '../../lib/testing/server';

/** A developer's own folder, outside the checkout. `command` is how they run `throughline`. */
export function emptyProject(command = undefined) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-project-'));
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const write = (file, text) => writeFileSync(join(folder, file), text);
  function invocation(args, env, input) {
    const [program, ...rest] = command?.(folder) ?? [...CHECKOUT, '--dir', folder];
    const whole = {
      ...process.env,
      THROUGHLINE_MODEL: 'builtin',
      ...env,
      INIT_CWD: folder,
      FORCE_COLOR: undefined,
    };
    return [program, [...rest, ...args], { input, cwd: command && folder, encoding: 'utf8', env: whole }];
  }
  return {
    folder,
    read,
    write,
    edit(file, from, to) {
      if (!read(file).includes(from)) throw new Error(`${file} has no ${from}`);
      write(file, read(file).replace(from, to));
    },
    run(args, { input = '', env = {} } = {}) {
      const { status, stdout, stderr } = spawnSync(...invocation(args, env, input));
      return { status, output: stdout + stderr };
    },
    /** Leaves this process free meanwhile. */
    runAside: (args, { env, input = '' }) =>
      new Promise((resolve) =>
        execFile(...invocation(args, env), (error, stdout, stderr) =>
          resolve({ status: error?.code ?? 0, output: stdout + stderr }),
        ).stdin.end(input),
      ),
    close: () => rmSync(folder, { recursive: true }),
  };
}
