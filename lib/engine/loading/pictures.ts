import { existsSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Problem, Sources } from './sources';

const TYPES: Record<string, string | undefined> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
};

export interface Picture {
  path: string;
  type: string;
}

/** The images beside a definition, by name. A name from a browser is looked up here, and never made into a path. */
export function picturesIn(folder: string): Map<string, Picture> {
  const parent = join(/* turbopackIgnore: true */ folder, 'pictures');
  const entries = existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : [];
  return new Map(
    entries.flatMap((entry) => {
      const type = TYPES[extname(entry.name)];
      // A link could lead anywhere on the disk.
      return type && entry.isFile() ? [[entry.name, { path: join(parent, entry.name), type }] as const] : [];
    }),
  );
}

/** Only warnings, as an option can be offered without its picture. */
export function missingPictures(
  { fields }: Workflow,
  pictures: ReadonlyMap<string, Picture>,
  sources: Sources,
): Problem[] {
  const options = [...fields.values()].flatMap((field) => [
    ...(field.catalogueFor?.({}).options.values() ?? []),
  ]);
  return options.flatMap(({ label, picture }) =>
    picture && !pictures.has(picture)
      ? {
          ...sources.mentionOf(picture),
          message: `The picture of “${label}” is missing: there is no file pictures/${picture}.`,
          isWarning: true,
        }
      : [],
  );
}

/** An error, as every page would show a broken image. */
export function missingLogo(
  { brand }: Workflow,
  pictures: ReadonlyMap<string, Picture>,
  sources: Sources,
): Problem | undefined {
  if (!brand?.logo || pictures.has(brand.logo)) return undefined;
  return sources.locate({
    path: ['brand', 'logo'],
    message: `brand.logo: there is no "${brand.logo}" in pictures/. Give the bare name of a file there that ends in one of ${Object.keys(TYPES).join(', ')}.`,
  });
}
