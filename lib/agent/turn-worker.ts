import { randomUUID } from 'node:crypto';
import { addSeconds } from '@/lib/core/calendar';
import type { CommandOf } from '@/lib/core/commands';
import { changeOfMessage, ofType } from '@/lib/core/events';
import type { Result } from '@/lib/core/refusal';
import { asSystem, type Committed, type Conversation } from '@/lib/runners/conversations';
import { CLAIM_SECONDS, Jobs } from '@/lib/runners/jobs';
import { compact } from './compaction';
import { runTurn, type TurnCrew } from './run-turn';
import type { Incoming } from './turn';

interface Running {
  messageId: string;
  claim: string;
  /** The version at which it was claimed. */
  since: number;
  abort: AbortController;
  ended: Promise<Committed | undefined>;
}

/** Runs turns, detached from any request. Claims are in the log, so any number of workers can share it. */
export class TurnWorker {
  readonly jobs: Jobs;
  /** By conversation, the turn that this worker is running. */
  readonly #running = new Map<string, Running>();
  /** The claims that are on their way to the log. */
  readonly #offered = new Set<string>();

  constructor(private readonly options: TurnCrew) {
    this.jobs = new Jobs(options.onError);
    options.conversations.onCommit((conversation) => {
      this.#dropIfLost(conversation);
      this.jobs.add(this.pickUp(conversation));
    });
  }

  /** Offers a commit this worker's claim on a turn, and starts the turn if the commit takes the claim up. */
  async offerClaim(
    messageId: string,
    commit: (claim: CommandOf<'claim-turn'>) => Promise<Result<Committed>>,
  ): Promise<Result<Committed>> {
    const claim = randomUUID().slice(0, 13);
    this.#offered.add(claim);
    try {
      const saved = await commit(this.#claimOn(messageId, claim));
      if (saved.ok && ofType(saved.value.events, 'turn-claimed').some((event) => event.claim === claim))
        this.#start(saved.value.conversation, await this.#messageOf(saved.value, messageId), claim);
      return saved;
    } finally {
      this.#offered.delete(claim);
    }
  }

  /** Starts a conversation's oldest open turn, unless a live claim holds it. */
  async pickUp({ id, state }: Conversation): Promise<void> {
    const [open] = state.turns;
    if (!open || this.jobs.isClosed) return;
    const { messageId, claim } = open;
    // A claim of this worker's that has lapsed is late, and not dead.
    const isOwn = claim && (this.#offered.has(claim.id) || this.#running.get(id)?.claim === claim.id);
    if (isOwn || (claim && claim.expiresAt > this.options.conversations.now())) return;
    await this.offerClaim(messageId, (command) => this.#commit(id, { ...command, replaces: claim?.id }));
  }

  /** The commit that ends a turn, if this worker is running the turn and gets to end it. */
  endOf(conversationId: string, messageId: string): Promise<Committed | undefined> | undefined {
    const running = this.#running.get(conversationId);
    return running?.messageId === messageId ? running.ended : undefined;
  }

  /** Drops the model call of a turn that was stopped or taken over. A worker in another process finds out when it next renews. */
  #dropIfLost({ id, state }: Conversation): void {
    const running = this.#running.get(id);
    if (running && state.version > running.since && state.turns[0]?.claim?.id !== running.claim)
      running.abort.abort();
  }

  #start(conversation: Conversation, message: Incoming, claim: string): void {
    const abort = new AbortController();
    const { id, state } = conversation;
    const { messageId } = message;
    const ended = this.jobs.whileClaimed(
      abort,
      (seconds) => this.#commit(id, this.#claimOn(messageId, claim, seconds)),
      () => runTurn(this.options, { conversation, message, claim, abort }),
    );
    this.#running.set(id, {
      messageId,
      claim,
      since: state.version,
      abort,
      ended: ended.catch(() => undefined),
    });
    this.jobs.add(
      ended
        .finally(() => this.#running.get(id)?.claim === claim && this.#running.delete(id))
        .then((last) => last && this.#compact(last.conversation, messageId)),
    );
  }

  /** Off the path of the reply, and nothing is lost if it never runs. */
  async #compact(conversation: Conversation, messageId: string): Promise<void> {
    const { historyTokens: budget } = this.options;
    if (budget) await compact(this.options, conversation, { budget, messageId });
  }

  async #messageOf({ conversation, events }: Committed, messageId: string): Promise<Incoming> {
    const { store, now } = this.options.conversations;
    const [received] = ofType(events, 'message-received');
    if (received) return received;
    const caused = await store.log.readCommand(conversation.id, changeOfMessage(messageId));
    // Whoever has the link may be reading the reply to news.
    const actor = { kind: 'system', isGuest: conversation.state.hasGuest } as const;
    return (
      ofType(caused ?? [], 'message-received')[0] ?? {
        messageId,
        text: '',
        sentAt: now(),
        channel: 'code',
        actor,
      }
    );
  }

  #claimOn(messageId: string, claim: string, seconds = CLAIM_SECONDS): CommandOf<'claim-turn'> {
    const expiresAt = addSeconds(this.options.conversations.now(), seconds);
    return { type: 'claim-turn', messageId, claim, expiresAt };
  }

  #commit(conversationId: string, command: CommandOf<'claim-turn'>) {
    const change = changeOfMessage(command.messageId);
    return this.options.conversations.commit(asSystem(conversationId), command, { change });
  }
}
