import type { Json } from '@/lib/core/base/json';
import type { State } from '@/lib/core/state';
import type { Answering } from './events';

export const answeringOf = ({ question, proposals, exhibits }: State): Answering | undefined =>
  proposals || exhibits?.length ? { ...question, putForward: proposals, exhibits } : question;

/** The value that a "yes" would give a field. */
export function proposalFor(
  answering: Answering | undefined,
  field: string,
): { value: Json; replyId?: string } | undefined {
  return answering?.field === field && answering.proposal !== undefined
    ? { value: answering.proposal, replyId: answering.replyId }
    : answering?.putForward?.[field];
}
