import type { Json } from '@/lib/core/base/json';
import type { FactScope, FactStatus } from '@/lib/core/facts/events';
import type { Attachment, Excerpt } from '@/lib/core/files/events';
import type { Choice } from '@/lib/core/flags/events';
import type { Decision, ProgramGoal } from '@/lib/core/goals/events';
import type { ReplacedPin } from '@/lib/core/memory/events';
import type { Wording } from '@/lib/core/memory/redact';
import type { Todo } from '@/lib/core/turns/todo';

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
      /** Where in a file it was read. Such an answer is only ever proposed. */
      excerpt?: Excerpt;
    }
  /** With `once`, memory keeps the answer. */
  | { type: 'retract'; field: string; once?: boolean }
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
  /** Vouches for an answer or a fact, having held it against a page of a file. */
  | { type: 'verify-against-file'; field?: string; factId?: string; fileId: string; page: number }
  /** A model's reason is its quote. `values` are accepted in place of the flag's own new ones. */
  | {
      type: 'resolve-flag';
      flagId: string;
      resolution: Choice;
      reason?: string;
      values?: Record<string, Json>;
    }
  | { type: 'decide-approval'; approvalId: string; granted: boolean }
  | { type: 'request-tool'; name: string; inputs: Record<string, Json> }
  | { type: 'ask-again'; action: string }
  | { type: 'look-up-again'; field: string }
  /** An `urgent` one reports trouble, and goes to a person whatever its tag. */
  | { type: 'post-request'; tag: string; text: string; blocking?: boolean; item?: string; urgent?: boolean }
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
  | { type: 'say'; text: string; flagId?: string; files?: Attachment[] }
  | { type: 'end-conversation'; as: 'closed' | 'cancelled'; reason?: string }
  | { type: 'add-note'; text: string }
  | { type: 'remind'; item: string }
  /** Records that a sensitive answer is being shown. */
  | { type: 'reveal'; field: string }
  | { type: 'close-fault'; path: string }
  /** `from` is the id of the colleague whom the task is knowingly taken from. */
  | { type: 'claim-task'; task: string; from?: string }
  | { type: 'release-task'; task: string; from?: string }
  | { type: 'finish-task'; task: string }
  /** `hours: 0` ends the snooze. */
  | { type: 'snooze-task'; task: string; hours: number };

export type OperationOf<Type extends Operation['type']> = Operation & { type: Type };
