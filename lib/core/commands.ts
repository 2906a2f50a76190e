import type { Wording } from './blot';
import type { Setup } from './definition/definition';
import type { Outline } from './definition/outline';
import type { Decision, FactScope, FactStatus, ProgramGoal, Reply, TurnResult } from './events';
import type { Fault } from './faults';
import type { Choice } from './flags';
import type { HistoryEvent } from './history';
import type { Json } from './json';
import type { MemoryOf, ReplacedPin } from './memory';
import type { Speech } from './speech';
import type { Answering, Todo } from './state';
import type { Wish } from './wishes';

/** One thing a person wants written. A model's operation needs the traveler's words as its `quote`. */
export type Operation = {
  quote?: string;
  /** It is put to the traveler, and not done. */
  unsure?: boolean;
} & (
  | {
      type: 'answer';
      field: string;
      value: Json;
      mode?: 'set' | 'add' | 'remove';
      tentative?: boolean;
      /** It is not to be remembered. */
      once?: boolean;
      /** It is to be remembered, even in place of who the traveler was. */
      always?: boolean;
    }
  | { type: 'retract'; field: string }
  | { type: 'decide'; item: string; decision: Decision; due?: string }
  | { type: 'reopen'; item: string }
  /** "No" to what the open question proposes, or to the one option that it offers. */
  | { type: 'dismiss' }
  /** Has a field or an item that can't be deferred asked last. */
  | { type: 'put-off'; target: string }
  | {
      type: 'fact';
      text: string;
      factId?: string;
      key?: string;
      value?: Json;
      status?: FactStatus;
      scope?: FactScope;
    }
  | { type: 'retract-fact'; factId: string }
  | { type: 'undo' | 'redo'; change?: string; field?: string; item?: string; factId?: string }
  | { type: 'start-form' | 'abandon-form'; form: string }
  | { type: 'revise'; expectedVersion: number; reason: string; goals: ProgramGoal[] }
  | { type: 'verify-fact'; factId: string }
  /** A model's reason is its quote. `values` are accepted in place of the flag's own new ones. */
  | {
      type: 'resolve-flag';
      flagId: string;
      resolution: Choice;
      reason?: string;
      values?: Record<string, Json>;
    }
  | { type: 'decide-approval'; approvalId: string; granted: boolean }
  | { type: 'ask-again'; action: string }
  | { type: 'post-request'; tag: string; text: string; blocking?: boolean; item?: string }
  | { type: 'resolve-request'; inboxId: string; outcome: 'success' | 'failure'; response?: Json }
  | { type: 'retry-effect' | 'drop-effect'; effectId: string }
  | { type: 'mark-seen' }
  | {
      type: 'pin';
      pinId: string;
      text: string;
      until?: string;
      former?: Wording['phrases'];
      replaces?: ReplacedPin[];
    }
  | { type: 'unpin'; pinId: string; label?: string }
  | { type: 'set-todos'; todos: Todo[] }
  | DeskOperation
);

/** For staff, except that a traveler may cancel, and reopen what they cancelled. */
export type DeskOperation =
  | { type: 'take-over' | 'reopen-conversation' }
  /** `from` is the id of the colleague whose takeover is knowingly ended. */
  | { type: 'hand-back'; from?: string }
  /** Takes over, if nobody has. With `flagId`, only until that flag is resolved. */
  | { type: 'say'; text: string; flagId?: string }
  | { type: 'end-conversation'; as: 'closed' | 'cancelled'; reason?: string }
  | { type: 'add-note'; text: string }
  | { type: 'remind'; item: string }
  | { type: 'close-fault'; path: string }
  /** `from` is the id of the colleague whom the task is knowingly taken from. */
  | { type: 'claim-task'; task: string; from?: string }
  | { type: 'release-task'; task: string; from?: string }
  /** `hours: 0` ends the snooze. */
  | { type: 'snooze-task'; task: string; hours: number };

export type OperationOf<Type extends Operation['type']> = Operation & { type: Type };

export interface TurnClaim {
  messageId: string;
  claim: string;
}

interface Claiming {
  claim: string;
  expiresAt: string;
  /** The claim that the worker saw lapse. On a busy machine a new one may have lapsed by the time it is saved. */
  replaces?: string;
}

/** What preparation makes of a fact, as the facts stood at version `basedOn`. */
export interface PreparedValue {
  field: string;
  value: Json;
  factId: string;
  basedOn: number;
}

/** Without `retryAt`, a failed effect is dead. `problem` is why a checkpoint did not pass. */
export type EffectEnding = { error: string; retryAt?: string } | { problem?: string };

export type Command =
  | { type: 'start'; setup?: Setup }
  /** `was` is the outline last adopted, and is needed only where it differs. `wasOpen` is what that definition had left to ask. */
  | { type: 'adopt'; was?: Outline; wasOpen?: string[]; mayAsk?: boolean }
  | { type: 'carry'; facts: readonly MemoryOf<'fact'>[]; wishes?: readonly Wish[] }
  | { type: 'forget'; memoryIds: string[]; wording: Wording; isFinal?: boolean }
  /** `after` is where the history began when it was read. */
  | ({ type: 'compact'; after: number } & Omit<HistoryEvent, 'type'>)
  | {
      type: 'record';
      operations: Operation[];
      /** The version that the writer saw. A write over something edited since is refused. A model goes by its quote. */
      basedOn?: number;
      /** A model writes only while its claim on the turn stands. */
      turn?: TurnClaim;
      /** In place of a turn, for a model in a call. */
      speech?: Speech;
      /** One refusal refuses the command, and leaves no event. */
      allOrNothing?: boolean;
    }
  | {
      type: 'prepare';
      proposals: PreparedValue[];
      /** The instant that dates are judged against. */
      asOf: string;
      /** Given with a run's last commit. */
      ran?: { fields: string[]; seenUpTo: number; outage?: true };
    }
  | ({ type: 'claim-effect'; effectId: string } & Claiming)
  | { type: 'end-effect'; effectId: string; claim: string; ending: EffectEnding }
  /** `sentAt` is given by a sender who relays the message, and may be behind others. */
  | { type: 'receive-message'; messageId: string; text: string; sentAt?: string }
  | {
      type: 'hear';
      messageId: string;
      text: string;
      sentAt: string;
      stillAwaited: string[];
      answering?: Answering;
    }
  | { type: 'miss-overdue-quotes' }
  | { type: 'report-faults'; faults: Fault[] }
  | ({ type: 'claim-turn'; messageId: string } & Claiming)
  | {
      type: 'end-turn';
      messageId: string;
      /** Absent when a person stops the turn, whoever holds it. */
      claim?: string;
      result: TurnResult;
      reply: Reply;
      /** The turn's news in the traveler's language. Without it, the news is told as it was posted. */
      news?: string;
    }
  | { type: 'send-reply'; reply: Reply };

export type CommandOf<Type extends Command['type']> = Command & { type: Type };
