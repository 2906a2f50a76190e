import type { Setup } from '@/lib/core/definition/definition';
import type { ProgramGoal } from '@/lib/core/goals/events';

/** The shape of a definition. The log keeps it, so that a later one can be told from it without its source. */
export interface Outline {
  /** Each field's fact key, by its address. */
  fields: Record<string, string>;
  goals: (ProgramGoal & { isConditional?: true })[];
  sensitive?: string[];
}

/** A field's old and new address, and the old and new key of the fact that mirrors it. */
export interface Rename {
  addresses: [from: string, to: string];
  keys: [from: string, to: string];
}

export type AdoptionEvent =
  | {
      type: 'conversation-started';
      workflow: string;
      definitionVersion: number;
      outline?: Outline;
      setup?: Setup;
    }
  /** `asks` are the fields that are to be answered now, and were not before. */
  | {
      type: 'definition-adopted';
      version: number;
      outline: Outline;
      added: string[];
      removed: string[];
      asks: string[];
    }
  | ({ type: 'field-renamed' } & Rename);
