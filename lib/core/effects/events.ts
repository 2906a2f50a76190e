import type { Json } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import type { Wording } from '@/lib/core/memory/redact';

type HookName = 'fill' | 'change' | 'stepComplete' | 'complete';

/** What the host is told by webhook. It points into the conversation and has no words, so forgetting needs nothing more. */
export type HostEvent =
  | { type: 'message.created'; sequence: number }
  | { type: 'approval.requested'; approvalId: string }
  /** With `opensAt` it is not open yet, and holds up no other event meanwhile. */
  | { type: 'task.opened'; key: string; kind: string; urgency: string; opensAt?: string }
  | { type: 'conversation.ready' };

/** All that an effect needs is fixed when it is queued, so that every delivery of it is the same. */
export type Work =
  | {
      kind: 'webhook';
      inboxId: string;
      action: string;
      tag: string;
      inputs: Record<string, Json | undefined>;
    }
  /** Its inputs are those of the approval, which never change. */
  | { kind: 'tool'; approvalId: string }
  | { kind: 'event'; hostEvent: HostEvent }
  | { kind: 'email'; to: string; text: string }
  | { kind: 'agent'; agent: string; inboxId: string; isForGuest?: true }
  /** The upkeep of memory: other conversations catch up, the curator files this one, a forgetting is finished. */
  | { kind: 'share' | 'curate' }
  | { kind: 'forget'; wording: Wording }
  | { kind: 'look-up'; field: string; answers: Answers }
  | { kind: 'checkpoint'; form: string; answers: Answers }
  | {
      kind: 'hook';
      form: string;
      hook: HookName;
      answers: Answers;
      field?: string;
      previous?: Json;
      step?: string;
    };

/** Work outside the log, still to be done. The state's list of these is the outbox. */
export interface Effect {
  id: string;
  work: Work;
  queuedAt: string;
  /** When to try next. A claim pushes it back, so an effect whose worker died comes due again. */
  dueAt: string;
  claim?: string;
  attempts: number;
  error?: string;
  /** Out of attempts. It waits here until someone retries it. */
  isDead?: true;
}

export interface Checkpoint {
  effectId: string;
  /** The form's answers that were put to the check. */
  values: Answers[string];
  status: 'running' | 'passed' | 'failed';
  problem?: string;
  /** A digest of the code that it was started under. */
  code?: string;
  /** What an earlier run told the traveler of these same answers. */
  told?: string;
}

export type EffectEvent =
  | { type: 'effect-queued'; effectId: string; work: Work; dueAt: string }
  | { type: 'effect-claimed'; effectId: string; claim: string; expiresAt: string }
  /** Without `retryAt`, the effect is dead. */
  | { type: 'effect-failed'; effectId: string; error: string; retryAt?: string }
  /** Dropped means that it was no longer needed. */
  | { type: 'effect-done' | 'effect-dropped' | 'effect-retried'; effectId: string }
  | { type: 'checkpoint-started'; form: string; effectId: string; values: Answers[string]; code?: string }
  | { type: 'checkpoint-ended'; form: string; problem?: string };
