import { randomUUID } from 'node:crypto';
import PQueue from 'p-queue';
import { compact } from '@/lib/agent/compaction';
import { runTurn, type TurnControl } from '@/lib/agent/turn/run-turn';
import type { TurnDependencies } from '@/lib/agent/turn/turn-dependencies';
import { addSeconds } from '@/lib/core/base/calendar';
import type { Result } from '@/lib/core/base/refusal';
import type { CommandOf, TurnClaim } from '@/lib/core/commands';
import { changeOfMessage, type Event, ofType } from '@/lib/core/events';
import { asSystem, type Committed, type Conversation, type Scope } from '@/lib/store/conversation';
import { CLAIM_SECONDS, Jobs } from './jobs';

interface Running extends TurnClaim {
  /** The version at which it was claimed. */
  since: number;
  control: TurnControl;
  ended: Promise<Committed | undefined>;
}

/**
 * Runs turns, detached from any request. A turn starts in one way: a commit lands that holds this
 * worker's claim on it. Claims are in the log, so any number of workers can share it.
 */
export class TurnWorker {
  readonly jobs: Jobs;
  /** By conversation, the turn that this worker is running. */
  readonly #running = new Map<string, Running>();
  /** The claims that are on their way to the log. */
  readonly #offered = new Set<string>();
  /** By conversation, the messages of a burst that are being saved. */
  readonly #arriving = new Map<string, PQueue>();

  constructor(private readonly dependencies: TurnDependencies) {
    this.jobs = new Jobs(dependencies.onError);
    dependencies.conversations.onCommit((conversation, events) => {
      this.#dropIfLost(conversation, events);
      const [open] = conversation.state.turns;
      if (open?.claim && this.#offered.delete(open.claim.id))
        this.#run({ conversation, events }, { messageId: open.messageId, claim: open.claim.id });
      else this.jobs.add(this.pickUp(conversation));
    });
  }

  /** Saves a message. If no turn is ahead of its own, the same commit claims it. */
  receive(
    scope: Scope,
    message: CommandOf<'receive-message'>,
    loaded?: Conversation,
  ): Promise<Result<Committed>> {
    if (!message.join) return this.#receive(scope, message, loaded);
    // Which turn may give way is known only once the message before has landed.
    const { conversationId: id } = scope;
    const queue =
      this.#arriving.get(id) ?? new PQueue({ concurrency: 1 }).once('idle', () => this.#arriving.delete(id));
    this.#arriving.set(id, queue);
    return queue.add(() => this.#receive(scope, message, loaded));
  }

  async #receive(
    scope: Scope,
    message: CommandOf<'receive-message'>,
    loaded?: Conversation,
  ): Promise<Result<Committed>> {
    const claim = this.#offer(message.messageId);
    const running = this.#running.get(scope.conversationId);
    const join = message.join && { givesWay: running?.control.isFirm ? undefined : running?.claim };
    return this.dependencies.conversations
      .commit(
        scope,
        { ...message, join },
        {
          id: changeOfMessage(message.messageId),
          loaded,
          followUp: ({ state }) => (state.turns.length === 1 ? claim : undefined),
        },
      )
      .finally(() => this.#offered.delete(claim.claim));
  }

  /** Claims a conversation's oldest open turn, unless a live claim holds it. */
  async pickUp({ id, state }: Conversation): Promise<void> {
    const [open] = state.turns;
    if (!open || this.jobs.isClosed) return;
    const held = open.claim;
    // A claim of this worker's that has lapsed is late, and not dead.
    const isOwn = held && (this.#offered.has(held.id) || this.#running.get(id)?.claim === held.id);
    if (isOwn || (held && held.expiresAt > this.dependencies.conversations.now())) return;
    const claim = this.#offer(open.messageId);
    await this.#commit(id, { ...claim, replaces: held?.id }).finally(() => this.#offered.delete(claim.claim));
  }

  /** The commit that ends a turn, if this worker is running the turn and gets to end it. */
  endOf(conversationId: string, messageId: string): Promise<Committed | undefined> | undefined {
    const running = this.#running.get(conversationId);
    return running?.messageId === messageId ? running.ended : undefined;
  }

  /** Drops the model call of a turn that was stopped or taken over. A worker in another process finds out when it next renews. */
  #dropIfLost({ id, state }: Conversation, events: readonly Event[]): void {
    const running = this.#running.get(id);
    if (!running || state.version <= running.since || state.turns[0]?.claim?.id === running.claim) return;
    const { outcome } = ofType(events, 'turn-ended').find((end) => end.messageId === running.messageId) ?? {};
    if (outcome === 'stopped' || outcome === 'joined') running.control.endedAs = outcome;
    running.control.abort.abort();
  }

  #run(claimed: Committed, held: TurnClaim): void {
    const control = { abort: new AbortController() };
    const { id, state } = claimed.conversation;
    const ended = this.jobs.whileClaimed(
      control.abort,
      (seconds) => this.#commit(id, this.#claimFor(held, seconds)),
      () => runTurn(this.dependencies, claimed, held, control),
    );
    this.#running.set(id, { ...held, since: state.version, control, ended: ended.catch(() => undefined) });
    this.jobs.add(
      ended
        .finally(() => this.#running.get(id)?.claim === held.claim && this.#running.delete(id))
        .then((last) => last && this.#followUp(last.conversation, held.messageId)),
    );
  }

  /** Off the path of the reply, and nothing is lost if it never runs. */
  async #followUp(ended: Conversation, messageId: string): Promise<void> {
    const { historyTokens: budget, preparer } = this.dependencies;
    const occasion = { change: changeOfMessage(messageId), messageId };
    // A turn that is waiting does its own preparation.
    const prepared = ended.state.turns.length === 0 ? await preparer?.run(ended, occasion) : undefined;
    if (budget) await compact(this.dependencies, prepared?.conversation ?? ended, { budget, messageId });
  }

  #offer(messageId: string): CommandOf<'claim-turn'> {
    const claim = randomUUID().slice(0, 13);
    this.#offered.add(claim);
    return this.#claimFor({ messageId, claim }, CLAIM_SECONDS);
  }

  #claimFor(held: TurnClaim, seconds: number): CommandOf<'claim-turn'> {
    return {
      type: 'claim-turn',
      ...held,
      expiresAt: addSeconds(this.dependencies.conversations.now(), seconds),
    };
  }

  #commit(conversationId: string, command: CommandOf<'claim-turn'>) {
    const change = changeOfMessage(command.messageId);
    return this.dependencies.conversations.commit(asSystem(conversationId), command, { change });
  }
}
