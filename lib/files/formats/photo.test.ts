import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { MEGABYTE } from '@/lib/core/files/limits';
import { photo } from '@/lib/testing/sample-files';
import { draw, inspect } from './formats';

const kept = async (bytes) => unwrap(await inspect(bytes, 'UTC'));
const about = (...channels) => channels.map((value) => expect.closeTo(value, -1));

async function seen(bytes) {
  const { data, info } = await sharp(bytes, { ignoreIcc: true })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (pixel) => [...data.subarray(pixel * 3, pixel * 3 + 3)];
  return { size: [info.width, info.height], topLeft: at(0), topRight: at(info.width - 1) };
}

test.each([
  ['jpeg', 'image/jpeg'],
  ['png', 'image/png'],
  ['webp', 'image/webp'],
  ['avif', 'image/jpeg'],
])('a %s is turned the right way up, and keeps nothing but its pixels', async (format, type) => {
  const original = await photo({ format, orientation: 6, hasLocation: true, width: 400, height: 300 });
  expect(await sharp(original).metadata()).toMatchObject({ exif: expect.anything(), xmp: expect.anything() });
  const video = Buffer.from('\0\0\0\x18freeNaivasha in film');
  const file = await kept(Buffer.concat([original, video]));

  expect(file).toMatchObject({ type, pages: [''] });
  const { exif, xmp, iptc } = await sharp(file.bytes).metadata();
  expect([exif, xmp, iptc, Buffer.from(file.bytes).includes('Naivasha')]).toEqual([
    undefined,
    undefined,
    undefined,
    false,
  ]);
  const upright = { topLeft: about(0, 128, 128), topRight: about(0, 0, 0) };
  expect(await seen(file.bytes)).toEqual({ size: [300, 400], ...upright });
  expect(await seen(file.thumbnail)).toEqual({ size: [240, 320], ...upright });
});

test('a GIF is kept as a PNG', async () => {
  expect((await kept(await photo({ format: 'gif' }))).type).toBe('image/png');
});

test('an iPhone’s HEIC becomes an upright JPEG in its true colours', async () => {
  // Made for this test: #e02020 in Display P3 with a black corner, on its side, with a location.
  const file = await kept(readFileSync('lib/testing/red.heic'));
  expect(file.type).toBe('image/jpeg');
  expect((await sharp(file.bytes).metadata()).exif).toBeUndefined();
  expect(await seen(file.bytes)).toEqual({
    size: [48, 64],
    topLeft: about(224, 32, 32),
    topRight: about(0, 0, 0),
  });
});

test('a photo looks the same without its colour profile', async () => {
  const wide = await sharp(await photo({ colour: '#e02020' }))
    .withIccProfile('p3')
    .toBuffer();
  expect((await seen((await kept(wide)).bytes)).topRight).toEqual(about(224, 32, 32));
});

test('what is transparent is drawn on white, and nothing is drawn larger than a model takes', async () => {
  const clear = sharp({ create: { width: 3136, height: 400, channels: 4, background: '#0000' } });
  const file = await kept(await clear.png().toBuffer());
  const drawn = unwrap(await draw(file, 1));
  expect(await seen(drawn)).toMatchObject({ size: [1568, 200], topRight: about(255, 255, 255) });
});

test('a photo that would grow past the limit is made to fit', async () => {
  const noise = sharp(randomBytes(3000 * 3000 * 3), { raw: { width: 3000, height: 3000, channels: 3 } });
  const file = await kept(await noise.png({ colours: 256, effort: 1, dither: 0 }).toBuffer());
  expect(file.type).toBe('image/jpeg');
  expect(file.bytes.length).toBeLessThan(10 * MEGABYTE);
});

test('a phone’s 50 megapixels are kept as 16, and more are refused', async () => {
  const { bytes } = await kept(await photo({ width: 8160, height: 6144 }));
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 4609, height: 3470 });
  expect((await inspect(await photo({ width: 9000, height: 6000 }), 'UTC')).refusal).toEqual({
    code: 'too-large',
    message: expect.stringContaining('has 54 megapixels, and can have at most 50'),
  });
});

test.each(['jpeg', 'png', 'webp'])('a %s that is cut short is refused as damaged', async (format) => {
  const whole = await photo({ format });
  expect((await inspect(whole.subarray(0, whole.length * 0.7), 'UTC')).refusal.message).toContain(
    'is damaged',
  );
});
