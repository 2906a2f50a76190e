import { midSentence } from '@/lib/core/prose';
import type { Action, Workflow } from './workflow';

/** What a workflow calls its people: a singular noun each, as it reads after "the". */
export interface People {
  /** Whoever the concierge talks to: "claimant", "patient". */
  traveler: string;
  /** Whoever answers an action, where no one `recipient` is meant: "partner". */
  supplier: string;
}

export const USUAL_PEOPLE: People = { traveler: 'traveler', supplier: 'supplier' };

interface Wording {
  /** On its badge, and over its section of the summary: "Approved". */
  label: string;
  /** What the traveler is told, in whole sentences: "Our assessor has approved your claim." */
  text: string;
}

/** An action's own words for where its request stands. */
export interface Outcomes {
  requested?: Wording;
  confirmed?: Wording;
  failed?: Wording & {
    /** It is a decision, so it is no longer open, and the traveler can't send the same details again. */
    final?: boolean;
  };
}

export function wordingAt(action: Pick<Action, 'outcomes'> | undefined, stage = ''): Wording | undefined {
  return stage === 'requested' || stage === 'confirmed' || stage === 'failed'
    ? action?.outcomes?.[stage]
    : undefined;
}

/** "confirmed", or the action's own "approved". */
export function wordInSentence(action: Pick<Action, 'outcomes'> | undefined, stage = ''): string {
  return midSentence(wordingAt(action, stage)?.label ?? (stage === 'failed' ? 'turned down' : stage));
}

/** For staff. An action that words its own outcomes is no "booking" with a "supplier". */
export function termsOf({ people }: Workflow, action: Action | undefined) {
  return action?.outcomes
    ? { thing: midSentence(action.title), party: action.recipient }
    : { thing: 'booking', party: `the ${people.supplier}` };
}

/** For a page that lists several workflows' conversations. */
export function sharedPeople(workflows: Iterable<Pick<Workflow, 'people'>>): People {
  const all = [...workflows];
  const shared = (role: keyof People, otherwise: string) => {
    const [word = USUAL_PEOPLE[role], rival] = new Set(all.map(({ people }) => people[role]));
    return rival ? otherwise : word;
  };
  return { traveler: shared('traveler', 'person'), supplier: shared('supplier', USUAL_PEOPLE.supplier) };
}
