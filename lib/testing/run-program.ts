import { format } from 'node:util';
import { vi } from 'vitest';
import { temporaryFolder } from './temporary';

/** Imports a program with an empty folder as its working directory, and gives the lines that it logs. */
export async function runProgram(load: () => Promise<unknown>): Promise<string[]> {
  const home = process.cwd();
  const lines: string[] = [];
  const log = vi.spyOn(console, 'log').mockImplementation((...args) => lines.push(format(...args)));
  process.chdir(temporaryFolder());
  try {
    await load();
    return lines;
  } finally {
    process.chdir(home);
    log.mockRestore();
  }
}
