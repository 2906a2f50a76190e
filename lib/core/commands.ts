import type { Decision, FactStatus, ProgramGoal, Reply, TurnResult } from './events';
import type { Json } from './json';

/** One thing a person wants written. A model's operation needs the traveler's words as its `quote`. */
export type Operation = { quote?: string } & (
  | { type: 'answer'; field: string; value: Json; mode?: 'set' | 'add' | 'remove'; tentative?: boolean }
  | { type: 'retract'; field: string }
  | { type: 'decide'; item: string; decision: Decision; due?: string }
  | { type: 'reopen'; item: string }
  | { type: 'fact'; text: string; factId?: string; key?: string; value?: Json; status?: FactStatus }
  | { type: 'retract-fact'; factId: string }
  | { type: 'undo' | 'redo'; change?: string; field?: string; item?: string; factId?: string }
  | { type: 'start-form' | 'abandon-form'; form: string }
  | { type: 'revise'; expectedVersion: number; reason: string; goals: ProgramGoal[] }
);

export type OperationOf<Type extends Operation['type']> = Operation & { type: Type };

export interface TurnClaim {
  messageId: string;
  claim: string;
}

export type Command =
  | { type: 'start' }
  | {
      type: 'record';
      operations: Operation[];
      /** The version that the writer saw. A write over something edited since is refused. */
      basedOn?: number;
      /** A model writes only while its claim on the turn stands. */
      turn?: TurnClaim;
    }
  | { type: 'receive-message'; messageId: string; text: string; sentAt: string }
  | ({ type: 'claim-turn'; expiresAt: string } & TurnClaim)
  | {
      type: 'end-turn';
      messageId: string;
      /** Absent when a person stops the turn, whoever holds it. */
      claim?: string;
      result: TurnResult;
      reply: Reply;
    }
  | { type: 'send-reply'; reply: Reply };

export type CommandOf<Type extends Command['type']> = Command & { type: Type };
