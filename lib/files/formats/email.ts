import PostalMime, { type Email } from 'postal-mime';
import { ok, type Result } from '@/lib/core/base/refusal';
import { FILE_LIMITS } from '@/lib/core/files/limits';
import { textOfHtml } from './html-text';
import { DAMAGED, notTaken, tooManyPages } from './refusals';
import { decodeText, tidy } from './text';

/** The message is the first page, and then come the pages that `readAttached` finds in each attachment. */
export async function readEmail(
  bytes: Uint8Array,
  readAttached: (bytes: Uint8Array) => Promise<Result<string[]>>,
): Promise<Result<string[]>> {
  const source = sourceOf(bytes);
  const email = await PostalMime.parse(source, { forceRfc822Attachments: true }).catch(() => undefined);
  if (!email) return DAMAGED;
  if (!email.from?.address?.includes('@')) return notTaken(email.html ? 'a web page' : 'plain text');
  if (isCutShort(source, email)) return DAMAGED;

  const attached: string[] = [];
  const unread: string[] = [];
  const seen = new Set<string>();
  for (const { content, filename } of email.attachments) {
    const pages = await readAttached(
      typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content),
    );
    if (!pages.ok)
      unread.push(`Not read: ${filename ?? 'an attachment'} ${pages.refusal.message.replace(/\. .*/, '.')}`);
    // An invitation often carries its event twice.
    else if (!seen.has(pages.value.join())) {
      seen.add(pages.value.join());
      attached.push(...pages.value);
    }
  }
  if (attached.length >= FILE_LIMITS.pages) return tooManyPages(attached.length + 1);
  const { name, address } = email.from;
  const heading = `Subject: ${email.subject ?? ''}\nFrom: ${name ? `${name} <${address}>` : address}`;
  return ok([tidy([heading, bodyOf(email), unread.join('\n')].join('\n\n')), ...attached]);
}

/** Each part names its own encoding, unless an editor has saved the whole with a byte order mark. */
function sourceOf(bytes: Uint8Array): Buffer {
  const isMarked = [0xef, 0xfe, 0xff].includes(bytes[0] ?? 0);
  const source = Buffer.from(isMarked ? decodeText(bytes) : bytes);
  return source.subarray(source.findIndex((byte) => byte > 0x20));
}

function isCutShort(source: Buffer, { headers }: Email): boolean {
  const type = headers.find(({ key }) => key === 'content-type')?.value ?? '';
  const [, quoted, boundary = quoted] = /^multipart\/.*\bboundary=(?:"([^"]+)"|([^\s;]+))/is.exec(type) ?? [];
  return boundary !== undefined && !source.includes(`--${boundary}--`);
}

/** The plain version, unless it is little more than a line that says to read the other. */
function bodyOf({ text = '', html }: Email): string {
  const plain = tidy(text);
  const formatted = html ? tidy(textOfHtml(html)) : '';
  return formatted.length > 2 * plain.length ? formatted : plain;
}
