import { createHash } from 'node:crypto';
import { createDeflate } from 'node:zlib';
import { createTransport } from 'nodemailer';
import { PDFDocument, PDFHexString, PDFName, StandardFonts } from 'pdf-lib';
import sharp from 'sharp';
import { unwrap } from '@/lib/core/base/refusal';
import { createFileReader } from '@/lib/files/create-file-reader';

const A4: [number, number] = [595, 842];
const SIZE = 10;
const MARGIN = 40;

/** A PDF with these pages of lines. Tabs make columns, which are drawn one after another, as on many tickets. */
export async function pdfOf(pages: string[]): Promise<Buffer> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const widthOf = (text = '') => font.widthOfTextAtSize(text, SIZE) + 2.5 * SIZE;
  for (const text of pages) {
    const rows = text.split('\n').map((line) => line.split('\t'));
    const page = pdf.addPage(A4);
    const top = Math.max(A4[1], rows.length * SIZE * 1.5 + 2 * MARGIN);
    page.setHeight(top);
    for (let column = 0, x = MARGIN; rows.some((cells) => column < cells.length); column++) {
      for (const [index, cells] of rows.entries()) {
        page.drawText(cells[column] ?? '', { x, y: top - MARGIN - index * SIZE * 1.5, size: SIZE, font });
        if (cells[column]) page.setWidth(Math.max(page.getWidth(), x + widthOf(cells[column])));
      }
      x += Math.max(0, ...rows.map((cells) => (column + 1 < cells.length ? widthOf(cells[column]) : 0)));
    }
  }
  return Buffer.from(await pdf.save());
}

/** A PDF that is only a picture of this text. */
export async function scanOf(text: string): Promise<Buffer> {
  const reader = createFileReader();
  const picture = await reader.draw({ type: 'application/pdf', bytes: await pdfOf([text]) }, 1);
  await reader.close();
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const image = await pdf.embedJpg(new Uint8Array(unwrap(picture)));
  pdf.addPage(A4).drawImage(image, image.scaleToFit(...A4));
  return Buffer.from(await pdf.save());
}

/** What the PDF standard pads a password with. */
const PADDING = Buffer.from('28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a', 'hex');

/** OpenSSL no longer has it. */
function rc4(key: Buffer, bytes: Uint8Array): Buffer {
  const state = Buffer.from(Array.from({ length: 256 }, (_, index) => index));
  const at = (index: number) => state.readUInt8(index % 256);
  const swap = (i: number, j: number) => ([state[i % 256], state[j % 256]] = [at(j), at(i)]);
  let j = 0;
  for (let i = 0; i < 256; i++) {
    j += at(i) + key.readUInt8(i % key.length);
    swap(i, j);
  }
  j = 0;
  return Buffer.from(
    bytes.map((byte, index) => {
      j += at(index + 1);
      const [a, b] = swap(index + 1, j);
      return byte ^ at(a + b);
    }),
  );
}

/** An encrypted PDF. With an empty password it has only an owner's, and anyone can open it. */
export async function lockedPdf({ text = 'Flight KQ101', password = 'secret' } = {}): Promise<Buffer> {
  const md5 = (...parts: Uint8Array[]) => createHash('md5').update(Buffer.concat(parts)).digest();
  const padded = (word: string) => Buffer.concat([Buffer.from(word), PADDING], 32);
  const hex = (bytes: Buffer) => PDFHexString.of(bytes.toString('hex'));
  const id = md5(Buffer.from(text));
  const owner = rc4(md5(padded('owner')).subarray(0, 5), padded(password));
  const key = md5(padded(password), owner, Buffer.from('fcffffff', 'hex'), id).subarray(0, 5);

  const pdf = await PDFDocument.load(await pdfOf([text]), { updateMetadata: false });
  for (const [{ objectNumber }, object] of pdf.context.enumerateIndirectObjects())
    if ('contents' in object && object.contents instanceof Uint8Array) {
      const own = md5(key, Buffer.of(objectNumber, 0, 0, 0, 0)).subarray(0, 10);
      Object.assign(object, { contents: rc4(own, object.contents) });
    }
  const lock = { Filter: 'Standard', V: 1, R: 2, P: -4, O: hex(owner), U: hex(rc4(key, PADDING)) };
  pdf.context.trailerInfo.Encrypt = pdf.context.register(pdf.context.obj(lock));
  pdf.context.trailerInfo.ID = pdf.context.obj([hex(id), hex(id)]);
  return Buffer.from(await pdf.save({ useObjectStreams: false }));
}

