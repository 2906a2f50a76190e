import { ok, type Refusal, type Result, refused } from '@/lib/core/base/refusal';
import type { Passage } from '@/lib/store/store';
import { admit } from './formats';
import { LIMITS, megabytesOf, TOO_MANY_SECTIONS } from './limits';
import { slugOf, titleOf } from './names';
import { cutIntoSections } from './sections';

export interface GuidePage {
  slug: string;
  title: string;
  /** The name of the file that it was read from. In `guide/`, that is relative to the folder. */
  file: string;
  passages: Passage[];
}

export const textBytesOf = (sections: readonly { text: string }[]) =>
  sections.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);

/** Reads a file of the guide, or an upload, by its name's extension. A refusal names the file and the cause. */
export async function readDocument(name: string, bytes: Uint8Array): Promise<Result<GuidePage>> {
  const named = ({ refusal }: { refusal: Refusal }) => refused(refusal.code, `${name} ${refusal.message}`);
  const format = admit(name, bytes.length);
  if (!format.ok) return format;
  const outline = await format.value.read(bytes).catch((error: unknown) => {
    // Parsers recurse, so what is nested thousands deep overflows the stack.
    if (error instanceof RangeError) return refused('invalid-request', 'is nested too deeply to be read.');
    throw error;
  });
  if (!outline.ok) return named(outline);

  const { title, sections } = cutIntoSections(outline.value, titleOf(name));
  if (sections.length === 0) {
    const cause = outline.value.blocks.length > 0 ? 'has no text under its headings' : 'has no text';
    return refused('invalid-request', `${name} ${cause}.`);
  }
  if (sections.length > LIMITS.sections) return named(TOO_MANY_SECTIONS);
  const size = textBytesOf(sections);
  if (size > LIMITS.guideMegabytes * 1e6)
    return refused(
      'too-large',
      `${name} has ${megabytesOf(size)} MB of text, and a guide can have at most ${LIMITS.guideMegabytes} MB.`,
    );
  const slug = slugOf(name);
  return ok({ slug, title, file: name, passages: sections.map((section) => ({ slug, title, ...section })) });
}
