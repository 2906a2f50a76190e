import type { Option } from '@/lib/core/definition/values';
import type { Action } from '@/lib/core/definition/workflow';
import { actionsOf } from '@/lib/core/requests/actions';
import { progressOf } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import { namedActions } from './acts/named-actions';
import { namedItems } from './acts/named-items';
import { optionHits } from './assign/option-hits';
import { positionIn } from './assign/positions';
import { bookablesOf } from './catalogues/bookable';
import { type Clause, hasSubject } from './clauses';
import { queryOf } from './guide/query';
import type { Questions } from './language';
import type { Message } from './message';
import { fieldsAskedAbout } from './own-answers';
import { findPhrases } from './text';

const PROGRESS =
  /\b(?:confirmed|booked|reserved|done|sorted|arranged|cancelled|sent|requested|locked in|good to go|all set|gone through|go through)(?: \w+){0,3}$(?<!\b(?:how|can(?! you (?:tell|check|confirm|say))|should) .*)|^did (?:you|we|i) (?:book|reserve)\b|\b(?:status|heard back|news|any word|updates?)\b/;
const DETAILS =
  /^(?:what (?:time|day)|when) is (?:my|our|the)\b|^why\b.*\b(?:fail|failed|turned down|refused|rejected)\b/;
const OTHER_OPTIONS =
  /^(?:none|neither)(?: of (?:those|these|them))?$|^(?:anything|something|what|anywhere|somewhere) else\b|\b(?:other|more|all the) (?:options|choices|ones|places)\b/;
const CURIOUS =
  /\b(?:interested in|curious|worried|concerned|nervous|keen|(?:like|love|want|hoping|planning) to (?:see|know|hear|try|do|go))\b/;

/** `asking` are the clauses put as questions. `leftOver` are statements that gave nothing to write. */
export function readQuestions(
  message: Message,
  state: State,
  asking: Clause[],
  leftOver: Clause[],
): Questions {
  const questions: Required<Omit<Questions, 'enquiries'>> = { guide: [], options: [], items: [], fields: [] };
  const groups: Clause[][] = [];
  for (const clause of [...asking, ...leftOver]) {
    const isQuestion = asking.includes(clause);
    const items = isQuestion ? itemsAskedAbout(message, state, clause) : undefined;
    const options = OTHER_OPTIONS.test(clause.plain)
      ? notOffered(message)
      : isQuestion
        ? describedIn(message, clause)
        : [];
    questions.items.push(...(items ?? []));
    questions.options.push(...options);
    const fields = isQuestion && !items && options.length === 0 ? fieldsAskedAbout(message, clause) : [];
    questions.fields.push(...fields);
    if (!isQuestion || items || options.length + fields.length > 0) continue;

    // Clauses that run on from a question belong to it.
    const group = groups.at(-1);
    const runsOn =
      group?.[0]?.sentence === clause.sentence && !/^(?:wh|how|is|are|can|do|does)/.test(clause.plain);
    if (group && runsOn) group.push(clause);
    else groups.push([clause]);
  }
  // "Is that ok?" has no terms, and asks the guide nothing.
  questions.guide = groups.map((group) => queryOf(message, group)).filter(({ terms }) => terms.length > 0);
  return questions;
}

/** An outcome in the workflow's own words: "has my claim been approved?", but not "how is a claim approved?" */
function endsOnOutcome({ workflow }: Message, { words, plain }: Clause): boolean {
  const labels = [...workflow.actions.values()].flatMap(({ outcomes = {} }) =>
    [outcomes.requested, outcomes.confirmed, outcomes.failed].flatMap((wording) => wording?.label ?? []),
  );
  return findPhrases(words.slice(-4), labels, true).length > 0 && !/\b(?:how|can|should) /.test(plain);
}

/** Once an action is under way, "it" is that action, and its time or its failure is no matter for the guide. */
function itemsAskedAbout(message: Message, state: State, clause: Clause): string[] | undefined {
  const isProgress = PROGRESS.test(clause.plain) || endsOnOutcome(message, clause);
  const actions = namedActions(message, state, clause);
  const bookable = bookablesOf(message).map(({ action }) => action);
  const isBegun = ({ key }: Action) => progressOf(state, key) !== undefined;
  const meant = actions.filter((action) => isBegun(action) || (isProgress && bookable.includes(action)));
  if (meant.length > 0 && (isProgress || DETAILS.test(clause.plain)))
    return meant.map(({ completes }) => completes);
  const named =
    isProgress && /\b(?:my|our|the|it|that|status|any)\b/.test(clause.plain)
      ? namedItems(message, state, clause, 'loosely')
      : undefined;
  if (named) return named.items;
  const begun = actionsOf({ workflow: message.workflow, state }).filter(isBegun);
  const all = begun.length === 0 && /\b(?:book|reserv)(?:ed?)?\b/.test(clause.plain) ? bookable : begun;
  return isProgress && all.length > 0 ? all.map(({ completes }) => completes) : undefined;
}

/** A statement that only names a subject, or wants to hear of one: "boat rides", "I'm worried about hippos". */
export function isTopic(clause: Clause): boolean {
  return (
    CURIOUS.test(clause.plain) ||
    (!hasSubject(clause) && clause.words.length <= 4 && clause.mentions.length === 0)
  );
}

function describedIn(message: Message, clause: Clause): Option[] {
  const { asked, answering } = message;
  const place = /\bthe (\w+) one\b/.exec(clause.plain)?.[1] ?? '';
  const offered = answering?.options ?? [];
  const pointedAt = asked?.options.get(offered[positionIn(offered.length, place)] ?? '');
  const named = optionHits(message, clause).map(({ field, key }) => field.options.get(key));
  return [...new Set([pointedAt, ...named])].filter(
    (option): option is Option => option?.description !== undefined,
  );
}

function notOffered({ asked, answering }: Message): Option[] {
  return [...(asked?.catalogueFor ? [] : (asked?.options ?? []))]
    .filter(([key, { description }]) => description && !answering?.options?.includes(key))
    .map(([, option]) => option);
}
