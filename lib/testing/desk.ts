import { tasksAt } from '@/lib/core/desk/tasks';
import type { Operation } from '@/lib/core/operations';
import { actingAs } from '@/lib/desk/gate';
import { runOperation } from '@/lib/engine/run-operation';
import type { Member } from '@/lib/server/sessions/members';
import type { begin } from './begin';

type Trip = Awaited<ReturnType<typeof begin>>;

export const ASHA: Member = { id: 'asha', name: 'Asha', email: 'asha@example.com', role: 'operator' };
export const BEN: Member = { id: 'ben', name: 'Ben', email: 'ben@example.com', role: 'operator' };

/** Sends an operation as the desk does. Returns the refusal, if there is one. */
export const atDesk = (trip: Trip, member: Member) => async (operation: Operation) => {
  const result = await runOperation(trip, { ...actingAs(member), conversationId: trip.id }, operation);
  return result.ok ? undefined : result.refusal;
};

export async function tasksIn(trip: Trip) {
  const { workflow, state } = await trip.load();
  return tasksAt(workflow, state, trip.clock.now);
}
