import { onceEach } from '@/lib/core/base/once-each';
import { type Steps, stepwise } from '@/lib/core/base/steps';
import { NO_PREFERENCE } from '@/lib/core/definition/field-kind';
import { answerOf, type Field, tellsOfPast, type Workflow } from '@/lib/core/definition/workflow';
import { rootOf } from '@/lib/core/lists/addresses';
import type { Answering, OpenTurn } from '@/lib/core/turns/events';
import type { Scene } from '@/lib/core/views/scene';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { withFoundOptions } from './catalogues/found-options';
import { type Clause, splitClauses } from './clauses';
import type { Mention } from './readers/mention';
import { readMentions } from './readers/read-mentions';
import { plainDates } from './spelling/date-spellings';
import { plainDictation } from './spelling/dictation';
import { type Rewritten, rewrite } from './spelling/rewrite';
import { expandShorthand } from './spelling/shorthand';
import { mendTypos } from './spelling/typos';
import { fold, hasDigit, matchesOf, type Span, spanOf } from './text';
import { isSaidAlone, type KnownWorkflow, withVocabulary } from './vocabulary/vocabulary';

/** What words are read against. */
export interface ReadingScene extends Omit<Scene, 'state'> {
  answering?: Answering;
  guide?: OpenTurn['guide'];
  isOpening?: boolean;
  /** The ids of the messages before it in its burst. */
  earlier?: readonly string[];
  /** Words that have been read already, as a list's entries, and are passed over. */
  claimed?: readonly Span[];
}

/** A message taken apart, ready for its values to be given to fields. */
export interface Message extends ReadingScene, Rewritten {
  workflow: KnownWorkflow;
  /** What the traveler wrote. `text` has it in plain spelling, and every span points into `text`. */
  typed: string;
  mentions: Mention[];
  clauses: Clause[];
  /** `text` is only the first part of the message. */
  isCut: boolean;
  isCorrection: boolean;
  /** Nothing has been asked in words yet. `asked` is only what the controls show. */
  isOpening: boolean;
  /** The fields that the traveler was last asked for. `asked` is the first. */
  wanted: KnownField[];
  asked?: KnownField;
}

const CORRECTING =
  /^\s*\*(?![\s*])|\*\s*$|\b(?:mak(?:e|ing)\s+(?:it|that)|chang(?:e|ed|ing)|instead|actually|sorry|forgive me|pardon|i\s+meant?|meant|correction|oops|rather|amend|alter|update|bump(?:ed)?|increase|reduce[sd]?|switch|swap|move[sd]?|push|rebooked|(?:up|down) to|typo|wrong|after all|(?:my|by) (?:mistake|error|bad)|second thoughts?)\b|^\W*(?:no|nope|wait|never mind)\b/g;

/** The words that announce a correction. */
export const correctionsIn = (text: string) => matchesOf(fold(text), CORRECTING).map(spanOf);

export const isCorrecting = (text: string) => correctionsIn(text).length > 0;

/** What a mail program adds: the earlier message, and the whole of an automatic reply. */
const NOT_THEIR_WORDS =
  /^[ \t]*>.*$|^(?:on .{5,120} wrote:|-+ ?original message ?-+)[ \t\r]*$[\s\S]*|(?<![\s\S])\W*(?:automatic reply|auto-?reply|out of (?:the )?office)\b[\s\S]*/gm;

/** The same text with those left blank. */
export function withoutOthersWords(typed: string): string {
  return matchesOf(fold(typed), NOT_THEIR_WORDS)
    .map(spanOf)
    .reduce((text, { start, end }) => text.slice(0, start).padEnd(end) + text.slice(end), typed);
}

/** One message is read once, and then again for each write that quotes it, against each field in turn. */
const recentlyParsed = new WeakMap<Workflow, Map<string, Parsed>>();
const MOST_RECENT = 4;

type Parsed = Pick<
  Message,
  'typed' | 'text' | 'typedSpan' | 'mentions' | 'clauses' | 'isCut' | 'isCorrection'
>;

