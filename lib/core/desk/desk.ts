import type { Actor } from '@/lib/core/base/provenance';
import { USUAL_PEOPLE } from '@/lib/core/definition/wording';
import type { State } from '@/lib/core/state';

/** The key of the task that a takeover is. Flags, inbox items and effects go by their ids. */
export const TAKEOVER = 'takeover';
/** The keys of the tasks that a workflow's `raiseTasks` asks for. */
export const READY = 'ready';
export const QUIET = 'quiet';

export const isAgentSilent = ({ takeover, ended }: State) => takeover !== undefined || ended !== undefined;

/** The team's decision to end a conversation is the team's to reverse. */
export const mayTravelerReopen = ({ ended }: State) => ended?.by.kind === 'traveler';

const NAMES: Record<Exclude<Actor['kind'], 'traveler' | 'supplier'>, string> = {
  model: 'The concierge',
  preparer: 'Preparation',
  agent: 'An agent',
  operator: 'An operator',
  host: 'The host application',
  system: 'The system',
};

/** As staff read it, at the start of a sentence. */
export const nameOf = ({ kind, name }: Actor = { kind: 'system' }, people = USUAL_PEOPLE) =>
  name ?? (kind === 'traveler' || kind === 'supplier' ? `The ${people[kind]}` : NAMES[kind]);
