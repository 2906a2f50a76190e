import { sameValue } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Item } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { evidenceOf } from '@/lib/core/facts/evidence';
import { factByKey } from '@/lib/core/facts/facts';
import { answersFor } from '@/lib/core/forms/substitutes';
import { itemAt } from '@/lib/core/requests/actions';
import { blockingRequests } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import type { ItemStatus, Link } from './events';
import { addressesOf } from './goals';

export function reconcileItems(draft: Draft, answers: Answers): void {
  const inProgram = new Set(draft.state.program.goals.flatMap(addressesOf));
  for (const [address, current] of Object.entries(draft.state.items)) {
    const { status, links = [] } = inProgram.has(address)
      ? assess(draft.state, address, itemAt(draft, address), answers)
      : { status: 'retired' as const };
    if (status !== current.status || !sameValue(links, current.links)) {
      draft.emit({ type: 'item-changed', item: address, status, links });
    }
  }
}

/** The answers that satisfy an item, if all of them are filled. */
export function linksToAnswers(state: State, item: Item | undefined): Link[] | undefined {
  const links = (item ? answersFor(state, item) : []).flatMap((field) => {
    const answer = state.answers[field];
    return answer?.status === 'filled' && !answer.derivation?.waitsFor?.length
      ? [{ field, sequence: answer.sequence }]
      : [];
  });
  return links.length > 0 && links.length === item?.answers.length ? links : undefined;
}

/** `item` is absent for an item that a revision added and the definition does not know. */
function assess(
  state: State,
  address: string,
  item: Item | undefined,
  answers: Answers,
): { status: ItemStatus; links?: Link[] } {
  const { decision, links: linked = [] } = state.items[address] ?? {};
  // What has happened in the world stays done, whatever the answers or the fact now say. A flag tells of the change.
  if (linked.some((link) => 'factId' in link)) return { status: 'done', links: linked };
  const isWaiting = blockingRequests(state).some((request) => request.item === address);
  const evidence = factByKey(state, item?.verifiedBy);
  if (evidence?.status === 'verified' && !isWaiting) return { status: 'done', links: [evidenceOf(evidence)] };
  if (item?.when && !item.when(answers)) return { status: 'inapplicable' };

  const links = item?.verifiedBy ? undefined : linksToAnswers(state, item);
  if (item?.optIn && answerOf(answers, item.optIn) === false) return { status: 'declined', links };
  const isDone = links ? decision?.kind !== 'declined' : decision?.kind === 'done';
  if (isDone) return isWaiting ? { status: 'pending' } : { status: 'done', links };
  return { status: decision?.kind ?? 'pending' };
}
