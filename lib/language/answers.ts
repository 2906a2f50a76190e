import { sameValue } from '@/lib/core/base/json';
import { type Steps, stepwise } from '@/lib/core/base/steps';
import { answerOf } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
import { checkAgainstToday } from '@/lib/core/forms/check-date';
import type { State } from '@/lib/core/state';
import { assignBooleans, isDoneByOthers } from './assign/booleans';
import { assignCategories } from './assign/categories';
import { assignDates } from './assign/dates';
import { assignIndifference } from './assign/indifference';
import { assignNames } from './assign/names';
import { assignFailedCode, assignReply, isEnquiry } from './assign/open-question';
import { assignOptions } from './assign/options';
import { assignTerms, assignTexts } from './assign/texts';
import { assignValues } from './assign/values';
import type { Certainty } from './certainty/weigh';
import { weigh } from './certainty/weigh';
import type { Clause } from './clauses';
import { describesCompanion, informs, isSearch } from './clauses';
import type { Candidate, Finding } from './finding';
import { answerFrom, isCandidate } from './finding';
import type { Message } from './message';
import { cuesOf, isCorrecting, quoteOf } from './message';
import { findPhrases, isCapitalised, overlaps } from './text';
import { strangeWords } from './unread';

const MOST_RIVALS = 3;

/** The answers that some clauses give: each value is put to a field, and then saved, proposed or let go. */
export const readAnswers = stepwise(function* (
  message: Message,
  state: State,
  clauses: readonly Clause[],
): Steps<Finding[]> {
  const found = yield* assign(message, state, clauses);
  const candidates = withoutClaimed(message, state, found.filter(isCandidate));
  const weighed = (among: Candidate[]) => (candidate: Candidate) => weigh(message, state, candidate, among);
  const alone = (candidate: Candidate) =>
    weighed(candidates.filter((other) => other.field !== candidate.field || other === candidate))(candidate);
  const certainties = new Map(candidates.map((candidate) => [candidate, alone(candidate)]));
  const live = lastWords(
    message,
    candidates.filter((each) => certainties.get(each) !== 'elsewhere'),
    certainties,
  );
  const answers = live.flatMap((candidate) => {
    const { restsOn } = candidate;
    if (restsOn && !live.includes(restsOn)) return [];
    const unsure = [candidate, ...(restsOn ? [restsOn] : [])].some((each) => weighed(live)(each) !== 'sure');
    // A refusal would be a strange answer to words that may have been about something else.
    const isImpossible =
      !validate(candidate.field, candidate.value).ok ||
      checkAgainstToday(candidate.field, candidate.value, message);
    return unsure && isImpossible && !message.wanted.includes(candidate.field)
      ? []
      : answerFrom(message, { ...candidate, unsure });
  });
  return [...answers, ...found.flatMap((each) => (isCandidate(each) ? [] : each))];
});

function* assign(message: Message, state: State, clauses: readonly Clause[]): Steps<(Candidate | Finding)[]> {
  const telling = clauses.filter(informs);
  const stating = clauses.filter(
    (clause) =>
      informs(clause) || isEnquiry(message, clause) || (isSearch(clause) && clause.mentions.length > 0),
  );
  // Whoever its subject is, a clause may answer the question.
  const aboutOthers = message.isOpening ? [] : clauses.filter(({ mood }) => mood === 'hearsay');
  const typed = (from: Clause[]) => [...assignDates(message, from, state), ...assignValues(message, from)];
  const own = typed(stating);
  yield;
  const isAnswered = own.filter(isCandidate).some(({ field }) => message.wanted.includes(field));
  const found: (Candidate | Finding)[] = [
    ...assignNames(message, message.asked?.kind === 'name' ? [...telling, ...aboutOthers] : telling),
    ...assignTerms(message, [...telling, ...clauses.filter(describesCompanion)], state),
    ...assignTexts(message, telling),
    ...assignCategories(message, stating),
    ...own,
    ...(isAnswered
      ? []
      : typed(aboutOthers)
          .filter(isCandidate)
          .filter(({ field }) => message.wanted.includes(field))),
  ];
  yield;
  found.push(
    ...assignOptions(message, clauses),
    ...assignBooleans(
      message,
      clauses.filter((clause) => informs(clause) || isSearch(clause) || isDoneByOthers(clause)),
    ),
  );
  yield;
  const candidates = assignIndifference(message, stating, found.filter(isCandidate));
  const replying = clauses.filter((clause) => clause.mood !== 'question' && clause.mood !== 'wish');
  return [
    ...assignReply(message, replying, candidates),
    ...assignFailedCode(message, telling, candidates),
    ...candidates,
    ...found.filter((each) => !isCandidate(each)),
  ];
}

