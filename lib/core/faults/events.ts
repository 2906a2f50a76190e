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
