import type { State } from '@/lib/core/state';
import type { Fault } from './events';

export const faultKey = ({ path }: Pick<Fault, 'path'>) => `fault:${path}`;

export const isBlocked = ({ faults }: State) => faults.some(({ isBlocking }) => isBlocking);

/** A function has one fault open, however often it fails. */
export const unopened = ({ faults }: State, found: Fault[]) =>
  found.filter((fault) => !faults.some(({ path }) => path === fault.path));

export const describeFault = ({ cause, message }: Fault) => (message ? `${cause}: ${message}` : cause);

/** For the traveler. */
export const blockedNotice = (noun: string) =>
  `We have a fault on our side with this ${noun}, and it has gone to our team. Your answers are still saved, but the checklist won’t move and no new request can be sent until it is mended.`;
