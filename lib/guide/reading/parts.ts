import type { Prose } from './outline';

/** In characters. A section past the first is cut into parts of at most the second. */
const TOO_LONG = 1500;
const READABLE = 1000;
const TOO_SHORT = 60;

/** Where text may be cut, the best place first. Each keeps its white space with the piece before it. */
const SEAMS = [/(?<=\n\n)(?=\S)/, /(?<=\n)(?=- |\d+\. )/, /(?<=[.!?]\s|[。！？])(?![\p{Ll}\d])/u, /(?<=\s)/];

function piecesOf(text: string, [seam, ...finer] = SEAMS): string[] {
  if (text.length <= READABLE) return [text];
  if (!seam) return text.match(new RegExp(`.{1,${READABLE}}`, 'gsu')) ?? [];
  return text.split(seam).flatMap((piece) => piecesOf(piece, finer));
}

/** The built-in model gives a passage word for word, so a long section becomes several. */
export function inReadableParts(prose: Prose[]): Prose[] {
  const filled = prose.filter(({ markdown }) => markdown);
  const whole = filled.map(({ markdown }) => markdown).join('\n\n');
  if (whole.length <= TOO_LONG) return whole ? [{ markdown: whole, pageNumber: filled[0]?.pageNumber }] : [];
  const parts: Prose[] = [];
  for (const { markdown, pageNumber } of filled)
    for (const piece of piecesOf(`${markdown}\n\n`)) {
      const last = parts.at(-1);
      const fits =
        last && (last.markdown.length + piece.length <= READABLE || last.markdown.length < TOO_SHORT);
      if (fits) last.markdown += piece;
      else parts.push({ markdown: piece, pageNumber });
    }
  return parts
    .map((part) => ({ ...part, markdown: part.markdown.trim() }))
    .filter(({ markdown }) => markdown);
}

/** Each paragraph, with the list that it introduces. A scrap that is no sentence stays with what follows. */
export function byParagraph(prose: Prose[]): Prose[][] {
  const groups: Prose[][] = [];
  for (const each of prose) {
    const before = groups.at(-1)?.at(-1)?.markdown ?? '';
    const isScrap = before.length < TOO_SHORT && !/[.!。！]$/.test(before);
    if (before && (isScrap || /[:?]$/.test(before) || /^(- |\d+\. )/.test(each.markdown)))
      groups.at(-1)?.push(each);
    else groups.push([each]);
  }
  return groups;
}
