import { unstable_rethrow } from 'next/navigation';
import { IN_DOUBT, type Result, refused } from '@/lib/core/base/refusal';
import { logError } from '@/lib/server/log';
import { isUnavailable } from '@/lib/store/store';

/** A thrown error would reach the browser minified, and the log whole, with any words that it quotes. */
export async function orFault<Value>(action: () => Promise<Result<Value>>): Promise<Result<Value>> {
  try {
    return await action();
  } catch (error) {
    unstable_rethrow(error);
    logError(error);
    if (isUnavailable(error) && error.mayHaveSaved) return refused('unavailable', IN_DOUBT);
    const cause = isUnavailable(error)
      ? 'We can’t save anything at the moment.'
      : 'Something went wrong on our side.';
    return refused('unavailable', `${cause} Please try again shortly.`);
  }
}
