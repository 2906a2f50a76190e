import type { z } from 'zod';
import type { Result } from '@/lib/core/base/refusal';
import { sizeOf } from '@/lib/core/files/limits';
import { ADDRESS_HEADER } from '@/lib/server/front-door';
import { outcome } from '@/lib/server/http/responses';
import type { Call } from '@/lib/server/http/route';
import { limited } from '@/lib/server/sessions/session';
import { readUpload } from './requests';

/** A traveler's message with files. It counts as a message before it is read, and its bytes before they are opened. */
export async function takeUpload<Parts>(
  { request, limits }: Call,
  browser: string,
  schema: z.ZodType<Parts>,
  send: (message: Parts & { files: File[]; signal: AbortSignal }) => Promise<Result<unknown>>,
): Promise<Response> {
  const address = request.headers.get(ADDRESS_HEADER) ?? '';
  const result = await limited('messages', browser, async () => {
    const message = await readUpload(request, schema);
    if (!message.ok) return message;
    const refusal = await limits.take(
      'files',
      { browser, address },
      Math.ceil(sizeOf(message.value.files) / 1024),
    );
    return refusal ? { ok: false, refusal } : send(message.value);
  });
  return outcome(result);
}
