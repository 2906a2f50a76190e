import type { Json } from '@/lib/core/base/json';

/** The value behind a seal. One that `isWorkedOut` was never typed, so prose is not searched for it. */
export interface Sealed {
  value: Json;
  isWorkedOut?: true;
}

/** By seal. It only grows, as undo and a request that was sent still need earlier values. */
export type Vault = Record<string, Sealed>;

export type SensitiveEvent =
  /** The one event that holds a sensitive value. Every other has its seal. */
  ({ type: 'value-sealed'; seal: string } & Sealed) | { type: 'answer-revealed'; field: string };
