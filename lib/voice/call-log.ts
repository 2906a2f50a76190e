import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Recorder } from '@/lib/agent/turn/recorder';
import { asMarkdown } from '@/lib/core/base/prose';
import { refused } from '@/lib/core/base/refusal';
import type { Command } from '@/lib/core/commands';
import { changeOfMessage, replyIdOf } from '@/lib/core/events';
import type { Judge } from '@/lib/core/grounding/judge';
import type { Speech } from '@/lib/core/speech/events';
import { asideIdOf } from '@/lib/core/speech/speech';
import { answeringOf } from '@/lib/core/turns/answering';
import { nextQuestion } from '@/lib/core/turns/questions';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Committed, Conversation, Scope } from '@/lib/store/conversation';
import { Lane } from './lane';

/** How long a write that can't be saved ahead of its transcript waits for it. */
const TRANSCRIPT_WAIT_MS = 3000;

export const CANCELLED = refused('turn-over', 'The call was cancelled, and nothing was saved.');

export interface Utterance extends Pick<Speech, 'messageId' | 'since' | 'answering'> {
  sentAt: string;
}

/** Writes a call into its conversation: what was said on both sides, and the model's writes on the strength of it. */
export class CallLog {
  readonly lane: Lane;
  /** The utterances that have ended, and whose transcripts are not saved yet. */
  readonly #awaited = new Map<Utterance, { saved: Promise<void>; resolve(): void }>();
  readonly #untranscribed = new Set<string>();

  constructor(
    private readonly options: {
      conversations: Conversations;
      scope: Scope;
      judge: Judge;
      onSaved: (committed: Committed) => void;
      onError: (error: unknown) => void;
    },
    /** As last seen. Transcripts are saved on top of it, with no read. */
    public latest: Conversation,
  ) {
    this.lane = new Lane(options.onError);
  }

  see(conversation: Conversation): void {
    if (conversation.state.version > this.latest.state.version) this.latest = conversation;
  }

  begin(): Utterance {
    const utterance = {
      messageId: `voice:${randomUUID()}`,
      sentAt: this.options.conversations.now(),
      since: 0,
    };
    const note = () =>
      Object.assign(utterance, {
        since: this.latest.state.version,
        answering: answeringOf(this.latest.state),
      });
    // The reply that it answers may still be on its way into the log.
    void this.lane.add(note);
    return note();
  }

  awaitTranscript(utterance: Utterance): void {
    let resolve = () => {};
    const saved = new Promise<void>((done) => {
      resolve = done;
    });
    this.#awaited.set(utterance, { saved, resolve });
  }

  hear(utterance: Utterance, text: string, { isAside = false } = {}): Promise<void> {
    const { sentAt, answering } = utterance;
    const messageId = isAside ? asideIdOf(utterance.messageId) : utterance.messageId;
    return this.lane.add(async () => {
      const waiter = this.#awaited.get(utterance);
      const stillAwaited = this.#awaitedIds().filter((id) => id !== utterance.messageId);
      try {
        if (!text.trim()) this.#untranscribed.add(messageId);
        const id = text.trim() ? changeOfMessage(messageId) : undefined;
        if (id || Object.keys(this.latest.state.unmatched ?? {}).length > 0)
          await this.#commit(
            this.options.scope,
            { type: 'hear', messageId, text, sentAt, stillAwaited, answering },
            messageId,
            id,
          );
      } finally {
        this.#awaited.delete(utterance);
        waiter?.resolve();
      }
    });
  }

  reply({ messageId }: Utterance, words: string): void {
    const { scope } = this.options;
    void this.lane.add(() => {
      const { workflow, state } = this.latest;
      const replyId = replyIdOf(`${messageId}:${state.version}`);
      const reply = {
        replyId,
        text: asMarkdown(words.toWellFormed()),
        question: nextQuestion(workflow, state),
      };
      return this.#commit(
        { ...scope, actor: { kind: 'model', isGuest: scope.actor.isGuest } },
        { type: 'send-reply', reply },
        messageId,
      );
    });
  }

  recorderFor(utterance: Utterance, callId: string, signal: AbortSignal): Recorder {
    const { messageId, since, answering } = utterance;
    return async (scope, operations, options) => {
      const attempt = async (canWait: boolean) => {
        if (signal.aborted) return CANCELLED;
        const failed = this.#untranscribed.has(messageId) ? [messageId] : [];
        const speech = { messageId, since, answering, canWait, awaited: [...this.#awaitedIds(), ...failed] };
        const id = `${callId}:${options.id}`;
        return this.options.conversations.commit(
          scope,
          { type: 'record', operations, speech },
          // It may wait for a transcript, so what the model last saw is no guide.
          { ...options, id, from: undefined },
        );
      };
      let result = await attempt(true);
      if (!result.ok && result.refusal.code === 'no-transcript') {
        const transcripts = Promise.all([...this.#awaited.values()].map(({ saved }) => saved));
        await Promise.race([
          transcripts,
          setTimeout(TRANSCRIPT_WAIT_MS, undefined, { signal }).catch(() => {}),
        ]);
        result = await attempt(false);
      }
      if (!result.ok) return result;
      this.see(result.value.conversation);
      if (this.#untranscribed.has(messageId)) await this.hear(utterance, '');
      return result;
    };
  }

  #awaitedIds(): string[] {
    return [...this.#awaited.keys()].map(({ messageId }) => messageId);
  }

  async #commit(scope: Scope, command: Command, messageId: string, id?: string): Promise<void> {
    const { conversations, judge, onSaved } = this.options;
    const saved = await conversations.commit(scope, command, {
      id,
      change: changeOfMessage(messageId),
      from: this.latest,
      judge,
    });
    if (!saved.ok) return;
    this.see(saved.value.conversation);
    onSaved(saved.value);
  }
}
