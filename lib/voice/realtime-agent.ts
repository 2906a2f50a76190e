import { systemPrompt } from '@/lib/agent/context/system-prompt';
import { describeTools } from '@/lib/agent/tools/portable-tool';
import type { ModelInput } from '@/lib/agent/turn-events';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
// biome-ignore lint/style/noRestrictedImports: a program may start a call without an engine's language
import { english } from '@/lib/language/english';
import { type Conversation, NOT_FOUND } from '@/lib/store/conversation';
import { type ToolCall, type VoiceAdapter, VoiceError, type VoiceEvent } from './adapter';
import type { SpokenAnswer } from './answer';
import { traceOf } from './answer-trace';
import { Briefing } from './briefing';
import { CallContext, type ContextOptions } from './call-context';
import type { CallEvent } from './call-events';
import { CANCELLED, CallLog } from './call-log';
import { Dialogue } from './dialogue';
import { Lane } from './lane';
import { Line } from './line';
import { Renewal } from './renewal';
import { ToolCalls } from './tool-calls';
import { Watchdog } from './watchdog';

export interface RealtimeOptions extends ContextOptions {
  adapter: VoiceAdapter;
  onEvent: (event: CallEvent) => void;
  /** The model opens the call, and doesn't wait to be spoken to. */
  speaksFirst?: boolean;
}

const RESUMED = 'The line dropped, and is back. These sections replace all earlier ones.';
const OWED = 'The user’s last words have no whole answer. Give it now, or ask for them again.';

/** One voice call in one conversation: a speech-to-speech model with the concierge's tools. */
export class RealtimeAgent {
  readonly #log: CallLog;
  readonly #context: CallContext;
  /** Tool calls and reads of the context. Transcripts have a lane of their own, as a tool call may wait for one. */
  readonly #work: Lane;
  /** Both are set once the call has started. */
  #line?: Line;
  #input: ModelInput = { system: '', tools: [], messages: [] };

  readonly #dialogue: Dialogue;
  readonly #calls: ToolCalls;
  readonly #renewal = new Renewal(() => void this.#work.add(() => this.#whenIdle()));
  readonly #watchdog: Watchdog;
  #forgotten: number;
  #isOver = false;

  /** Resolves once the model is listening. */
  static async start(
    options: Omit<RealtimeOptions, 'language'> & Partial<RealtimeOptions>,
  ): Promise<Result<RealtimeAgent>> {
    const conversation = await options.conversations.load(options.scope.conversationId);
    if (!conversation) return NOT_FOUND;
    const obstacle = obstacleIn(conversation);
    if (obstacle) return refused('not-possible', obstacle);
    const agent = new RealtimeAgent({ ...options, language: options.language ?? english }, conversation);
    try {
      await agent.#connect(conversation);
      return ok(agent);
    } catch (error) {
      if (!(error instanceof VoiceError)) throw error;
      options.onError(error);
      return refused('not-possible', error.message);
    }
  }