/**
 * Words that are a name or a text are not also something else: "Mark Lodge" picks no lodge. A reply in
 * free text may still fill an empty field that it names, as "a large labrador" gives a size.
 */
function withoutClaimed(message: Message, state: State, candidates: Candidate[]): Candidate[] {
  const texts = candidates.filter(
    ({ field, span }) =>
      ['name', 'text'].includes(field.kind) && !('kind' in span) && field.noPreference === undefined,
  );
  const reply = candidates.find(({ isReply }) => isReply);
  return candidates.filter((candidate) => {
    const { field, span, clause } = candidate;
    if (candidate === reply) return true;
    if (reply && overlaps(reply.span, span)) {
      const isNamed =
        ['choice', 'email', 'phone', 'code'].includes(field.kind) ||
        (field.kind === 'number' && findPhrases(clause.words, cuesOf(field)).length > 0);
      return (
        field !== reply.field &&
        isNamed &&
        !state.answers[field.address] &&
        !(
          isCapitalised(quoteOf(message, span)) &&
          field.kind === 'choice' &&
          reply.span.end > span.end &&
          isCapitalised(message.text.slice(span.start === 0 ? span.end + 1 : span.start))
        )
      );
    }
    return texts.includes(candidate) || !texts.some((text) => overlaps(text.span, span));
  });
}

/** Of several values for one field, the last stands where it corrects the others. Otherwise they are rivals. */
function lastWords(
  message: Message,
  candidates: Candidate[],
  certainties: Map<Candidate, Certainty>,
): Candidate[] {
  return [...new Set(candidates.map(({ field }) => field))].flatMap((field) => {
    const own = candidates.filter((each) => each.field === field).sort((a, b) => a.span.start - b.span.start);
    const [previous, last] = own.slice(-2);
    const sure = own.filter((each) => certainties.get(each) === 'sure');
    if (field.kind === 'list' || !previous || !last) return own;
    if (own.every(({ value }) => sameValue(value, last.value))) return [sure.at(-1) ?? last];
    const stored = answerOf(message.answers, field.address);
    const isTotal = previous.isRelative && !last.isRelative;
    const isCorrected =
      last.span !== previous.span &&
      isCorrecting(message.text.slice(previous.span.end, last.clause.end).replace(/^\W+/, ''));
    const isConcluded =
      last.clause !== previous.clause && last.clause.turns && strangeWords(message, last.clause).length === 0;
    if (
      isCorrected ||
      isConcluded ||
      isTotal ||
      (sameValue(previous.value, stored) && message.isCorrection && last.span !== previous.span)
    )
      return own.filter(({ span }) => span === last.span);
    // A value that only happens to be of the same kind is no rival to one that is cued.
    const cued = sure.filter((each) => findPhrases(each.clause.words, cuesOf(field)).length > 0);
    const rivals =
      cued.length > 0
        ? own.filter(
            (each) => sure.includes(each) || each.unsure || each.clause.sentence === cued[0]?.clause.sentence,
          )
        : own;
    const distinct = rivals.filter(
      (each, index) => rivals.findIndex(({ value }) => sameValue(value, each.value)) === index,
    );
    return distinct
      .slice(0, MOST_RIVALS)
      .map((each) => (distinct.length > 1 ? { ...each, isRough: false } : each));
  });
}
