import { ok } from '@/lib/core/base/refusal';
import { endsSentence, isListItem, markdownOfLines, paragraphsIn, startsSmall, unwrapped } from './lines';
import { type Block, DEEPEST, type Heading, isHeading, isQuestion, type Reading } from './outline';

const QUESTION = /^(?:\d+[.)]\s*)?(?:Q|Question)\s*\d*\s*[:.)]\s*(?=\S)/i;
const ANSWER = /^(?:A|Answer) ?\d*(?: ?:\s*|\.\s+)/;
const RULE = /^([-=_*~])\1{2,}$/;

/** "Q: Is there Wi-Fi?" without its label. */
export const withoutQ = (heading: string) => heading.replace(QUESTION, '');
export const withoutA = (answer: string) => answer.replace(ANSWER, '');

export function readText(text: string): Reading {
  const blocks: Block[] = [];
  for (const lines of paragraphsIn(text))
    for (const block of blocksOfPlainLines(lines, blocks.at(-1))) blocks.push(block);
  return ok({ blocks });
}

/** Finds the headings in a paragraph that has no type to show them by. `above` is the block before it. */
export function blocksOfPlainLines(lines: string[], above?: Block): Block[] {
  const blocks: Block[] = [];
  let body: string[] = [];
  const endBody = () => {
    if (body.length > 0) blocks.push({ markdown: markdownOfLines(unwrapped(body)) });
    body = [];
  };
  for (const [index, line] of lines.entries()) {
    if (RULE.test(line)) continue;
    const last = body.length === 0 ? blocks.at(-1) : undefined;
    if (isHeading(last) && runsOnToAnswer(lines.slice(index, index + 3))) {
      last.heading += ` ${line}`;
      continue;
    }
    // However short, what follows a question is its answer.
    const isAnswer = isQuestion(index === 0 ? above : last);
    const isFreshStart = index === 0 || endsSentence(body.at(-1) ?? '') || (last && line.endsWith('?'));
    const next = lines[index + 1];
    const heading =
      markedHeading(line, next) ?? (isFreshStart && !isAnswer && likelyHeading(line, next, index > 0));
    if (heading) {
      endBody();
      blocks.push(heading);
    } else if (body.length > 0) body.push(line);
    else body = [withoutA(line)].filter(Boolean);
  }
  endBody();
  return blocks;
}

/** These lines are the rest of a question, up to its "A:". */
function runsOnToAnswer(lines: string[]): boolean {
  const labelled = lines.findIndex((line) => QUESTION.test(line) || ANSWER.test(line));
  return labelled > 0 && ANSWER.test(lines[labelled] ?? '');
}

function markedHeading(line: string, next = ''): Heading | undefined {
  if (QUESTION.test(line)) return { heading: withoutQ(line), depth: DEEPEST };
  const [, hashes, heading] = /^(#{1,6}) +(\S.*)/.exec(line) ?? [];
  if (hashes && heading) return { heading, depth: hashes.length };
  if (RULE.test(next) && line.length <= 80 && !/[.,;]$/.test(line))
    return { heading: line, depth: next.startsWith('=') ? 1 : 2 };
  return undefined;
}

/** A question, or a few words that are no sentence, with something after it that doesn't run on from it. */
function likelyHeading(line: string, next: string | undefined, isInside: boolean): Heading | undefined {
  const words = line.replace(/^\d+[.)]\s+/, '');
  if (isListItem(words) || ANSWER.test(line) || startsSmall(words) || !/\p{L}/u.test(words)) return undefined;
  if (isInside && next === undefined) return undefined;
  if (/^[^.!]{1,150}[?？]$/.test(words)) return { heading: words, depth: DEEPEST };
  const isLabel =
    words.length <= 50 && words.split(/\s+/).length <= 8 && !/[.!,;。]$|: |\t|@|\/\//.test(words);
  const leadsList = isListItem(next ?? '')
    ? words !== line || line.endsWith(':')
    : /(?: \S+){3}:$/.test(line);
  if (!isLabel || leadsList || startsSmall(next ?? '') || (isInside && words !== line)) return undefined;
  const isShouted = /\p{Lu}{2}/u.test(words) && !/\p{Ll}/u.test(words);
  return { heading: words.replace(/:$/, ''), depth: isShouted ? DEEPEST - 1 : DEEPEST };
}
