/** The command could not run at all, as opposed to running and finding something wrong. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export const EXIT = { found: 1, usage: 2 };
