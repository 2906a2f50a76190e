import { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { parseInput } from '@/lib/server/http/inputs';
import { parseMultipart, UPLOAD_BYTES, UPLOAD_TOO_LARGE } from '@/lib/server/http/multipart';

/** Room for the longest message with every character escaped. */
const BODY_LIMIT = 256 * 1024;
const DEPTH_LIMIT = 16;
const PAGE_LIMIT = 1000;

const TOO_LARGE = refused('too-large', `The body is over the limit of ${BODY_LIMIT / 1024} KB.`);

export async function readBody<Value>(request: Request, schema: z.ZodType<Value>): Promise<Result<Value>> {
  const json = await readJson(request);
  return json.ok ? parseInput(schema, json.value) : json;
}

export async function readJson(request: Request): Promise<Result<unknown>> {
  const bytes = await readBytes(request);
  return bytes.ok ? parseJson(bytes.value) : bytes;
}

export async function readBytes(
  request: Request,
  limit = BODY_LIMIT,
  tooLarge = TOO_LARGE,
): Promise<Result<Buffer<ArrayBuffer>>> {
  if (Number(request.headers.get('content-length')) > limit) return tooLarge;
  const chunks: Uint8Array[] = [];
  let size = 0;
  // What is over the limit is read and dropped: a caller that is cut off never sees the answer.
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size > limit ? tooLarge : ok(Buffer.concat(chunks));
}

export async function readMultipart(request: Request): ReturnType<typeof parseMultipart> {
  const bytes = await readBytes(request, UPLOAD_BYTES, UPLOAD_TOO_LARGE);
  return bytes.ok ? parseMultipart(bytes.value, request.headers.get('content-type') ?? '') : bytes;
}

/** A page's message with files. */
export async function readUpload<Parts>(
  request: Request,
  schema: z.ZodType<Parts>,
): Promise<Result<Parts & { files: File[]; signal: AbortSignal }>> {
  const sent = await readMultipart(request);
  if (!sent.ok) return sent;
  const parsed = parseInput(schema, sent.value.parts);
  return parsed.ok ? ok({ ...parsed.value, files: sent.value.files, signal: request.signal }) : parsed;
}

export function parseJson(bytes: Buffer): Result<unknown> {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (isDeeper(JSON.parse(text), DEPTH_LIMIT))
      return refused('too-large', `The body is nested over ${DEPTH_LIMIT} deep.`);
    return ok(JSON.parse(text, wellFormed));
  } catch {
    return refused('invalid-request', 'The body has to be JSON, in UTF-8.');
  }
}

const isDeeper = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1)));

/** Half a surrogate pair is not valid in any provider's JSON. An id keeps it, to be refused and not taken for another. */
const wellFormed = (key: string, value: unknown) =>
  typeof value === 'string' && key !== 'id' ? value.toWellFormed() : value;

export const wholeNumber = z
  .string()
  .regex(/^\d{1,15}$/, 'Expected a whole number')
  .transform(Number);
export const paging = z.object({
  limit: wholeNumber.pipe(z.number().min(1).max(PAGE_LIMIT)).default(PAGE_LIMIT),
});

/** A parameter with no value counts as absent. */
export function readQuery<Value>(request: Request, schema: z.ZodType<Value>): Result<Value> {
  const given = [...new URL(request.url).searchParams].filter(([, value]) => value !== '');
  return parseInput(schema, Object.fromEntries(given));
}
