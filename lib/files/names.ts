import { parse } from 'node:path/win32';
import { clip } from '@/lib/core/base/prose';

const LONGEST = 100;

/** The usual one first. */
const EXTENSIONS: Record<string, string[]> = {
  'application/pdf': ['.pdf'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/png': ['.png'],
  'image/webp': ['.webp'],
  'text/calendar': ['.ics'],
  'message/rfc822': ['.eml'],
};

/** One line, without its folders, or the marks that would have "exe.pdf" read backwards. */
export function plainName(given: string): string {
  const text = given
    .toWellFormed()
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  const { name, ext } = parse(text.trim());
  return `${clip(name, LONGEST) || 'file'}${ext.slice(0, 10)}`;
}

/** A download opens by its extension, so that has to say what the content is. */
export function nameFor(type: string, given: string): string {
  const { name, ext, base } = parse(given);
  const extensions = EXTENSIONS[type] ?? [];
  if (extensions.includes(ext.toLowerCase())) return given;
  return `${/^\.[a-z]{2,5}$/i.test(ext) ? name : base}${extensions[0] ?? ''}`;
}