/** A small PDF whose one page unpacks to this many megabytes of spaces. */
export async function swellingPdf(megabytes: number): Promise<Buffer> {
  const spaces = Buffer.alloc(1024 * 1024, ' ');
  const deflate = createDeflate({ level: 1 });
  for (let count = 0; count < megabytes; count++) deflate.write(spaces);
  const packed = Buffer.concat(await deflate.end().toArray());
  const pdf = await PDFDocument.create();
  const contents = pdf.context.register(pdf.context.stream(packed, { Filter: 'FlateDecode' }));
  pdf.addPage(A4).node.set(PDFName.of('Contents'), contents);
  return Buffer.from(await pdf.save());
}

interface PhotoOptions {
  colour?: string;
  /** As in EXIF, where 6 is a phone held upright. `width` and `height` are before it is applied. */
  orientation?: number;
  hasLocation?: boolean;
  width?: number;
  height?: number;
  format?: 'jpeg' | 'png' | 'webp' | 'gif' | 'avif' | 'tiff';
}

/** A picture in one colour, with a black square in the corner that is stored first. */
export function photo(options: PhotoOptions = {}): Promise<Buffer> {
  const { colour = 'teal', orientation, hasLocation, width = 800, height = 600, format = 'jpeg' } = options;
  const side = Math.ceil(Math.min(width, height) / 4);
  const corner = { create: { width: side, height: side, channels: 3, background: 'black' } } as const;
  const picture = sharp({ create: { width, height, channels: 3, background: colour } });
  picture.composite([{ input: corner, gravity: 'northwest' }]);
  if (orientation) picture.withMetadata({ orientation });
  if (hasLocation)
    picture
      .withExifMerge({
        IFD3: {
          GPSLatitudeRef: 'S',
          GPSLatitude: '0/1 43/1 0/1',
          GPSLongitudeRef: 'E',
          GPSLongitude: '36/1 26/1 0/1',
        },
      })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/"><City>Naivasha</City></x:xmpmeta>');
  return picture.toFormat(format).toBuffer();
}

interface SampleEvent {
  title: string;
  /** `2027-03-04T21:25Z`, the same with no `Z` for a time in `timeZone` or a floating one, or a date. */
  start: string;
  end?: string;
  timeZone?: string;
  location?: string;
  description?: string;
  isCancelled?: boolean;
}

export function calendarOf(events: SampleEvent[]): Buffer {
  const text = (name: string, value?: string) =>
    value && `${name}:${value.replace(/[\\;,]/g, '\\$&').replaceAll('\n', '\\n')}`;
  function time(name: string, value?: string, zone?: string) {
    const digits = value?.replace(/T\d\d:\d\d(?!:)/, '$&:00').replace(/[-:]/g, '');
    return (
      digits && `${name}${digits.includes('T') ? (zone ? `;TZID=${zone}` : '') : ';VALUE=DATE'}:${digits}`
    );
  }
  const lines = events.flatMap((event, index) => [
    'BEGIN:VEVENT',
    `UID:${index}@example.com`,
    'DTSTAMP:20270101T000000Z',
    text('SUMMARY', event.title),
    time('DTSTART', event.start, event.timeZone),
    time('DTEND', event.end, event.timeZone),
    text('LOCATION', event.location),
    text('DESCRIPTION', event.description),
    event.isCancelled && 'STATUS:CANCELLED',
    'END:VEVENT',
  ]);
  const all = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Throughline//Sample//EN',
    ...lines,
    'END:VCALENDAR',
  ];
  return Buffer.from(`${all.filter(Boolean).join('\r\n')}\r\n`);
}

interface SampleEmail {
  subject?: string;
  from?: string;
  text?: string;
  html?: string;
  attachments?: { filename: string; content: Buffer }[];
}

export async function emailOf(email: SampleEmail): Promise<Buffer> {
  const { message } = await createTransport({
    streamTransport: true,
    buffer: true,
    newline: 'windows',
  }).sendMail({
    subject: 'Your booking',
    from: 'Example Air <tickets@example.com>',
    to: 'traveler@example.com',
    ...email,
  });
  // `buffer` asks for one, and not a stream.
  return message as Buffer;
}
