import { listOf } from '@/lib/core/base/prose';
import { answerOf } from '@/lib/core/definition/workflow';
import type { Scene } from '@/lib/core/views/scene';
import { matchOf } from './choices';
import { rulesOut } from './search';
import { wordShortfalls } from './shortfall-words';

/** The choices among some fields that can't be had. They stay valid as wishes, but no request is sent for them. */
export function obstaclesTo({ workflow, answers, today }: Scene, addresses: readonly string[]) {
  return addresses.flatMap((address) => {
    const field = workflow.fields.get(address);
    const match = field?.catalogueFor && matchOf(field, String(answerOf(answers, address)), answers);
    const shortfalls = match?.shortfalls.filter(rulesOut) ?? [];
    if (!match || !field?.catalogueFor || shortfalls.length === 0) return [];
    const reasons = wordShortfalls(field.catalogueFor(answers), { ...match, shortfalls }, today);
    return { field: address, message: `${match.option.label} ${listOf(reasons)}, so it can’t be requested.` };
  });
}
