import { capitalise } from '@/lib/core/base/prose';
import { extensionOf } from './formats';

const stemOf = (name: string) => name.slice(0, name.length - extensionOf(name).length);

/** Links to such a page have always had its name as it is, and conversations keep them. */
export const isOwnSlug = (name: string) => /^[\p{L}\p{M}\p{N} _-]+\.md$/u.test(name);

/** "Parks/Café & bar.pdf" as "parks-cafe-bar". */
export function slugOf(name: string): string {
  if (isOwnSlug(name)) return stemOf(name);
  const words = stemOf(name)
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+|['’]/giu, '')
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return words?.join('-') ?? 'page';
}

/** "parks/house_rules.txt" as "House rules". */
export function titleOf(name: string): string {
  const stem = stemOf(name).replace(/^.*[/\\]/, '');
  const words = stem.replace(stem.includes(' ') ? /_+/g : /[_-]+/g, ' ');
  return capitalise(words.trim().toWellFormed().normalize()).replace(/\bfaq(?=s?\b)/i, 'FAQ') || 'Guide';
}
