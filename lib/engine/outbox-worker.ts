import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { isAgentWork } from '@/lib/agent/background';
import { addSeconds } from '@/lib/core/base/calendar';
import { clip } from '@/lib/core/base/prose';
import type { CommandOf, EffectEnding } from '@/lib/core/commands';
import { runnableEffects } from '@/lib/core/effects/effects';
import type { Effect } from '@/lib/core/effects/events';
import type { Fault } from '@/lib/core/faults/events';
import { toolRequestOf } from '@/lib/core/requests/tool-requests';
import { hiding } from '@/lib/core/sensitive/hide';
import { hideInProse } from '@/lib/core/sensitive/prose';
import { unseal } from '@/lib/core/sensitive/seals';
import type { Conversations } from '@/lib/store/commit/conversations';
import { faultIn } from '@/lib/store/commit/workflow-calls';
import { asSystem, type Conversation } from '@/lib/store/conversation';
import { sceneFor } from '@/lib/store/guests';
import { CLAIM_SECONDS, Jobs } from './jobs';

export const RETRY_SECONDS = [2, 10, 60, 300, 1800, 7200];
const IN_DOUBT = 'It was handed over but not confirmed, so it may have arrived, and a retry may double it.';
const CUT_OFF = 'Its process died while it ran, so it may or may not have done its work.';
const NO_RESULT = 'It may have run, but `deliver` did not return what `runWorkflowCode` returned.';

/** Thrown in place of calling a tool. Nothing else lets the traveler be told that it was not done. */
export class NotRun extends Error {}

export interface Delivery {
  conversation: Conversation;
  /** Its work has sensitive answers whole. */
  effect: Effect;
  /** The same in every delivery of the effect, in every process. */
  idempotencyKey: string;
  signal: AbortSignal;
  /** While set, the receiver may have acted and would act again, so a failure is not retried. */
  setInDoubt(isInDoubt: boolean): void;
}

export interface OutboxOptions {
  conversations: Conversations;
  /** Throws to fail. For a checkpoint, returns the problem that it found, and for a tool or a look-up, its result. */
  deliver: (delivery: Delivery) => Promise<string | undefined>;
  /** The wait after each failure. One more failure after the last makes a dead letter. */
  retrySeconds: readonly number[];
  timeoutSeconds?: number;
  /** `fault` is there where the workflow's own code failed. */
  onFailure?: (failure: {
    conversationId: string;
    workflow: string;
    effect: Effect;
    isDead: boolean;
    fault?: Fault;
  }) => void;
  onError: (error: unknown) => void;
}

/** Delivers effects at least once, and tools at most once. Claims are in the log, so any number of workers can share it. */
export class OutboxWorker {
  readonly jobs: Jobs;
  /** One of these that has lapsed is late, and not dead. */
  readonly #claims = new Set<string>();

  constructor(private readonly options: OutboxOptions) {
    this.jobs = new Jobs(options.onError);
    options.conversations.onCommit((conversation) => this.pickUp(conversation));
  }

  pickUp({ id, state }: Conversation): void {
    const now = this.options.conversations.now();
    const due = this.jobs.isClosed ? [] : runnableEffects(state).filter(({ dueAt }) => dueAt <= now);
    for (const effect of due) {
      if (this.#claims.has(effect.claim ?? '')) continue;
      const claim = randomUUID();
      this.#claims.add(claim);
      this.jobs.add(this.#run(id, effect, claim).finally(() => this.#claims.delete(claim)));
    }
  }

  async #run(
    conversationId: string,
    { id: effectId, claim: replaces }: Effect,
    claim: string,
  ): Promise<void> {
    const { conversations, onFailure } = this.options;
    const commit = (command: CommandOf<'claim-effect' | 'end-effect'>) =>
      conversations.commit(asSystem(conversationId), command);
    const take = (seconds = CLAIM_SECONDS) =>
      commit({
        type: 'claim-effect',
        effectId,
        claim,
        replaces,
        expiresAt: addSeconds(conversations.now(), seconds),
      });

    const claimed = await take();
    const effect = claimed.ok && claimed.value.conversation.state.effects.find(({ id }) => id === effectId);
    if (!effect) return;
    const lost = new AbortController();
    await this.jobs.whileClaimed(lost, take, async () => {
      const { conversation } = claimed.value;
      const { vault } = conversation.state;
      const attempt = await this.#attempt(
        conversation,
        { ...effect, work: unseal(effect.work, vault) },
        lost,
      );
      // A fault goes to the logs, and may quote what it was given.
      const { fault, ...ending } = { ...attempt, fault: hideInProse(attempt.fault, hiding(vault)) };
      const ended = await commit({ type: 'end-effect', effectId, claim, ending });
      if (ended.ok && 'error' in ending)
        onFailure?.({
          conversationId,
          workflow: conversation.workflow.id,
          effect,
          isDead: !ending.retryAt,
          fault,
        });
    });
  }

