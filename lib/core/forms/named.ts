import type { Field } from '@/lib/core/definition/workflow';
import { piecesOf } from '@/lib/core/sensitive/pieces';

function wordsOf(text: string): string {
  const words = piecesOf(text).map(({ plain }) => plain);
  return ` ${words.join(' ')} `;
}

/** Whether a text names a field by its label, its key or one of its cues. */
export function isNamed(text: string, { label, key, cues = [] }: Field): boolean {
  const said = wordsOf(text);
  return [label, key, ...cues].some((name) => said.includes(wordsOf(name)));
}
