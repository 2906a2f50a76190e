import { ok, type Result, refused } from '@/lib/core/base/refusal';

export const GUIDE = '/guide';
export const OWN = '/traveler';
export const SUMMARIES = `${OWN}/summaries`;

const LONGEST = 200;

export const isWithin = (folder: string, path: string) =>
  folder === '/' || path === folder || path.startsWith(`${folder}/`);

/** A path in its one spelling. There is nothing above `/`, and no way up is taken as a hint of one. */
export function parsePath(given: string): Result<string> {
  const names = given
    .normalize()
    .trim()
    .split('/')
    .filter((name) => name !== '' && name !== '.');
  const path = `/${names.join('/')}`;
  if (names.includes('..') || /[\\\p{Cc}\p{Cf}\p{Cs}]/u.test(path) || path.length > LONGEST)
    return refused(
      'invalid-value',
      `A path is names with / between them, up to ${LONGEST} characters, and has no "..".`,
    );
  return path === '/' || isWithin(GUIDE, path) || isWithin(OWN, path)
    ? ok(path)
    : refused('not-found', `Every document is under ${GUIDE} or ${OWN}.`);
}

export function parseWritablePath(given: string): Result<string> {
  const path = parsePath(given);
  return !path.ok || path.value.startsWith(`${OWN}/`)
    ? path
    : refused('forbidden', `Only documents under ${OWN} can be changed.`);
}
