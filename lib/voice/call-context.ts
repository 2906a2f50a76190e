import type { Recorder } from '@/lib/agent/turn/recorder';
import { openTurn, type Turn } from '@/lib/agent/turn/turn';
import type { TurnDependencies } from '@/lib/agent/turn/turn-dependencies';
import type { Refusal } from '@/lib/core/base/refusal';
import { type Event, refusalsIn } from '@/lib/core/events';
import type { Committed, Conversation, Scope } from '@/lib/store/conversation';
import type { ToolCall } from './adapter';
import { Briefing } from './briefing';
import { CANCELLED, type CallLog, type Utterance } from './call-log';
import { runTool, voiceTools } from './voice-tools';

export interface ContextOptions extends TurnDependencies {
  /** Whose call it is. Every tool acts in this conversation, and no other. */
  scope: Pick<Scope, 'conversationId' | 'actor'>;
  /** The names of tools to keep out of the call, beside those that always are. */
  excludeTools?: readonly string[];
}

/** The call's own words change nothing that its model doesn't know. */
const SPOKEN: Event['type'][] = ['message-received', 'reply-sent', 'quote-matched'];

/** A call's reads of its conversation, and the tools that act on it. */
export class CallContext {
  briefing = new Briefing();
  /** The version up to which there is nothing more to read. */
  version = 0;
  /** The latest read, until the model has been told what it found. */
  #untold?: Turn;

  constructor(
    private readonly options: ContextOptions,
    private readonly log: CallLog,
  ) {}

  /** Says whether a commit of the call's own leaves the context as it was. */
  absorb({ conversation, events }: Committed): boolean {
    const isQuiet = events.every(({ type }) => SPOKEN.includes(type));
    if (isQuiet && events[0]?.sequence === this.version + 1) this.version = conversation.state.version;
    return this.version >= conversation.state.version;
  }

  /** With `catchUp`, also does what a text turn begins with: carries remembered facts in, and prepares from them. */
  async read(conversation: Conversation, { catchUp = false } = {}): Promise<Turn> {
    const utterance = {
      messageId: `voice:${conversation.state.version}`,
      sentAt: this.options.conversations.now(),
    };
    const turn = await this.#open(conversation, utterance, async () => CANCELLED);
    await (catchUp ? turn.writer.catchUp() : turn.writer.readContext());
    this.#note(turn);
    return turn;
  }

  /** What has changed since the model was last told. */
  async changes(mayTell = () => true): Promise<string> {
    const changes = this.#untold && (await this.briefing.read(this.#untold, mayTell));
    if (changes !== undefined) this.#untold = undefined;
    return changes ?? '';
  }

  toolsOf(turn: Turn) {
    return voiceTools(turn, this.briefing.report, this.options.excludeTools);
  }

  async run(
    conversation: Conversation,
    call: ToolCall,
    utterance: Utterance,
    signal: AbortSignal,
  ): Promise<{ result: object; refusals: Refusal[] }> {
    const record = this.log.recorderFor(utterance, call.id, signal);
    const turn = await this.#open(conversation, utterance, record);
    await turn.writer.readContext();
    const result = await runTool(this.toolsOf(turn), call);
    this.#note(turn);
    return { result, refusals: refusalsIn(turn.writer.known.events) };
  }

  #note(turn: Turn): void {
    const { conversation } = turn.writer.known;
    this.#untold = turn;
    this.version = Math.max(this.version, conversation.state.version);
    this.log.see(conversation);
  }

  /** A call's model hears the words itself, so its turns have no text. */
  #open(
    conversation: Conversation,
    { messageId, sentAt }: Pick<Utterance, 'messageId' | 'sentAt'>,
    record: Recorder,
  ) {
    const { scope } = this.options;
    const message = { messageId, sentAt, text: '', channel: 'voice', actor: scope.actor } as const;
    // A cancellation stops only a write that has not been made. What follows from one that has is finished.
    const { signal } = new AbortController();
    return openTurn(this.options, conversation, { message, record, signal });
  }
}
