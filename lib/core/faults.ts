import type { Envelope } from './events';
import type { State } from './state';

/** A function of a workflow's that threw, hung, or gave something that it must not. */
export interface Fault {
  /** The keys that lead to it in the definition, with dots between. */
  path: string;
  /** Its file and line, where they can be found. */
  place?: string;
  /** The name of the error, or our own words. Unlike `message`, it can't quote a traveler. */
  cause: string;
  message?: string;
}

interface Opened extends Fault {
  /** What follows from the answers can't be worked out, so nothing follows until it is mended. It then closes by itself. */
  isBlocking?: true;
}

export type OpenFault = Opened & { since: string; change: string };

export type FaultEvent = ({ type: 'fault-opened' } & Opened) | { type: 'fault-closed'; path: string };

export const faultKey = ({ path }: Pick<Fault, 'path'>) => `fault:${path}`;

export const isBlocked = ({ faults }: State) => faults.some(({ isBlocking }) => isBlocking);

/** A function has one fault open, however often it fails. */
export const unopened = ({ faults }: State, found: Fault[]) =>
  found.filter((fault) => !faults.some(({ path }) => path === fault.path));

export const describeFault = ({ cause, message }: Fault) => (message ? `${cause}: ${message}` : cause);

/** For the traveler. */
export const blockedNotice = (noun: string) =>
  `We have a fault on our side with this ${noun}, and it has gone to our team. Your answers are still saved, but the checklist won’t move and no new request can be sent until it is mended.`;

/** The part of `evolve` for faults. */
export function faultChangesOf({ faults }: State, event: Envelope & FaultEvent): Partial<State> {
  const others = faults.filter(({ path }) => path !== event.path);
  if (event.type === 'fault-closed') return { faults: others };
  const { path, place, cause, message, isBlocking, at: since, change } = event;
  return { faults: [...others, { path, place, cause, message, isBlocking, since, change }] };
}
