import decode from 'heic-decode';
import sharp from 'sharp';

/** For iPhones' photos, whose header sharp can read, but not their pixels. `profile` says which colours those mean. */
export async function jpegOfHeic(bytes: Uint8Array, profile?: Buffer): Promise<Uint8Array> {
  const { data, width, height } = await decode({ buffer: bytes });
  const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
    .flatten({ background: 'white' })
    .jpeg({ quality: 98, optimiseCoding: false })
    .toBuffer();
  return profile ? withProfile(jpeg, profile) : jpeg;
}

/** sharp can convert to a profile, but can't be told that raw pixels are in one. So it goes in as an APP2 segment. */
function withProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const header = Buffer.from('\xff\xe2..ICC_PROFILE\0\x01\x01', 'latin1');
  const length = header.length - 2 + profile.length;
  if (length > 0xffff) return jpeg;
  header.writeUInt16BE(length, 2);
  return Buffer.concat([jpeg.subarray(0, 2), header, profile, jpeg.subarray(2)]);
}
