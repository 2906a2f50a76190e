import { readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import ipaddr from 'ipaddr.js';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { Attempt } from '@/lib/engine/loading/load';
import { scenarioFilesIn } from '@/lib/engine/loading/places';
import { guideFiles } from '@/lib/guide/files';
import { formatOf } from '@/lib/guide/reading/formats';
import type { Launch } from '@/lib/server/launch';
import { digestOf } from '@/lib/store/identifiers';

export interface SourceFile {
  /** Relative to the workflow's folder. */
  name: string;
  text: string;
  digest: string;
}

export const nameOf = (folder: string, file: string) => relative(folder, file).replaceAll('\\', '/');

/** The only files that the studio shows or writes. A name from a browser is looked up here, and never made into a path. */
export function sourcePaths({ folder, imported }: Attempt): Map<string, string> {
  const pages = guideFiles(join(folder, 'guide')).filter(
    ({ name, stats }) => stats?.isFile() && formatOf(name)?.isText,
  );
  const files = [...imported, ...pages.map(({ path }) => path), ...scenarioFilesIn(folder)];
  return new Map(
    files
      .filter((file) => !nameOf(folder, file).includes('node_modules'))
      .map((file) => [nameOf(folder, file), file]),
  );
}

export async function readSource(attempt: Attempt, name: string): Promise<SourceFile | undefined> {
  const path = sourcePaths(attempt).get(name);
  const text = path && (await readFile(path, 'utf8').catch(() => undefined));
  return text === undefined ? undefined : { name, text, digest: digestOf(text) };
}

/** `digest` is that of the text which was edited. */
export async function writeSource(
  attempt: Attempt,
  { name, text, digest }: SourceFile,
): Promise<Result<SourceFile>> {
  const [path, current] = [sourcePaths(attempt).get(name), await readSource(attempt, name)];
  if (!path || !current) return refused('not-found', `The workflow has no file ${name}.`);
  if (current.digest !== digest)
    return refused(
      'stale',
      `${name} has changed on disk since you opened it. Copy your edit, then discard it to see the file.`,
    );
  // The editor turns every line ending into a bare line feed.
  const written = current.text.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
  await writeFile(path, written);
  return ok({ name, text: written, digest: digestOf(written) });
}

function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '');
  return bare === 'localhost' || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === 'loopback');
}

/** To edit a definition is to run code on the server, so nothing may suggest that another machine can reach it. */
export function mayEdit({ isDev, settings }: Pick<Launch, 'isDev' | 'settings'>, headers: Headers): boolean {
  const hosts = [headers.get('host') ?? '', headers.get('x-forwarded-host') ?? 'localhost'].map((host) =>
    host.replace(/:\d+$/, ''),
  );
  const senders = (headers.get('x-forwarded-for') ?? '::1').split(',').map((address) => address.trim());
  return (
    isDev &&
    !settings.publicUrl &&
    settings.proxies === 0 &&
    [settings.host, ...hosts, ...senders].every(isLoopback)
  );
}
