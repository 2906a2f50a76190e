import { failure, json } from '@/lib/server/http/responses';
import { logError } from '@/lib/server/log';
import { getRuntime } from '@/lib/server/runtime';

export async function GET(): Promise<Response> {
  try {
    const { conversations, isStuck } = await getRuntime();
    await conversations.store.log.tail();
    if (isStuck())
      return failure(503, 'unavailable', 'Retries and recovery have stopped. The log has the reason.');
    return json({ status: 'ok' });
  } catch (error) {
    logError(error);
    return failure(503, 'unavailable', 'The database is not answering.');
  }
}