export const parseMessage = stepwise(function* (whole: string, scene: ReadingScene): Steps<Message> {
  const { today, answering, isOpening = false, claimed = [] } = scene;
  const workflow = withVocabulary(withFoundOptions(scene.workflow, scene.answers));
  const wanted = [answering?.field ?? '', ...(answering?.also ?? [])].flatMap(
    (field) => workflow.fields.get(rootOf(field)) ?? [],
  );
  const key = JSON.stringify([whole, today, wanted.map(({ address }) => address), claimed]);
  const parsed =
    recentlyParsed.get(workflow)?.get(key) ?? (yield* parse(whole, workflow, today, wanted, claimed));
  const recent = new Map(recentlyParsed.get(workflow)).set(key, parsed);
  recentlyParsed.set(workflow, new Map([...recent].slice(-MOST_RECENT)));
  return { ...scene, ...parsed, workflow, wanted, asked: wanted[0], isOpening };
});

function* parse(
  whole: string,
  workflow: KnownWorkflow,
  today: string,
  wanted: KnownField[],
  claimed: readonly Span[],
): Steps<Parsed> {
  const typed = whole.slice(0, readableLength(whole));
  const folded = fold(typed);
  const expects = wanted.map(({ kind }) => kind);
  const mayBeName = expects.includes('name') && !hasDigit(typed) && typed.trim().split(' ').length <= 3;
  const { text, typedSpan } = rewrite(typed, [
    ...claimed.map((span) => ({ ...span, text: '\n' })),
    ...matchesOf(folded, NOT_THEIR_WORDS).map((match) => ({ ...spanOf(match), text: '\n' })),
    ...matchesOf(folded, /(?<=\S)[ \t]{2,}(?=\S)/g).map((match) => ({ ...spanOf(match), text: ' ' })),
    ...plainDictation(folded, workflow, expects.includes('email')),
    ...expandShorthand(folded, typed),
    ...plainDates(folded),
    ...(mayBeName ? [] : mendTypos(folded, typed, workflow)),
  ]);
  yield;
  const mentions = yield* readMentions.steps(text, { workflow, today, expects });
  const clauses = splitClauses(text, mentions, tellsOfPast(workflow));
  yield;
  return {
    typed,
    text,
    typedSpan,
    mentions,
    clauses,
    isCut: typed !== whole,
    isCorrection: isCorrecting(text),
  };
}

const MOST_PIECES = 400;
const MOST_WORDS_IN_A_PIECE = 150;

/**
 * Words and clauses are weighed against each other, so a message of nothing but commas, or with
 * none at all, would stall the server. Reading stops where a message stops being like prose.
 */
function readableLength(text: string): number {
  let pieces = 0;
  let words = 0;
  for (const { 1: word, index } of text.matchAll(/\b(?:and|but|so)\b|[,.;!?&\n][,.;!?\s]*|([\p{L}\d]+)/giu)) {
    words = word ? words + 1 : 0;
    if (!word) pieces++;
    if (pieces > MOST_PIECES || words > MOST_WORDS_IN_A_PIECE) return index;
  }
  return text.length;
}

export function quoteOf({ typed, typedSpan }: Message, span: Span): string {
  const { start, end } = typedSpan(span);
  return typed.slice(start, end).trim();
}

/** Readers ask for the same few kinds at every clause. */
const fieldsByKinds = onceEach((_: KnownWorkflow) => new Map<string, readonly KnownField[]>());

export function fieldsOfKind({ workflow }: Message, ...kinds: Field['kind'][]): readonly KnownField[] {
  const known = fieldsByKinds(workflow);
  const fields =
    known.get(String(kinds)) ??
    [...workflow.fields.values()].filter((field) => kinds.includes(field.kind) && isSaidAlone(field));
  known.set(String(kinds), fields);
  return fields;
}

export const cuesOf = onceEach((field: Field): readonly string[] => [field.label, ...(field.cues ?? [])]);

/** A date field's answer, if it is a date and not "no preference". */
export function dateOf({ answers }: ReadingScene, address = ''): string | undefined {
  const value = answerOf(answers, address);
  return typeof value === 'string' && value !== NO_PREFERENCE ? value : undefined;
}

/** Several lines with a code and a time in them are a ticket or a confirmation, and its small print is nobody's wish. */
export const isPasted = onceEach(
  ({ text, mentions }: Message): boolean =>
    text.trim().split('\n').length > 2 &&
    ['code', 'time'].every((wanted) => mentions.some(({ kind }) => kind === wanted)),
);
