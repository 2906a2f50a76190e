import { refresh } from 'next/cache';
import { ok, type Result } from '@/lib/core/base/refusal';

/** Has the page rendered again. Also after a refusal, which most often means that someone else was quicker. */
export function refreshed(result: Result<unknown>): Result<undefined> {
  // The row of a forgetting that is not finished has to stay, to say so.
  if (result.ok || result.refusal.code !== 'unavailable') refresh();
  return result.ok ? ok(undefined) : result;
}
