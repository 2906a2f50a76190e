import { listOf, midSentence } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { CommandOf } from '@/lib/core/commands';
import { fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import type { Work } from '@/lib/core/effects/events';
import { dropEffects, queueEffect } from '@/lib/core/effects/queue';
import { type Event, ofType } from '@/lib/core/events';
import type { Fact } from '@/lib/core/facts/events';
import { factByKey } from '@/lib/core/facts/facts';
import type { Grounds } from '@/lib/core/grounding/grounding';
import { subjectOfProposal } from '@/lib/core/grounding/proposals';
import { withdrawProposals } from '@/lib/core/grounding/propose';
import { isModelsWording } from '@/lib/core/grounding/verdicts';
import { rootOf } from '@/lib/core/lists/addresses';
import type { OperationOf } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import { isReady } from '@/lib/core/turns/questions';
import { fromMemory } from './carry-facts';
import { borrowedName } from './identity';
import { checkPin, memoryIdOfFact, partsOf } from './memory';
import { REDACTED } from './redact';

export const NOT_BY_LINK = refuse(
  'forbidden',
  'A link opens this conversation only. What we remember can be reached from where it was begun, or a device paired with that.',
);

/** Taps are quick and a curator's run costs a model call, so those on a finished plan share one. */
const TAPS_SETTLE_SECONDS = 300;

export function changePin(
  draft: Draft,
  operation: OperationOf<'pin' | 'unpin'>,
  { source, today, text: said }: Grounds,
): Refusal | undefined {
  if (source.actor.isGuest) return NOT_BY_LINK;
  if (operation.type === 'unpin')
    return void draft.emit({ type: 'unpinned', pinId: operation.pinId, label: operation.label });
  const { pinId, text, until, former, replaces } = operation;
  // A note that is changed may keep the parts that it had.
  const words = [said ?? source.quote, ...(former ?? []).map((phrase) => phrase.text)].join('\n');
  const parts = former ? partsOf(text) : text.split('. ');
  if (parts.some((part) => isModelsWording(draft, { source, text: words }, part)))
    return refuse(
      'contradicts-quote',
      'A note for later visits has to be in the user’s own words. Copy them as its text, with any parts of the old note that stay, word for word.',
    );
  const refusal = checkPin(operation, today);
  if (!refusal) draft.emit({ type: 'pinned', pinId, text: text.trim(), until, former, replaces, source });
  return refusal;
}

/** A turn or an agent under way has the words in hand, so its traces and replies are cleaned once it is over. */
export function forgetMemory(draft: Draft, { memoryIds, wording, isFinal }: CommandOf<'forget'>): void {
  const { turns, effects } = draft.state;
  draft.emit({ type: 'memory-forgotten', memoryIds });
  const carried = Object.entries(draft.state.answers).filter(
    ([, { source }]) => source.rememberedFrom || source.evidence,
  );
  const spoilt = carried.flatMap(([field, { value }]) =>
    String(value).includes(REDACTED) ? rootOf(field) : [],
  );
  // A list's ages and its "no more" go with its names.
  for (const [field, { source, value }] of carried) {
    if (spoilt.includes(rootOf(field)) && value !== undefined)
      draft.emit({ type: 'answer-retracted', field, source: fromMemory(draft, source.rememberedFrom) });
  }
  withdrawProposals(
    draft,
    draft.state.proposed.flatMap(({ wish, operation }) =>
      wish?.text.includes(REDACTED) ? subjectOfProposal(operation) : [],
    ),
  );
  dropEffects(draft, ({ work }) => work.kind === 'email' && work.to.includes(REDACTED));
  const isBusy =
    turns.length > 0 || effects.some(({ work }) => ['agent', 'curate', 'tool'].includes(work.kind));
  // What is spared belongs to other memories, and must not outlive them here.
  if (isBusy && !isFinal && draft.context.outlets?.agents)
    queueEffect(draft, { kind: 'forget', wording: { ...wording, spared: undefined } });
}

/** The edits among some events that change what is known of the traveler. `before` is the state that they began from. */
export function travelerFactEdits(workflow: Workflow, before: State, events: readonly Event[]) {
  const isTravelers = ({ key, scope, status }: Pick<Fact, 'key' | 'scope' | 'status'>) =>
    status !== 'tentative' && (scope ? scope === 'traveler' : fieldOfFact(workflow, key)?.remembered);
  return events.flatMap((event) => {
    const isFactEdit = event.type === 'fact-recorded' || event.type === 'fact-retracted';
    if (!isFactEdit || event.actor.isGuest || event.actor.kind === 'system') return [];
    if (event.type === 'fact-recorded' && event.restores && event.key)
      return [
        {
          key: event.key,
          fact: { ...event, ...event.restores, source: { ...event.source, quote: undefined } },
        },
      ];
    if (event.scope === 'conversation' || (event.type === 'fact-recorded' && event.source.inferred))
      return [];
    const now = event.type === 'fact-recorded' && isTravelers(event) ? event : undefined;
    const was = before.facts.find((fact) => fact.id === event.factId && isTravelers(fact));
    const key = (now ?? was)?.key;
    const field = fieldOfFact(workflow, key);
    // To take the traveler's diet off a trip for someone else says nothing about the traveler.
    if (event.type === 'fact-retracted' && field && borrowedName(workflow, before, field)) return [];
    return key === undefined ? [] : [{ key, fact: now }];
  });
}

/** Tells of the carried answers that some events have removed from memory as well as from the conversation. */
export function tellLeavingMemory(workflow: Workflow, before: State, events: readonly Event[]): string[] {
  const isForgotten = (key: string) =>
    ofType(events, 'unpinned').some(({ pinId }) => pinId === memoryIdOfFact(key));
  const edits = new Map(travelerFactEdits(workflow, before, events).map(({ key, fact }) => [key, fact]));
  const fields = [...edits].flatMap(([key, fact]) =>
    !fact && !isForgotten(key) && factByKey(before, key)?.source.rememberedFrom
      ? (fieldOfFact(workflow, key) ?? [])
      : [],
  );
  const labels = listOf(fields.map(({ label }) => `the ${midSentence(label)}`));
  return labels ? [`I no longer remember ${labels} for next time either. Undo brings it back.`] : [];
}

/** Has other conversations catch up, and the curator file one that is ready, or has changed since it was. */
export function queueMemoryWork(draft: Draft, before: State): void {
  const { workflow, state, context, events } = draft;
  if (!workflow.memory || !context.outlets?.agents || context.actor.isGuest) return;
  const queue = (work: Work, afterSeconds?: number) => {
    if (!state.effects.some((effect) => effect.work.kind === work.kind && !effect.claim && !effect.isDead))
      queueEffect(draft, work, afterSeconds);
  };
  if (context.hasOthers && travelerFactEdits(workflow, before, events).length > 0) queue({ kind: 'share' });

  const wasReady = () => before.version > 0 && isReady(workflow, before);
  const isDue = isReady(workflow, state)
    ? before.answers !== state.answers || !wasReady()
    : state.ended?.as === 'cancelled' && wasReady();
  const isTapped = context.channel === 'tap' || context.channel === 'panel';
  if (isDue) queue({ kind: 'curate' }, isTapped && !state.ended && wasReady() ? TAPS_SETTLE_SECONDS : 0);
}
