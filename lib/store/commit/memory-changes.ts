import { sameValue } from '@/lib/core/base/json';
import { clip, midSentence } from '@/lib/core/base/prose';
import type { Actor } from '@/lib/core/base/provenance';
import { fieldOfFact, formerKeysOf, type Workflow } from '@/lib/core/definition/workflow';
import type { Event, EventOf } from '@/lib/core/events';
import { showLabelled, showValue } from '@/lib/core/forms/display';
import {
  LONGEST_EPISODE,
  type Memory,
  type MemoryOf,
  memoryIdOfFact,
  namespaceOfTraveler,
  type Origin,
  SELF,
} from '@/lib/core/memory/memory';
import { travelerFactEdits } from '@/lib/core/memory/memory-operations';
import { actionCompleting } from '@/lib/core/requests/actions';
import { wordInSentence } from '@/lib/core/requests/outcome-words';
import type { State } from '@/lib/core/state';
import type { Conversation } from '@/lib/store/conversation';
import { shortDigestOf } from '@/lib/store/identifiers';
import type { MemoryChange } from '@/lib/store/store';

/** What a commit's events do to the traveler's memory. It lands in the same batch. */
export function memoryChanges(
  { id, traveler, workflow, state: before }: Conversation,
  events: readonly Event[],
): MemoryChange | undefined {
  if (!workflow.memory) return undefined;
  // By id, so that the last word on each stands. Undefined removes it.
  const changes = new Map<string, Memory | undefined>();

  for (const { key, fact } of travelerFactEdits(workflow, before, events)) {
    const field = fieldOfFact(workflow, key);
    for (const former of field ? formerKeysOf(field) : [])
      if (!fieldOfFact(workflow, former)) changes.set(memoryIdOfFact(former), undefined);
    changes.set(memoryIdOfFact(key), fact && memoryOfFact({ id, workflow }, key, fact));
  }
  for (const event of events) {
    if (event.type === 'unpinned' && !event.label) changes.set(event.pinId, undefined);
    if (event.type === 'pinned') {
      const { pinId, text, until, former, replaces = [] } = event;
      for (const replaced of replaces) changes.set(replaced.pinId, undefined);
      changes.set(pinId, { id: pinId, kind: 'pin', text, until, former, source: originOf(id, event) });
    }
    const episode =
      event.actor.isGuest || ('source' in event && event.source.actor.isGuest)
        ? undefined
        : episodeOf(workflow, before, event);
    if (!episode) continue;
    const episodeId = `episode-${shortDigestOf(`${id} ${event.sequence}`)}`;
    const role = ROLE_OF[event.actor.kind];
    changes.set(episodeId, {
      ...episode,
      id: episodeId,
      kind: 'episode',
      participants: role ? [SELF, role] : [SELF],
      source: originOf(id, event),
    });
  }

  if (changes.size === 0) return undefined;
  return {
    namespace: namespaceOfTraveler(traveler),
    put: [...changes.values()].filter((memory) => memory !== undefined),
    remove: [...changes.keys()].filter((memoryId) => !changes.get(memoryId)),
  };
}

export function memoryOfFact(
  { id, workflow }: Pick<Conversation, 'id' | 'workflow'>,
  key: string,
  event: EventOf<'fact-recorded'>,
): Memory {
  const { text, value, status } = event;
  const isAnswer = fieldOfFact(workflow, key) ? true : undefined;
  return {
    id: memoryIdOfFact(key),
    kind: 'fact',
    key,
    text,
    value,
    status,
    isAnswer,
    source: originOf(id, event),
  };
}

function originOf(conversationId: string, event: Event): Origin {
  const { actor, channel, at } = event;
  return { actor, channel, at, quote: 'source' in event ? event.source.quote : undefined, conversationId };
}

const ROLE_OF: Partial<Record<Actor['kind'], string>> = {
  operator: 'team',
  host: 'team',
  supplier: 'supplier',
};

/** Dates are shown with their years, as they will be read long after. */
function episodeOf(
  workflow: Workflow,
  before: State,
  event: Event,
): Pick<MemoryOf<'episode'>, 'text' | 'field'> | undefined {
  switch (event.type) {
    case 'answer-derived': {
      const field = workflow.memory?.episodes?.includes(event.field) && workflow.fields.get(event.field);
      if (!field || event.value === undefined || sameValue(before.answers[event.field]?.value, event.value))
        return undefined;
      return { text: clip(showLabelled(field, event.value, ''), LONGEST_EPISODE), field: field.address };
    }
    case 'answer-recorded': {
      const field = workflow.memory?.episodes?.includes(event.field) && workflow.fields.get(event.field);
      const earlier = before.answers[event.field];
      const previous = earlier?.source.inferred ? undefined : earlier?.value;
      if (!field || field.list || event.source.inferred || sameValue(previous, event.value)) return undefined;
      const [label, shown] = [midSentence(field.label), showValue(field, event.value, '')];
      const text =
        previous !== undefined
          ? `Changed the ${label} from ${showValue(field, previous, '')} to ${shown}`
          : field.kind === 'choice'
            ? `Chose ${shown} as the ${label}`
            : `Set the ${label} to ${shown}`;
      return { text, field: field.address };
    }
    case 'inbox-posted':
      return event.approvalId
        ? {
            text: `${event.text} ${wordInSentence(actionCompleting({ workflow, state: before }, event.item), 'requested')}`,
          }
        : undefined;
    case 'inbox-resolved': {
      const request = before.inbox.find(({ id, approvalId }) => approvalId && id === event.inboxId);
      return (
        request && {
          text: `${request.text} ${wordInSentence(actionCompleting({ workflow, state: before }, request.item), event.outcome === 'success' ? 'confirmed' : 'failed')}`,
        }
      );
    }
    case 'conversation-ended':
      return event.as === 'cancelled' ? { text: `The ${workflow.noun} was cancelled` } : undefined;
    default:
      return undefined;
  }
}
