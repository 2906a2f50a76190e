import { goalKeyOf } from '@/lib/core/base/address';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { preview } from '@/lib/core/reconcile';
import { attachVault } from '@/lib/core/sensitive/seals';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { filledAnswers } from './answers';

/** Shows each goal's policy what an operation would do to its items, directly or through an answer. */
export function checkPolicies(before: Draft, after: Draft): Refusal | undefined {
  const { workflow, actor } = before.context;
  const isRevised = before.state.program !== after.state.program;
  if (!isRevised && ![...workflow.goals.values()].some((goal) => goal.policy)) return undefined;

  const [was, is] = [preview(before), preview(after)];
  const answers = filledAnswers(workflow, was);
  for (const [item, { status: to, title }] of Object.entries(is.items)) {
    const from = was.items[item]?.status ?? 'retired';
    if (from === to) continue;
    if (isRevised && to === 'retired' && workflow.items.get(item)?.required && speaksForTraveler(actor)) {
      return refuse('policy', `“${title}” is required, so only our team can take it off the checklist.`);
    }
    const change = attachVault({ item, from, to, actor, answers }, was.vault);
    const reason = workflow.goals.get(goalKeyOf(item))?.policy?.(change);
    if (reason) return refuse('policy', reason);
  }
  return undefined;
}
