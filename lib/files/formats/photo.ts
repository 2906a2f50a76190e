import sharp, { type Sharp } from 'sharp';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { FILE_LIMITS, MEGABYTE } from '@/lib/core/files/limits';
import type { Inspected } from '@/lib/files/file-reader';
import { DAMAGED } from './refusals';

type Photo = Pick<Inspected, 'type' | 'bytes'>;

// The other cores are for answering travelers, and no picture is opened twice.
sharp.concurrency(1);
sharp.cache(false);

const QUALITY = 90;
/** A larger photo is scaled down to this, which is more than any screen shows. */
const KEPT_PIXELS = 16e6;

/** Some phones' JPEGs give warnings, and are whole. Unless asked to keep metadata, sharp converts to sRGB and writes none. */
const open = (bytes: Uint8Array) => sharp(bytes, { failOn: 'error', autoOrient: true });

export const jpegOf = (picture: Sharp, quality = 85) =>
  picture.flatten({ background: 'white' }).jpeg({ quality }).toBuffer();

const within = (side: number) =>
  ({ width: side, height: side, fit: 'inside', withoutEnlargement: true }) as const;

/** Writes the pixels afresh, the right way up, so that nothing else that the file held comes along. */
export async function cleanPhoto({ type, bytes }: Photo): Promise<Result<Photo>> {
  try {
    const { width, height, compression, icc } = await sharp(bytes, { limitInputPixels: false }).metadata();
    // A phone's "50 megapixels" are a little more.
    const megapixels = Math.round((width * height) / 1e6);
    if (megapixels > FILE_LIMITS.megapixels)
      return refused(
        'too-large',
        `has ${megapixels} megapixels, and can have at most ${FILE_LIMITS.megapixels}. Send a smaller copy.`,
      );
    const picture = open(
      compression === 'hevc' ? await (await import('./heic')).jpegOfHeic(bytes, icc) : bytes,
    );
    const scaled = (scale: number) =>
      picture.clone().resize(within(Math.floor(Math.max(width, height) * scale)));
    let scale = Math.min(1, Math.sqrt(KEPT_PIXELS / (width * height)));
    let photo = await rewritten(scaled(scale), type);
    for (; photo.bytes.length > FILE_LIMITS.megabytes * MEGABYTE; scale *= 0.7)
      photo = { type: 'image/jpeg', bytes: await jpegOf(scaled(scale)) };
    return ok(photo);
  } catch {
    return DAMAGED;
  }
}

/** In a format that every browser shows. Screenshots lose nothing. */
async function rewritten(picture: Sharp, type: string): Promise<Photo> {
  if (/png|gif/.test(type)) return { type: 'image/png', bytes: await picture.png().toBuffer() };
  if (type === 'image/webp')
    return { type, bytes: await picture.webp({ quality: QUALITY, effort: 2 }).toBuffer() };
  return { type: 'image/jpeg', bytes: await jpegOf(picture, QUALITY) };
}

export const drawPhoto = (bytes: Uint8Array, side: number): Promise<Result<Uint8Array>> =>
  jpegOf(open(bytes).resize(within(side))).then(ok, () => DAMAGED);
