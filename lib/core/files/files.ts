import { isObject, type Json } from '@/lib/core/base/json';
import { listOf } from '@/lib/core/base/prose';
import type { Takes } from '@/lib/core/definition/field-kind';
import type { Field } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';
import { type AttachedFile, type FileOnRecord, isAttachedFile } from './events';
import { MEGABYTE } from './limits';

/** The types that a kept file can have, each with the word for it. */
export const FILE_TYPES: Record<string, string> = {
  'application/pdf': 'PDF',
  'image/jpeg': 'JPEG',
  'image/png': 'PNG',
  'image/webp': 'WebP',
  'text/calendar': 'calendar file',
  'message/rfc822': 'saved email',
};

export const isPhoto = ({ type }: { type: string }) => type.startsWith('image/');

/** It has a thumbnail, and its pages can be drawn. */
export const hasPicture = (file: { type: string }) => isPhoto(file) || file.type === 'application/pdf';

export const asAnswer = ({ id, name, type, size }: AttachedFile): AttachedFile => ({ id, name, type, size });

export const fileById = ({ files }: State, id: string | undefined): FileOnRecord | undefined =>
  files?.find((file) => file.id === id);

/** The files in an answer, wherever they stand in it. */
export function filesIn(value: Json | undefined): AttachedFile[] {
  if (isAttachedFile(value)) return [value];
  return (Array.isArray(value) ? value : isObject(value) ? Object.values(value) : []).flatMap(filesIn);
}

export function showSize(bytes: number): string {
  // Sizes in a schema are as often written in thousands as in 1,024s.
  const megabytes = bytes % 100_000 === 0 ? bytes / 1e6 : bytes / MEGABYTE;
  return megabytes < 1 ? `${Math.ceil(bytes / 1024)} kB` : `${Number(megabytes.toFixed(1))} MB`;
}

/** "a JPEG or PNG of up to 5 MB". */
export function describeTakes({ types, bytes }: Takes): string {
  const kinds = listOf(types?.flatMap((type) => FILE_TYPES[type] ?? []) ?? [], 'or') || 'file';
  return `a ${kinds}${bytes ? ` of up to ${showSize(bytes)}` : ''}`;
}

/** A sensitive value is typed in its own box, so that no card has to show it. */
export const mayComeFromFile = ({ isReadOnly, sensitive, takes, isAside }: Field) =>
  !isReadOnly && !sensitive && !takes && !isAside;

export const isAnswer = ({ answers, facts }: State, file: AttachedFile) =>
  [...Object.values(answers), ...facts].some(({ value }) => filesIn(value).some(({ id }) => id === file.id));

/** The first pages, up to a number of characters in all. A first page that is longer is cut. */
export function firstPages(
  pages: readonly string[],
  characters: number,
): { pages: string[]; pagesRead?: number } {
  let sum = 0;
  const over = pages.findIndex(({ length }) => {
    sum += length;
    return sum > characters;
  });
  if (over === -1) return { pages: [...pages] };
  const first = pages.slice(0, Math.max(over, 1)).map((page) => page.slice(0, characters));
  return { pages: first, pagesRead: over };
}