  async #attempt(
    conversation: Conversation,
    effect: Effect,
    abort: AbortController,
  ): Promise<EffectEnding & { fault?: Fault }> {
    const { conversations, deliver, retrySeconds } = this.options;
    const timeoutSeconds = this.options.timeoutSeconds ?? secondsFor(effect);
    // Attempts that a dead process left count too, or an effect that kills its process would run for ever.
    if (effect.attempts > retrySeconds.length + 2) return { error: 'Its worker died on the last tries.' };
    // One Allow is one run. Only a person can tell whether a second is safe.
    const isTool = effect.work.kind === 'tool';
    if (isTool && effect.attempts > 1) return { error: CUT_OFF };
    const { signal } = abort;
    let isInDoubt = false;
    const timer = setTimeout(
      () => abort.abort(new Error(`No answer within ${timeoutSeconds} seconds.`)),
      timeoutSeconds * 1000,
    );
    try {
      const delivery = deliver({
        conversation: isTool ? await asCallerSeesIt(conversations, conversation, effect) : conversation,
        effect,
        signal,
        idempotencyKey: `${conversation.id}_${effect.id}`,
        setInDoubt(is) {
          isInDoubt = is;
        },
      });
      // Application code may ignore the signal. What heeds it gets a moment to fail in its own words.
      const answer = await Promise.race([
        delivery,
        once(signal, 'abort')
          .then(() => setImmediate())
          .then(() => Promise.reject(signal.reason)),
      ]);
      if (!isTool && effect.work.kind !== 'look-up') return { problem: answer };
      if (typeof answer !== 'string') return { error: NO_RESULT };
      return isTool ? { result: answer } : { found: JSON.parse(answer) ?? undefined };
    } catch (error) {
      if (error instanceof NotRun) return {};
      if (isInDoubt) return { error: `${IN_DOUBT} ${describe(error)}` };
      const wait = isTool ? undefined : retrySeconds[effect.attempts - 1];
      return {
        fault: faultIn(error),
        error: describe(error),
        retryAt: wait === undefined ? undefined : addSeconds(conversations.now(), wait),
      };
    } finally {
      clearTimeout(timer);
    }
  }
}

/** A guest is told their tool's result, so the tool is given no more than they may read. */
async function asCallerSeesIt(
  conversations: Conversations,
  conversation: Conversation,
  { work }: Effect,
): Promise<Conversation> {
  const request = work.kind === 'tool' ? toolRequestOf(conversation.state, work.approvalId) : undefined;
  const { state } = await sceneFor({ isGuest: request?.tool.isForGuest }, conversations, conversation);
  return { ...conversation, state };
}

/** An agent calls its model several times. A mail server may pause before it greets, and scan before it confirms. */
function secondsFor({ work }: Effect): number {
  if (isAgentWork(work)) return 600;
  return work.kind === 'email' ? 120 : 15;
}

/** `fetch` says only "fetch failed", and keeps the reason as the cause. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return clip(String(error), 500);
  return clip(error.cause instanceof Error ? `${error.message}: ${error.cause.message}` : error.message, 500);
}
