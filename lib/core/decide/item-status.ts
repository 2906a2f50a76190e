import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Item } from '@/lib/core/definition/workflow';
import type { ItemStatus, Link } from '@/lib/core/events';
import { sameValue } from '@/lib/core/json';
import { addressesOf, factByKey, type ItemState, type State } from '@/lib/core/state';
import type { Draft } from './draft';

export function reconcileItems(draft: Draft, answers: Answers): void {
  const inProgram = new Set(draft.state.program.goals.flatMap(addressesOf));
  for (const [address, current] of Object.entries(draft.state.items)) {
    const { status, links = [] } = inProgram.has(address)
      ? assess(draft.state, draft.workflow.items.get(address), current, answers)
      : { status: 'retired' as const };
    if (status !== current.status || !sameValue(links, current.links)) {
      draft.emit({ type: 'item-changed', item: address, status, links });
    }
  }
}

/** The answers that satisfy an item, if all of them are filled. */
export function linksToAnswers(state: State, item: Item | undefined): Link[] | undefined {
  const links = (item?.answers ?? []).flatMap((field) => {
    const answer = state.answers[field];
    return answer?.status === 'filled' ? [{ field, sequence: answer.sequence }] : [];
  });
  return links.length > 0 && links.length === item?.answers.length ? links : undefined;
}

/** `item` is absent for an item that a revision added and the definition does not know. */
function assess(
  state: State,
  item: Item | undefined,
  { decision }: ItemState,
  answers: Answers,
): { status: ItemStatus; links?: Link[] } {
  // What has happened in the world stays done, whatever the answers now say.
  const evidence = factByKey(state, item?.verifiedBy);
  if (evidence?.status === 'verified') {
    return { status: 'done', links: [{ factId: evidence.id, sequence: evidence.sequence }] };
  }
  if (item?.when && !item.when(answers)) return { status: 'inapplicable' };

  const links = item?.verifiedBy ? undefined : linksToAnswers(state, item);
  if (item?.optIn && answerOf(answers, item.optIn) === false) return { status: 'declined', links };
  if (links && decision?.kind !== 'declined') return { status: 'done', links };
  return { status: decision?.kind ?? 'pending' };
}
