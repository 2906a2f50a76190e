import { sameValue } from '@/lib/core/base/json';
import type { Operation, OperationOf } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import type { OpenProposal, Proposable, Proposal } from './events';
import { PROPOSABLE } from './events';

export const isProposable = (operation: Operation): operation is Proposable =>
  PROPOSABLE.some((type) => type === operation.type);

/** The answer is saved already. What is asked is whether to remember it. */
export const isAboutMemory = (operation: Operation): operation is OperationOf<'answer'> =>
  operation.type === 'answer' && operation.always === true;

export function targetOf(operation: Operation): string | undefined {
  if ('field' in operation) return operation.field;
  if ('item' in operation) return operation.item;
  return 'form' in operation ? operation.form : undefined;
}

/** An undo of a whole message has no target, so it goes by its type. */
export const subjectOfProposal = (operation: Proposable) => targetOf(operation) ?? operation.type;

export function isSameProposal(a: Operation, b: Operation): boolean {
  const detailOf = (operation: Operation) =>
    operation.type === 'answer' ? operation.value : operation.type === 'decide' && operation.decision;
  return a.type === b.type && targetOf(a) === targetOf(b) && sameValue(detailOf(a), detailOf(b));
}

/** Those that one question puts: rival values for one field or, where there are none, all that are new. */
export function foremostProposals({ proposed }: State): { proposals: OpenProposal[]; areRivals: boolean } {
  const all = proposed.filter(({ isIgnored }) => !isIgnored);
  // One yes must not both save an answer and change who the traveler is.
  const unsaved = all.filter(({ operation }) => !isAboutMemory(operation));
  // What files give has a card to itself.
  const fresh = [all.filter(({ excerpt }) => excerpt), unsaved].find(({ length }) => length > 0) ?? all;
  const settingField = ({ operation }: Proposal) =>
    operation.type === 'answer' && (operation.mode ?? 'set') === 'set' && operation.field;
  const rivals = fresh
    .map((one) => fresh.filter((other) => settingField(one) && settingField(other) === settingField(one)))
    .find(({ length }) => length > 1);
  return { proposals: rivals ?? fresh, areRivals: rivals !== undefined };
}

/** The open proposal from a file that an operation would take up. */
export const proposalFromFile = ({ proposed }: State, operation: Operation) =>
  proposed.find((proposal) => proposal.excerpt && isSameProposal(proposal.operation, operation));

export const withoutProposals = ({ proposed }: State, targets: readonly string[]) =>
  proposed.filter(({ operation }) => !targets.includes(subjectOfProposal(operation)));

/** A proposal is put once. Were it left open, a later "yes" to something else could take it up. */
export function afterMessage(state: State): OpenProposal[] {
  const { confirm, either, isWish } = state.question ?? {};
  if (isWish)
    return state.proposed.flatMap((proposal) =>
      proposal.wish && confirm?.some((operation) => isSameProposal(operation, proposal.operation))
        ? { ...proposal, wish: undefined }
        : proposal,
    );
  const put = confirm || either ? foremostProposals(state).proposals : [];
  return state.proposed.flatMap((proposal) => {
    if (!put.includes(proposal)) return proposal;
    return proposal.operation.type === 'answer' ? { ...proposal, isIgnored: true } : [];
  });
}
