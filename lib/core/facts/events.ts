import type { Json } from '@/lib/core/base/json';
import type { Edited, Source, Written } from '@/lib/core/base/provenance';

/** Without one, a fact is the conversation's, unless it is that of a field which is remembered. */
export type FactScope = 'conversation' | 'traveler';

export type FactStatus = 'tentative' | 'stated' | 'verified';

export interface FactContent {
  text: string;
  key?: string;
  value?: Json;
  status: FactStatus;
  scope?: FactScope;
}

export interface Fact extends FactContent, Written {
  id: string;
  source: Source;
  /** Counts from 1. */
  revision: number;
}

export type FactEdit = Edited &
  /** With `restores`, it undoes a yes to remembering, and memory goes back to that. */
  (
    | ({
        type: 'fact-recorded';
        factId: string;
        restores?: Pick<FactContent, 'text' | 'value'>;
      } & FactContent)
    /** With a `scope`, it leaves this conversation, and memory keeps it. */
    | { type: 'fact-retracted'; factId: string; scope?: 'conversation' }
  );
