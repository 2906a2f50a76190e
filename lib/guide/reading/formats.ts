import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { LIMITS, megabytesOf } from './limits';
import type { Reading } from './outline';

export interface Format {
  extensions: string[];
  megabytes: number;
  isText: boolean;
  read(bytes: Uint8Array): Promise<Reading>;
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    // UTF-16 with no byte order mark passes for UTF-8 with a NUL after each letter.
    return bytes.includes(0) ? undefined : new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

const textFormat = (
  extensions: string[],
  read: (text: string) => Promise<Reading>,
  megabytes = LIMITS.textMegabytes,
): Format => ({
  extensions,
  megabytes,
  isText: true,
  async read(bytes) {
    const text = decode(bytes);
    if (text === undefined)
      return refused('invalid-request', 'is not UTF-8 text. Save it again with the encoding UTF-8.');
    return read(text.replace(/\r+\n|\r/g, '\n'));
  },
});

const documentFormat = (extension: string, read: Format['read']): Format => ({
  extensions: [extension],
  megabytes: LIMITS.documentMegabytes,
  isText: false,
  read,
});

/** Each reader is imported when it is first needed, so a guide in Markdown pays for no other. */
const FORMATS = [
  textFormat(['.md', '.markdown'], async (text) => (await import('./markdown')).readMarkdown(text)),
  documentFormat('.pdf', async (bytes) => (await import('./pdf/pdf')).readPdf(bytes)),
  documentFormat('.docx', async (bytes) => (await import('./docx')).readDocx(bytes)),
  textFormat(
    ['.html', '.htm'],
    async (text) => (await import('./html')).readHtml(text),
    LIMITS.markupMegabytes,
  ),
  textFormat(['.txt'], async (text) => (await import('./text')).readText(text)),
  textFormat(['.csv', '.tsv'], async (text) => (await import('./csv')).readCsv(text)),
];

/** As a file input's `accept` lists them. */
export const EXTENSIONS = FORMATS.flatMap(({ extensions }) => extensions);

export const extensionOf = (name: string) => /\.[^./\\]+$/.exec(name)?.[0].toLowerCase() ?? '';

export const formatOf = (name: string) =>
  FORMATS.find(({ extensions }) => extensions.includes(extensionOf(name)));

function adviceFor(extension: string): string {
  if (/^\.(doc|odt|rtf|pages)$/.test(extension)) return 'Save it as .docx or PDF.';
  if (/^\.(xlsx?|ods|numbers)$/.test(extension)) return 'Save it as CSV, with questions and answers.';
  return 'It reads Markdown (.md), PDF, Word (.docx), HTML, plain text (.txt) and CSV.';
}

/** All that can be told from a file's name and size, so that it is refused before it is read. */
export function admit(name: string, size: number): Result<Format> {
  const format = formatOf(name);
  if (!format)
    return refused(
      'invalid-request',
      `${name} is not a kind of file that the guide reads. ${adviceFor(extensionOf(name))}`,
    );
  if (size === 0) return refused('invalid-request', `${name} is empty.`);
  if (size > format.megabytes * 1e6)
    return refused(
      'too-large',
      `${name} is ${megabytesOf(size)} MB, and a ${extensionOf(name)} file can be at most ${format.megabytes} MB.`,
    );
  return ok(format);
}
