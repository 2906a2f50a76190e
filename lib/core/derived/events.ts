import type { Json } from '@/lib/core/base/json';

/** A look-up's latest run. Its result is the verified fact under its field's key. */
export interface LookUp {
  effectId: string;
  /** By address. */
  inputs: Record<string, Json | undefined>;
  /** Someone asked for it again, and is waiting to hear. */
  isRepeat?: true;
  /** When it answered. */
  endedAt?: string;
}

/** The first two take away the fact that the last run found, which is no edit of anyone's. */
export type LookUpEvent =
  | ({ type: 'look-up-started'; field: string; factId: string } & Pick<
      LookUp,
      'effectId' | 'inputs' | 'isRepeat'
    >)
  | { type: 'look-up-dropped'; field: string; factId: string }
  | { type: 'look-up-ended'; field: string };