  private constructor(
    private readonly options: RealtimeOptions,
    conversation: Conversation,
  ) {
    const { conversations, scope, onError } = options;
    this.#work = new Lane(onError);
    this.#calls = new ToolCalls(this.#work);
    this.#log = new CallLog(
      {
        conversations,
        scope: { ...scope, channel: 'voice' },
        judge: options.language.judge,
        onSaved: (committed) =>
          this.#context.absorb(committed) || this.refreshContext(committed.conversation.state.version),
        onError: (error) =>
          this.#report(error, 'Part of the call could not be saved. Please check the panels.'),
      },
      conversation,
    );
    this.#context = new CallContext(options, this.#log);
    this.#dialogue = new Dialogue(this.#log, {
      emit: (event) => this.#emit(event),
      onUtterance: ({ messageId }) => this.#context.briefing.skip(messageId),
      onAnswered: (answer) => this.#takeAnswer(answer),
    });
    this.#watchdog = new Watchdog(this.#dialogue, {
      isOurTurn: () => !this.#line?.session || this.#calls.isRunning,
      onSilence: (isAgain) => this.#takeSilence(isAgain),
    });
    this.#forgotten = conversation.state.forgotten.length;
  }

  /** At the adapter's `inputRate`. */
  sendAudio(pcm: Uint8Array): void {
    this.#line?.sendAudio(pcm);
  }

  interrupt(): void {
    this.#line?.session?.interrupt();
  }

  /**
   * For the host to call when something else changes the conversation: the agent never polls. The model is
   * told silently, once it is idle, and only if its context differs. Given a version that it knows, it reads nothing.
   */
  refreshContext(version = Number.POSITIVE_INFINITY): Promise<void> {
    return this.#work.add(async () => {
      await this.#log.lane.idle();
      const conversation = !this.#isOver && version > this.#context.version && (await this.#load());
      if (!conversation) return;
      await this.#context.read(conversation);
      await this.#whenIdle();
    });
  }

  /** Hangs up, and resolves when all that was said is saved. A tool call that has arrived still runs. */
  async close(message?: string): Promise<void> {
    this.#end(message);
    await this.idle();
  }

  /** Waits for the tool calls, reads and saves under way. */
  async idle(): Promise<void> {
    await this.#log.lane.idle();
    await this.#work.idle();
    await this.#log.lane.idle();
  }

  async #connect(conversation: Conversation): Promise<void> {
    const { adapter, speaksFirst = false } = this.options;
    const turn = await this.#context.read(conversation, { catchUp: true });
    const setup = {
      instructions: systemPrompt(conversation.workflow, turn.guide, 'voice'),
      tools: await describeTools(this.#context.toolsOf(turn)),
    };
    const context = await this.#context.changes();
    this.#input = { system: setup.instructions, tools: setup.tools.map(({ name }) => name), messages: [] };
    this.#line = new Line(adapter, setup, (event) => this.#take(event));
    await this.#line.open((session) => session.inject(context, { respond: speaksFirst }));
    this.#emit({ type: 'state', state: 'listening' });
  }

  #take(event: VoiceEvent): void {
    this.#dialogue.take(event);
    this.#watchdog.take(event);
    if (event.type === 'tool-called' || event.type === 'tool-cancelled')
      this.#takeCall(event.call, event.type === 'tool-cancelled');
    if (event.type === 'failed')
      this.#report(
        new VoiceError('couldn’t answer', event.error),
        'The voice model couldn’t answer. Please say that again.',
      );
    if (event.type === 'expiring') this.#renewal.plan({ forget: false });
    const mayBeQuiet = ['expiring', 'transcript', 'passed-over'].includes(event.type);
    if (event.type === 'idle' || (this.#renewal.isPlanned && mayBeQuiet))
      void this.#work.add(() => this.#whenIdle());
    if (event.type === 'closed') {
      this.options.onError(event.error);
      this.#reconnect();
    }
  }

  /** A silent session is replaced like a dropped one, unless the last was silent too. */
  #takeSilence(isAgain: boolean): void {
    this.options.onError(new VoiceError('went silent'));
    if (isAgain) this.#end('The voice provider has stopped answering. What you see here is saved.');
    else this.#reconnect();
  }

  #takeCall(call: ToolCall, isCancelled: boolean): void {
    const { answer } = this.#dialogue;
    const session = this.#line?.session;
    this.#calls.take(call, isCancelled, {
      run: (signal) => this.#run(call, answer, signal),
      onResult: (result) => {
        if (session === this.#line?.session) session?.answer(call, result);
        this.#watchdog.restart();
      },
    });
  }

  async #run(call: ToolCall, answer: SpokenAnswer, signal: AbortSignal): Promise<object> {
    try {
      // A transcript that came with the call is saved first, so that the quote is checked against it.
      await this.#log.lane.idle();
      const conversation = !signal.aborted && (await this.#load());
      if (!conversation) return { refused: [CANCELLED.refusal] };
      const { result, refusals } = await this.#context.run(conversation, call, answer.utterance, signal);
      this.#renewIfForgotten(this.#log.latest);
      answer.refusals.push(...refusals);
      answer.toolCalls.push({ name: call.name, input: call.input, output: result });
      return result;
    } catch (error) {
      this.options.onError(error);
      return { error: 'Something went wrong on our side.' };
    }
  }

  /** Ends the call where the concierge may no longer speak. */
  async #load(): Promise<Conversation | undefined> {
    const conversation = await this.options.conversations.load(this.options.scope.conversationId);
    const obstacle = conversation ? obstacleIn(conversation) : NOT_FOUND.refusal.message;
    if (obstacle) this.#end(obstacle);
    if (obstacle || !conversation) return undefined;
    this.#renewIfForgotten(conversation);
    return conversation;
  }

  /** A session has heard what is now forgotten, so the next one starts without it. */
  #renewIfForgotten({ state: { forgotten } }: Conversation): void {
    if (forgotten.length <= this.#forgotten) return;
    this.#forgotten = forgotten.length;
    this.#renewal.plan({ forget: true });
  }

  /** Context that arrives in mid-response may cut a model's speech short, so it waits for this. */
  async #whenIdle(): Promise<void> {
    if (this.#dialogue.isBusy || !this.#line?.session) return;
    if (this.#renewal.isDue(this.#dialogue)) return this.#reconnect();
    const changes = await this.#context.changes(() => !this.#dialogue.isBusy);
    if (changes) this.#line.session?.inject(changes, { respond: false });
  }

  #reconnect(): void {
    const line = this.#line;
    const plan = this.#renewal.take();
    line?.drop(plan);
    const isOwed = this.#dialogue.cutOff();
    this.#emit({ type: 'state', state: 'reconnecting' });
    void this.#work.add(async () => {
      try {
        await this.#log.lane.idle();
        const conversation = await this.#load();
        if (!conversation) return;
        this.#context.briefing = new Briefing();
        await this.#context.read(conversation);
        const context = [RESUMED, await this.#context.changes(), isOwed && OWED].filter(Boolean).join('\n');
        await line?.reopen((session) => session.inject(context, { respond: isOwed }), this.options.onError);
      } finally {
        this.#watchdog.restart();
        if (line?.session) this.#emit({ type: 'state', state: 'listening' });
        else this.#end('The connection to the voice provider was lost. What you see here is saved.');
      }
    });
  }

  #takeAnswer(answer: SpokenAnswer): void {
    if (answer.text) this.#line?.resetTries();
    const report = traceOf(answer, this.options);
    // The trace waits its turn, so that it holds the tool calls that an interruption left running.
    void this.#work.add(() => report(this.#input, this.#log.latest));
  }

  #report(error: unknown, message: string): void {
    this.options.onError(error);
    this.#emit({ type: 'problem', message });
  }

  #emit(event: CallEvent): void {
    if (!this.#isOver) this.options.onEvent(event);
  }

  #end(message?: string): void {
    this.#line?.close();
    this.#renewal.close();
    this.#watchdog.close();
    this.#dialogue.cutOff();
    this.#emit({ type: 'ended', message });
    this.#isOver = true;
  }
}

function obstacleIn({ workflow, state: { ended, takeover } }: Conversation): string | undefined {
  if (ended) return `This ${workflow.noun} is ${ended.as}.`;
  return (
    takeover && `${takeover.by.name ?? 'Someone'} from our team has joined, so please carry on in the chat.`
  );
}
