import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { Inspected } from '@/lib/files/file-reader';
import { CALENDAR, identify, isPhoto, PDF } from './identify';
import { withinLength } from './text';

// Each format's libraries are loaded when a file first needs them, so that a refusal waits for none.

/** The longer side, in pixels. Providers scale down what is larger than a drawing. */
const SIDES = { thumbnail: 320, drawing: 1568 };

export async function inspect(bytes: Uint8Array, timeZone: string): Promise<Result<Inspected>> {
  const type = await identify(bytes);
  if (!type.ok) return type;
  const file = { type: type.value, bytes };
  if (isPhoto(file.type)) {
    const photo = await (await import('./photo')).cleanPhoto(file);
    return photo.ok ? withThumbnail({ ...photo.value, pages: [''] }) : photo;
  }
  const pages = await pagesOf(file, timeZone);
  if (!pages.ok) return pages;
  const read = { ...file, pages: withinLength(pages.value) };
  return file.type === PDF ? withThumbnail(read) : ok(read);
}

type File = Pick<Inspected, 'type' | 'bytes'>;

async function pagesOf({ type, bytes }: File, timeZone: string): Promise<Result<string[]>> {
  if (type === PDF) return (await import('./pdf/read-pdf')).readPdf(bytes);
  if (type === CALENDAR) return (await import('./calendar')).readCalendar(bytes, timeZone);
  return (await import('./email')).readEmail(bytes, async (attached) => {
    const type = await identify(attached);
    return type.ok && !isPhoto(type.value)
      ? pagesOf({ type: type.value, bytes: attached }, timeZone)
      : ok([]);
  });
}

async function withThumbnail(file: Inspected): Promise<Result<Inspected>> {
  const thumbnail = await draw(file, 1, SIDES.thumbnail);
  return thumbnail.ok ? ok({ ...file, thumbnail: thumbnail.value }) : thumbnail;
}

export async function draw(
  { type, bytes }: File,
  page: number,
  side = SIDES.drawing,
): Promise<Result<Uint8Array>> {
  if (type === PDF) return (await import('./pdf/draw-page')).drawPage(bytes, page, side);
  if (!isPhoto(type)) return refused('invalid-request', 'is not a photo or a PDF, so it can’t be shown.');
  if (page !== 1) return refused('invalid-request', `has no page ${page}.`);
  return (await import('./photo')).drawPhoto(bytes, side);
}
