import { type UnzipFileInfo, unzipSync } from 'fflate';
import mammoth from 'mammoth';
import { ok, refused } from '@/lib/core/base/refusal';
import { blocksOfHtml } from './html';
import { LIMITS, megabytesOf } from './limits';
import type { Reading } from './outline';

/** Headings go down a level, to leave the first to the title. */
const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  ...[1, 2, 3, 4, 5].flatMap((level) =>
    [`p.Heading${level}`, `p[style-name='heading ${level}']`].map(
      (style) => `${style} => h${level + 1}:fresh`,
    ),
  ),
  "p[style-name^='toc'] => !",
];
/** How both a locked document and an old .doc begin. */
const COMPOUND_FILE = Buffer.from('d0cf11e0', 'hex');
const DAMAGED = 'is damaged, or is not a Word document. Open it in Word, and save it again as .docx.';

export async function readDocx(bytes: Uint8Array): Promise<Reading> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (buffer.subarray(0, 4).equals(COMPOUND_FILE))
    return refused(
      'invalid-request',
      buffer.includes('EncryptedPackage', 0, 'utf16le')
        ? 'is locked with a password. Save a copy without one.'
        : 'is in Word’s old .doc format. Save it as .docx.',
    );
  const entries = entriesOf(bytes);
  if (!entries) return refused('invalid-request', DAMAGED);
  const sizeOf = (pattern: RegExp) =>
    megabytesOf(
      entries.reduce((sum, { name, originalSize }) => sum + (pattern.test(name) ? originalSize : 0), 0),
    );
  for (const [size, most, what] of [
    [sizeOf(/./), LIMITS.unzippedMegabytes, 'when unzipped'],
    [sizeOf(/\.(xml|rels)$/i), LIMITS.markupMegabytes, 'of text and formatting'],
  ] as const)
    if (size > most)
      return refused(
        'too-large',
        `has ${size} MB ${what}, and can have at most ${most} MB. Split it into smaller files.`,
      );

  const html = await mammoth
    .convertToHtml(
      { buffer },
      {
        styleMap: STYLES,
        includeEmbeddedStyleMap: false,
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      },
    )
    .catch(() => undefined);
  if (!html) return refused('invalid-request', DAMAGED);
  // Footnotes come last, and would read as part of the last section.
  const blocks = blocksOfHtml(
    html.value.replace(/<ol><li id="(?:foot|end)note-/, '<p><strong>Notes</strong></p>$&'),
  );
  if (blocks.length === 0 && html.value.includes('<img'))
    return refused(
      'invalid-request',
      'has only pictures, and no text. Run a scan through text recognition (OCR) first.',
    );
  return ok({ blocks });
}

/** Lists the zip without unpacking any of it. */
function entriesOf(bytes: Uint8Array): UnzipFileInfo[] | undefined {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, {
      filter(entry) {
        entries.push(entry);
        return false;
      },
    });
    return entries;
  } catch {
    return undefined;
  }
}
