import { sameValue } from '@/lib/core/base/json';
import type { Evidence } from '@/lib/core/base/provenance';
import type { Answers } from '@/lib/core/definition/definition';
import { awaitedLookUps } from '@/lib/core/derived/look-ups';
import type { Draft } from '@/lib/core/draft';
import type { Fact } from '@/lib/core/facts/events';
import { isStrongEnough, valueIn } from '@/lib/core/facts/evidence';
import { factByKey } from '@/lib/core/facts/facts';
import { listIn } from '@/lib/core/lists/fold';
import { actionsOf } from '@/lib/core/requests/actions';
import { inputsOf } from '@/lib/core/requests/approvals';
import { agreedInputs } from '@/lib/core/requests/requests';
import type { Flag, FlagCause } from './events';
import { keptFlags, openFlags } from './flags';

/** Opens a flag for each cause that has none, and closes each flag whose cause has gone or changed. */
export function reconcileFlags(draft: Draft, answers: Answers): void {
  const causes = [
    ...unheardAnswers(draft),
    ...changedAnswerEvidence(draft),
    ...correctedMemories(draft),
    ...outnumberedCounts(draft),
    ...contradictedFacts(draft),
    ...changedItemEvidence(draft),
    ...changedInputs(draft, answers),
  ];
  for (const flag of openFlags(draft.state)) {
    if (causes.some((cause) => isAbout(flag, cause))) continue;
    const isReplaced = causes.some(({ target }) => target === flag.target);
    const reason = isReplaced ? 'It changed again.' : 'Its cause went away.';
    draft.emit({ type: 'flag-resolved', flagId: flag.id, resolution: 'lapsed', reason });
  }
  for (const flag of keptFlags(draft.state)) {
    if (!causes.some((cause) => isAbout(flag, cause))) draft.emit({ type: 'flag-outdated', flagId: flag.id });
  }
  // Someone who chose to keep the old value is not asked again about the same change.
  const covered = [...openFlags(draft.state), ...keptFlags(draft.state)];
  for (const cause of causes) {
    if (!covered.some((flag) => isAbout(flag, cause)))
      draft.emit({ type: 'flag-opened', flagId: draft.nextId('flag'), ...cause });
  }
}

function isAbout(flag: Flag, { target, cause, differences }: FlagCause): boolean {
  return flag.target === target && flag.cause === cause && sameValue(flag.differences, differences);
}

function saysTheSame(fact: Fact, { value, text }: Evidence): boolean {
  return value === undefined ? fact.value === undefined && fact.text === text : sameValue(fact.value, value);
}

function* unheardAnswers({ state }: Draft): Generator<FlagCause> {
  for (const [field, { before, until }] of Object.entries(state.unmatched ?? {})) {
    const answer = state.answers[field];
    if (until || answer?.status !== 'filled') continue;
    const differences = [{ field, before, after: answer.value }];
    yield { target: field, cause: 'unheard', settledBy: 'traveler', differences };
  }
}

function* changedAnswerEvidence({ workflow, state }: Draft): Generator<FlagCause> {
  for (const field of workflow.fields.values()) {
    const answer = state.answers[field.address];
    const evidence = answer?.status === 'filled' ? answer.source.evidence : undefined;
    if (!answer || !evidence) continue;
    const fact = state.facts.find((each) => each.id === evidence.factId && isStrongEnough(field, each));
    const after = fact && valueIn(field, fact);
    if (fact && (saysTheSame(fact, evidence) || sameValue(after, answer.value))) continue;
    const inWords = after === undefined ? [{ before: evidence.text, after: fact?.text }] : [];
    const differences = [{ field: field.address, before: answer.value, after }, ...inWords];
    yield { target: field.address, cause: 'evidence', settledBy: 'traveler', differences };
  }
}

/** An answer that was given here rests on no fact, but a later correction of its memory is offered to it. */
function* correctedMemories({ workflow, state }: Draft): Generator<FlagCause> {
  for (const field of workflow.fields.values()) {
    const [answer, fact] = [state.answers[field.address], factByKey(state, field.factKey)];
    if (answer?.status !== 'filled' || answer.source.evidence || !fact?.source.rememberedFrom) continue;
    const after = valueIn(field, fact);
    if (fact.sequence < answer.sequence || after === undefined || sameValue(after, answer.value)) continue;
    const differences = [{ field: field.address, before: answer.value, after }];
    yield { target: field.address, cause: 'evidence', settledBy: 'traveler', differences };
  }
}

function* outnumberedCounts({ workflow, state }: Draft): Generator<FlagCause> {
  for (const field of workflow.fields.values()) {
    const target = field.list?.countedBy ?? '';
    const [counted, after] = [state.answers[target], listIn(state, field.address).ids.length];
    if (counted?.status !== 'filled' || state.answers[field.address]?.status === 'held') continue;
    if (typeof counted.value === 'number' && after > counted.value)
      yield {
        target,
        cause: 'outnumbered',
        settledBy: 'traveler',
        differences: [{ field: target, before: counted.value, after }],
      };
  }
}

/** A traveler can't revise a verified fact, so what rests on it would never hear of their new answer. */
function* contradictedFacts({ workflow, state }: Draft): Generator<FlagCause> {
  for (const field of workflow.fields.values()) {
    const [answer, fact] = [state.answers[field.address], factByKey(state, field.factKey)];
    if (
      answer?.status !== 'filled' ||
      answer.derivation ||
      fact?.status !== 'verified' ||
      answer.sequence < fact.sequence
    )
      continue;
    const before = valueIn(field, fact);
    if (before === undefined || sameValue(before, answer.value)) continue;
    const differences = [{ field: field.address, before, after: answer.value }];
    yield { target: field.address, cause: 'contradiction', settledBy: 'operator', differences };
  }
}

function* changedItemEvidence({ state }: Draft): Generator<FlagCause> {
  for (const [target, { links }] of Object.entries(state.items)) {
    const evidence = links.find((link) => 'factId' in link);
    const fact = state.facts.find(({ id, status }) => id === evidence?.factId && status === 'verified');
    if (!evidence || (fact?.text === evidence.text && saysTheSame(fact, evidence))) continue;
    yield {
      target,
      cause: 'evidence',
      settledBy: 'operator',
      differences: [{ before: evidence.text, after: fact?.text }],
    };
  }
}

function* changedInputs({ workflow, state }: Draft, answers: Answers): Generator<FlagCause> {
  for (const action of actionsOf({ workflow, state })) {
    const sent = agreedInputs(state, action.key);
    if (!sent) continue;
    const flag = { target: action.completes, settledBy: 'operator' } as const;

    if (!action.when(answers) || state.ended?.as === 'cancelled') {
      yield {
        ...flag,
        cause: 'unwanted',
        differences: action.inputs
          .filter((field) => action.neededInputs.includes(field) || sent[field] !== undefined)
          .map((field) => ({ field, before: sent[field] })),
      };
      continue;
    }
    const differences = Object.entries(inputsOf(action, answers, state))
      // A value that is being looked up again has not changed yet.
      .filter(([field]) => !awaitedLookUps(state).includes(field))
      .filter(([field, after]) => !sameValue(sent[field], after))
      .map(([field, after]) => ({ field, before: sent[field], after }));
    if (differences.length > 0) yield { ...flag, cause: 'inputs', differences };
  }
}
