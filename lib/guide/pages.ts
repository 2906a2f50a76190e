import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { type Result, refused } from '@/lib/core/base/refusal';
import { type GuideFile, guideFiles } from './files';
import { admit, extensionOf } from './reading/formats';
import { LIMITS, megabytesOf } from './reading/limits';
import { isOwnSlug, slugOf } from './reading/names';
import { type GuidePage, readDocument, textBytesOf } from './reading/read-document';

export type { GuidePage };

/** Why a file is not in the guide. The message names it. */
export interface GuideProblem {
  file: string;
  message: string;
}

type Readings = Map<string, Result<GuidePage>>;

/** Each folder's last readings, by name and content, so that saving one file doesn't parse every PDF again. */
const lastReadings = new Map<string, Readings>();

function raise({ message }: GuideProblem): never {
  throw new Error(message);
}

/** Reads a folder of pages. A file that can't be read is left out and given to `onProblem`, which by default throws. */
export async function readGuide(
  folder: string,
  onProblem: (problem: GuideProblem) => void = raise,
): Promise<GuidePage[]> {
  const files = guideFiles(folder);
  // The pages that keep their names as slugs come first, so that no other file takes their slugs or their room.
  const [own, others] = [
    files.filter(({ name }) => isOwnSlug(name)),
    files.filter(({ name }) => !isOwnSlug(name)),
  ];
  const ownBytes = own.reduce((sum, { stats }) => sum + (stats?.size ?? 0), 0);
  const most = LIMITS.guideMegabytes;
  if (ownBytes > most * 1e6)
    throw new Error(`The guide's pages come to ${megabytesOf(ownBytes)} MB, and can be at most ${most} MB.`);

  const readings: Readings = new Map();
  const pages = new Map<GuideFile, GuidePage>();
  const slugs = new Set<string>();
  let room = most * 1e6;
  for (const file of [...own, ...others]) {
    const page = await readOnce(file, readings, lastReadings.get(folder));
    const size = page.ok ? textBytesOf(page.value.passages) : 0;
    if (page.ok && size <= room) {
      room -= size;
      const slug = freeSlug(file.name, slugs);
      slugs.add(slug);
      pages.set(file, {
        ...page.value,
        slug,
        passages: page.value.passages.map((each) => ({ ...each, slug })),
      });
    } else {
      const tooMuch = `${file.name} would take the guide’s text past its limit of ${most} MB.`;
      onProblem({ file: file.name, message: page.ok ? tooMuch : page.refusal.message });
    }
  }
  lastReadings.set(folder, readings);
  return files.flatMap((file) => pages.get(file) ?? []);
}

async function readOnce(
  { name, path, stats }: GuideFile,
  readings: Readings,
  last?: Readings,
): Promise<Result<GuidePage>> {
  const unopened = refused(
    'unavailable',
    `${name} can’t be opened. Check its permissions, or where it links to.`,
  );
  if (!stats?.isFile()) return unopened;
  const format = admit(name, stats.size);
  if (!format.ok) return format;
  const bytes = await readFile(path).catch(() => undefined);
  if (!bytes) return unopened;
  const key = `${name} ${createHash('sha256').update(bytes).digest('hex')}`;
  const page = last?.get(key) ?? (await readDocument(name, bytes));
  readings.set(key, page);
  return page;
}

/** Beside faq.md, faq.pdf is "faq-pdf". */
function freeSlug(name: string, taken: ReadonlySet<string>): string {
  const plain = slugOf(name);
  const withKind = `${plain}-${extensionOf(name).slice(1)}`;
  let slug = taken.has(plain) ? withKind : plain;
  for (let count = 2; taken.has(slug); count++) slug = `${withKind}-${count}`;
  return slug;
}
