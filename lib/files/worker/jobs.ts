import type { Result } from '@/lib/core/base/refusal';
import type { Inspected } from '@/lib/files/file-reader';

export type Job =
  | { kind: 'inspect'; bytes: Uint8Array; timeZone: string }
  | { kind: 'draw'; bytes: Uint8Array; type: string; page: number };

export interface Answers {
  inspect: Inspected;
  draw: Uint8Array;
}

export interface Reply {
  result: Result<Answers[Job['kind']]>;
  /** The worker should be replaced, so that this file doesn't count against the next. */
  isSpent: boolean;
}

/** What the worker prints as it ends itself. */
export const OUT_OF_MEMORY = 'out of memory';
export const OUT_OF_TIME = 'out of time';
