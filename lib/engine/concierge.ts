import { once } from 'node:events';
import type { TurnDependencies } from '@/lib/agent/turn/turn-dependencies';
import { ok, type Result } from '@/lib/core/base/refusal';
import { changeOfMessage, type Event, ofType, replyIdOf } from '@/lib/core/events';
import { transcriptDeadlines } from '@/lib/core/speech/speech';
import type { Reply, TurnResult } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import type { Admitted, Attachments } from '@/lib/files/attachments';
import type { Conversations } from '@/lib/store/commit/conversations';
import { asSystem, type Conversation, NOT_FOUND, type Scope } from '@/lib/store/conversation';
import { LiveReplies } from './live-replies';
import { TurnWorker } from './turn-worker';

export interface Outgoing {
  id: string;
  text: string;
  sentAt?: string;
  /** From `attachments.admit`. */
  files?: readonly Admitted[];
  /** The file field that they are for. */
  field?: string;
  /** It may share one reply with the messages just before and after it that say the same. */
  join?: boolean;
}

interface Answered {
  reply: Reply;
  result: TurnResult;
  conversation: Conversation;
}

/** An erasure in another process is not announced, so a waiting caller also looks now and then. */
const LOOK_AGAIN_MS = 5000;

/** Takes messages from any channel, and sees that each is answered exactly once, in order. */
export class Concierge {
  readonly live = new LiveReplies();
  readonly #conversations: Conversations;
  readonly #attachments: Attachments;
  readonly #worker: TurnWorker;

  constructor(options: TurnDependencies & { attachments: Attachments }) {
    this.#conversations = options.conversations;
    this.#attachments = options.attachments;
    const subscribers = [this.live.take.bind(this.live), ...options.subscribers];
    this.#worker = new TurnWorker({ ...options, subscribers });
  }

  /** Returns once the message is saved. A repeated id is a no-op. `loaded` spares a read. */
  async send(scope: Scope, message: Outgoing, loaded?: Conversation): Promise<Result<undefined>> {
    const { id: messageId, text, sentAt, field } = message;
    const join = message.join ? {} : undefined;
    const saved = await this.#attachments.keep(scope.conversationId, message.files, (files) =>
      this.#worker.receive(
        scope,
        { type: 'receive-message', messageId, text, sentAt, files, field, join },
        loaded,
      ),
    );
    return saved.ok ? ok(undefined) : saved;
  }

  /** Waits for a message's reply, whichever process writes it. Rejects when the signal aborts. */
  async replyTo(conversationId: string, messageId: string, signal?: AbortSignal): Promise<Result<Answered>> {
    // A turn that runs here hands over its last commit, so nothing has to be read.
    const own = this.#worker.endOf(conversationId, messageId);
    const ended =
      own && (await (signal ? Promise.race([own, once(signal, 'abort').then(() => undefined)]) : own));
    signal?.throwIfAborted();
    if (ended) return this.#readReply(ended.conversation, messageId, ended.events);

    let wake = () => {};
    const unwatch = this.#conversations.feed.watch(conversationId, () => wake());
    const timer = setInterval(() => wake(), LOOK_AGAIN_MS);
    try {
      while (true) {
        const changed = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const conversation = await this.#conversations.load(conversationId);
        if (!conversation) return NOT_FOUND;
        const isOpen = conversation.state.turns.some((turn) => turn.messageId === messageId);
        if (!isOpen) return await this.#readReply(conversation, messageId);
        await changed;
        signal?.throwIfAborted();
      }
    } finally {
      clearInterval(timer);
      unwatch();
    }
  }

  /** Ends a turn where it stands. What it had saved stays, with its receipt; it can write nothing more. */
  async stop(scope: Scope, messageId: string): Promise<void> {
    const before = await this.#conversations.load(scope.conversationId);
    const turn = before?.state.turns.find((open) => open.messageId === messageId);
    if (!before || !turn) return;
    const reply = {
      replyId: replyIdOf(messageId),
      text: this.live.textOf(scope.conversationId, messageId).toWellFormed(),
      question: nextQuestion(before.workflow, before.state),
    };
    await this.#conversations.commit(
      scope,
      { type: 'end-turn', messageId, result: { outcome: 'stopped', modelCalls: 0 }, reply },
      { id: reply.replyId, change: changeOfMessage(messageId) },
    );
  }

  /** Waits for the replies to every turn that is open in a conversation, and returns it as they leave it. */
  async settle(conversation: Conversation): Promise<Conversation> {
    const last = conversation.state.turns.at(-1);
    const answered = last && (await this.replyTo(conversation.id, last.messageId));
    return answered?.ok ? answered.value.conversation : conversation;
  }

  /** Takes up what no live process is seeing to: an open turn, or a call's wait for a transcript. */
  async pickUp(conversation: Conversation): Promise<void> {
    if (transcriptDeadlines(conversation.state).some((until) => until <= this.#conversations.now()))
      await this.#conversations.commit(asSystem(conversation.id), { type: 'miss-overdue-quotes' });
    await this.#worker.pickUp(conversation);
  }

  /** For a page's action, which holds up the page's next one: waits a moment, and leaves the rest to the background. */
  readonly finishSoon = (work: Promise<unknown>) => this.#worker.jobs.addAndLinger(work);

  /** Waits for the turns under way, and for what follows them. */
  async idle(): Promise<void> {
    await this.#worker.jobs.idle();
  }

  /** Takes no more turns, and waits for those under way. */
  close(): Promise<void> {
    return this.#worker.jobs.close();
  }

  async #readReply(
    conversation: Conversation,
    messageId: string,
    known?: readonly Event[],
  ): Promise<Result<Answered>> {
    const { log } = this.#conversations.store;
    const events = known ?? (await log.readCommand(conversation.id, replyIdOf(messageId))) ?? [];
    const [[reply], [result]] = [ofType(events, 'reply-sent'), ofType(events, 'turn-ended')];
    if (reply && result) return ok({ reply, result, conversation });
    const [received] = (await log.readCommand(conversation.id, changeOfMessage(messageId))) ?? [];
    if (!received) return NOT_FOUND;
    // A message whose turn is over without a reply has gone to a person, or to a later message's turn.
    const endings = await log.read(conversation.id, { after: received.sequence, types: ['turn-ended'] });
    const { outcome = 'handed-over' } =
      ofType(endings, 'turn-ended').findLast((each) => each.messageId === messageId) ?? {};
    const silence = { replyId: replyIdOf(messageId), text: '' };
    return ok({ reply: silence, result: { outcome, modelCalls: 0 }, conversation });
  }
}
