import { type FileTypeResult, fileTypeFromBuffer } from 'file-type';
import { ok, type Result } from '@/lib/core/base/refusal';
import { notTaken } from './refusals';
import { decodeText } from './text';

export const PDF = 'application/pdf';
export const CALENDAR = 'text/calendar';
export const EMAIL = 'message/rfc822';

/** An animated PNG is a PNG whose first frame is used. */
const PHOTO = /^image\/(jpeg|a?png|webp|gif|avif|hei[cf])$/;
export const isPhoto = (type: string) => PHOTO.test(type);

/** Kinds of text that file-type doesn't tell, or not after a blank line. An email is only likely until it is parsed. */
const OPENINGS: [RegExp, Result<string>][] = [
  [/^%PDF-/, ok(PDF)],
  [/^BEGIN:VCALENDAR/i, ok(CALENDAR)],
  [/^(From \S+ .*\r?\n)?[\w-]+:/, ok(EMAIL)],
  [/^<(?![\s\S]*<html)(?=[\s\S]*<svg[\s>])/i, notTaken('an SVG drawing')],
  [/^<(?=[\s\S]*\b(html|head|body|script|div|table|p)[\s>])/i, notTaken('a web page')],
];

const NAMES: [RegExp, string][] = [
  [/^(docx|docm|dotx|odt|rtf)$/, 'a Word document'],
  [/^(xlsx|xlsm|ods)$/, 'a spreadsheet'],
  [/^(pptx|pptm|ppsx|odp)$/, 'a presentation'],
  [/^cfb$/, 'an Outlook message (.msg) or an older Office document'],
  [/^zip$/, 'a ZIP archive'],
  [/^(rar|7z|gz|tar|tar\.gz|bz2|xz)$/, 'an archive'],
  [/^(exe|elf|macho|apk|jar|class|wasm)$/, 'a program'],
  [/^vcf$/, 'a contact card'],
];

function nameOf({ ext, mime }: FileTypeResult): string {
  if (mime.startsWith('video/')) return 'a video';
  if (mime.startsWith('audio/')) return 'a sound recording';
  return NAMES.find(([pattern]) => pattern.test(ext))?.[1] ?? `a .${ext} file`;
}

/** The media type of a file that may be taken, judged by its content alone. */
export async function identify(bytes: Uint8Array): Promise<Result<string>> {
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (found && (found.mime === PDF || isPhoto(found.mime))) return ok(found.mime);
  const opening = decodeText(bytes.subarray(0, 4096)).trimStart();
  const known = OPENINGS.find(([pattern]) => pattern.test(opening));
  if (known && found?.ext !== 'vcf') return known[1];
  const isText = !/[^\P{Cc}\s]/u.test(opening);
  // A sentence can begin with the two letters that mark a bitmap or a program.
  if (found && (!isText || /^(rtf|vcf|xml)$/.test(found.ext))) return notTaken(nameOf(found));
  return notTaken(isText ? 'plain text' : undefined);
}
