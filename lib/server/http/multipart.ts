import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { FILE_LIMITS, MEGABYTE } from '@/lib/core/files/limits';

const { megabytes, megabytesAMessage } = FILE_LIMITS;

/** With room for the text, and for the parts' own headers. */
export const UPLOAD_BYTES = (megabytesAMessage + 1) * MEGABYTE;
export const UPLOAD_TOO_LARGE = refused(
  'too-large',
  `A file can have ${megabytes} MB, and a message ${megabytesAMessage} MB of files.`,
);

export const isMultipart = (type: string | null | undefined) => /^multipart\/form-data\b/i.test(type ?? '');

/** The parts named `file`, and the others as text. One with no value counts as absent. */
export async function parseMultipart(
  bytes: Buffer<ArrayBuffer>,
  type: string,
): Promise<Result<{ parts: Record<string, string>; files: File[] }>> {
  const form = await new Response(bytes, { headers: { 'content-type': type } })
    .formData()
    .catch(() => undefined);
  if (!form)
    return refused('invalid-request', 'The body is not whole multipart/form-data. Check its boundary.');
  const parts = new Map<string, string>();
  const files: File[] = [];
  for (const [name, value] of form) {
    const isFile = typeof value !== 'string';
    if (isFile ? value.name === '' && value.size === 0 : value === '') continue;
    if (isFile !== (name === 'file'))
      return refused(
        'invalid-request',
        'Send each file in a part named "file", with a filename, and the rest as plain parts.',
      );
    // A form's line breaks travel as CRLF.
    if (isFile) files.push(value);
    else parts.set(name, value.replaceAll('\r\n', '\n'));
  }
  return ok({ parts: Object.fromEntries(parts), files });
}
