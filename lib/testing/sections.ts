import { unwrap } from '@/lib/core/base/refusal';
import { readDocument } from '@/lib/guide/reading/read-document';

type Content = string | Uint8Array;

export const pageOf = async (name: string, content: Content) =>
  unwrap(await readDocument(name, Buffer.from(content)));

/** The heading and text of each section of a file. */
export const sectionsOf = async (name: string, content: Content) =>
  (await pageOf(name, content)).passages.map(({ heading, text }) => [heading, text]);

export async function refusalOf(name: string, content: Content): Promise<string | undefined> {
  const page = await readDocument(name, Buffer.from(content));
  return page.ok ? undefined : page.refusal.message;
}
