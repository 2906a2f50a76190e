import { midSentence } from '@/lib/core/base/prose';
import type { People, Wording } from '@/lib/core/definition/wording';
import { USUAL_PEOPLE } from '@/lib/core/definition/wording';
import type { Action, Workflow } from '@/lib/core/definition/workflow';

export function wordingAt(action: Pick<Action, 'outcomes'> | undefined, stage = ''): Wording | undefined {
  return stage === 'requested' || stage === 'confirmed' || stage === 'failed'
    ? action?.outcomes?.[stage]
    : undefined;
}

/** "confirmed", or the action's own "approved". */
export function wordInSentence(action: Pick<Action, 'outcomes'> | undefined, stage = ''): string {
  return midSentence(wordingAt(action, stage)?.label ?? (stage === 'failed' ? 'turned down' : stage));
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

/** For staff. An action that words its own outcomes is no "booking" with a "supplier". */
export function termsOf({ people }: Workflow, action: Action | undefined) {
  return action?.outcomes
    ? { thing: midSentence(action.title), party: action.recipient }
    : { thing: 'booking', party: `the ${people.supplier}` };
}
