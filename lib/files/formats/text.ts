import { isUtf8 } from 'node:buffer';

export const MOST_CHARACTERS = 500_000;
export const CUT_SHORT = '[The rest is too long to read.]';

/** What Windows saves as "Unicode" or "ANSI" is read too. */
export function decodeText(bytes: Uint8Array): string {
  const mark = { fffe: 'utf-16le', feff: 'utf-16be' }[Buffer.from(bytes.subarray(0, 2)).toString('hex')];
  return new TextDecoder(mark ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252')).decode(bytes);
}

/** Text that a database and a provider's JSON can hold, with single spaces, tabs and blank lines. */
export function tidy(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\u00ad\u200b\ufeff]/gu, '')
    .replace(/[^\S\n]+/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
    .replace(/^[ \t]|[ \t]$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Every page is kept. One whose text is cut says so, and doesn't pass for a scan. */
export function withinLength(pages: string[]): string[] {
  let room = MOST_CHARACTERS;
  return pages.map((page) => {
    const kept = page.slice(0, room);
    room -= kept.length;
    // Half a line could give half a value.
    return kept === page ? page : kept.slice(0, kept.lastIndexOf('\n') + 1) + CUT_SHORT;
  });
}
