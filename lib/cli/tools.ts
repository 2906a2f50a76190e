import { spawnSync } from 'node:child_process';
import { HOME } from './home';

/** Runs a command of an installed package, and throws if it fails. `command` is never built from input. */
export function runTool(command: string, env: Record<string, string> = {}): void {
  const { status } = spawnSync(`npx --no -- ${command}`, {
    cwd: HOME,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) throw new Error(`${command} failed.`);
}
