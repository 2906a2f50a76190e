import type { LanguageModelV3 } from '@ai-sdk/provider';
import { literal } from '@/lib/agent/context/sections';
import type { Dependencies } from '@/lib/agent/dependencies';
import { recollect } from '@/lib/agent/memory/recollection';
import { runLoop } from '@/lib/agent/model-loop';
import type { Ticket } from '@/lib/agent/models/gate';
import { portableTool } from '@/lib/agent/tools/portable-tool';
import { traceRun } from '@/lib/agent/trace-run';
import type { Emit } from '@/lib/agent/turn-events';
import type { CommandOf, PreparedValue } from '@/lib/core/commands';
import type { Answers } from '@/lib/core/definition/definition';
import { refusalsIn } from '@/lib/core/events';
import { dueRequirements, type Requirement, valueIn } from '@/lib/core/facts/evidence';
import { nextQuestion } from '@/lib/core/turns/questions';
import { sceneOf } from '@/lib/core/views/scene';
import type { Committed, Conversation } from '@/lib/store/conversation';
import type { ChildStore } from '@/lib/store/store';
import { briefOf, builtinPreparation, proposeInput, SYSTEM } from './brief';

/** An application's own way from facts to values. Its proposals are judged as a model's are. */
export type PreparationAgent = (brief: {
  conversationId: string;
  /** The fields that it may fill, each with the facts that it may cite for it. */
  requirements: Requirement[];
  answers: Answers;
  today: string;
  signal?: AbortSignal;
}) => Omit<PreparedValue, 'basedOn'>[] | Promise<Omit<PreparedValue, 'basedOn'>[]>;

export interface PreparerOptions extends Dependencies {
  /** Takes the model's place. If it throws, the built-in model prepares. */
  agent?: PreparationAgent;
  /** Where it keeps its own messages. A durable child of the conversation's store by default. */
  storeFor?: (conversationId: string) => ChildStore;
}

/** What set a run off. Its writes join that change, and its trace carries that id. */
interface Occasion {
  change: string;
  messageId?: string;
  /** The instant that dates are judged against. Now by default. */
  asOf?: string;
  /** That of the turn that is waiting for it. */
  ticket?: Ticket;
  signal?: AbortSignal;
  /** A reply is waiting, so a hosted model is asked only for what that reply would ask. The rest stays due. */
  isBeforeReply?: boolean;
}

/** The agent that fills listed fields from facts. It does nothing unless evidence or requirements have changed. */
export class Preparer {
  constructor(private readonly options: PreparerOptions) {}

  isDue({ workflow, state }: Conversation): boolean {
    return dueRequirements(workflow, state).length > 0;
  }

  /** Whether a reply has to wait for it. Only a hosted model's work is slow enough to be left for afterwards. */
  holdsUpReply({ workflow, state }: Conversation): boolean {
    const due = dueRequirements(workflow, state);
    if (due.length === 0) return false;
    if (!this.options.hosted || this.options.agent) return true;
    const asked = nextQuestion(workflow, state)?.field;
    return due.some(({ field, keyed }) => keyed !== undefined || field.address === asked);
  }

  /** Returns the conversation as it leaves it, and what it wrote. */
  async run(conversation: Conversation, occasion: Occasion): Promise<Committed> {
    const isWanted = (now: Conversation) =>
      occasion.isBeforeReply ? this.holdsUpReply(now) : this.isDue(now);
    if (!isWanted(conversation)) return { conversation, events: [] };
    const { messageId = occasion.change } = occasion;
    const origin = { agent: 'preparation', conversationId: conversation.id, messageId };
    const { emit, traced } = traceRun(this.options, origin);
    const run = new Run(this.options, occasion, emit, conversation);
    return traced(
      async () => {
        // A prepared answer can meet the condition of another requirement.
        while (!run.wasRefused && isWanted(run.conversation)) await run.round();
        return run;
      },
      () => refusalsIn(run.events),
    );
  }
}

class Run implements Committed {
  events: Committed['events'] = [];
  wasRefused = false;
  readonly #asOf: string;

  constructor(
    private readonly options: PreparerOptions,
    private readonly occasion: Occasion,
    private readonly emit: Emit,
    public conversation: Conversation,
  ) {
    this.#asOf = occasion.asOf ?? options.conversations.now();
  }

  /** A keyed fact that already fits its field needs no model. Those go first, and the rest wait for the next round. */
  async round(): Promise<void> {
    const { workflow, state } = this.conversation;
    const due = dueRequirements(workflow, state);
    const seenUpTo = state.version;
    const fitting = due.flatMap(({ field, keyed }): PreparedValue[] => {
      const value = keyed && valueIn(field, keyed);
      return keyed && value !== undefined
        ? [{ field: field.address, value, factId: keyed.id, basedOn: seenUpTo }]
        : [];
    });
    if (fitting.length > 0) {
      await this.#commit(fitting, { fields: fitting.map(({ field }) => field), seenUpTo });
      return;
    }

    const { hosted, agent, language } = this.options;
    const scene = sceneOf(workflow, state, this.#asOf);
    // A fact that has been seen was no use then, and is none now.
    const promising = due.filter(({ field, keyed, facts }) =>
      facts.some(
        (fact) =>
          fact.sequence > (state.preparation.seenUpTo[field.address] ?? 0) &&
          (fact === keyed || (hosted && language.mayGive?.(scene, field, fact)) !== false),
      ),
    );
    let outage: true | undefined;
    try {
      const brief = {
        conversationId: this.conversation.id,
        requirements: due,
        answers: scene.answers,
        today: scene.today,
        signal: this.occasion.signal,
      };
      if (agent)
        await this.#commit((await agent(brief)).map((proposal) => ({ ...proposal, basedOn: seenUpTo })));
      else if (hosted && promising.length > 0) await this.#consult(hosted, promising, seenUpTo);
    } catch (error) {
      this.occasion.signal?.throwIfAborted();
      this.emit({ type: 'loop-failed', error });
      outage = true;
    }
    if (!(hosted || agent) || outage)
      await this.#consult(builtinPreparation(language, scene, due), due, seenUpTo);
    await this.#commit([], { fields: due.map(({ field }) => field.address), seenUpTo, outage });
  }

  async #consult(model: LanguageModelV3, requirements: Requirement[], basedOn: number): Promise<void> {
    const { id, workflow, state } = this.conversation;
    const scene = sceneOf(workflow, state, this.#asOf);
    const store = this.options.storeFor?.(id) ?? this.options.conversations.store.child(id, 'preparation');
    const refusedBefore = (await store.messages(3)).flatMap((message) =>
      'refused' in message ? literal(message.refused) : [],
    );
    const recollection = await recollect(this.options.conversations, this.conversation, {
      isGuest: state.hasGuest,
      asOf: this.#asOf,
    });
    const brief = briefOf(scene, recollection, requirements, refusedBefore);

    const known = this.events.length;
    const propose = portableTool({
      description: 'Proposes values for requirements, each from one fact. Each proposal is judged alone.',
      input: proposeInput,
      execute: async (input) => {
        const proposals = input.proposals.map(({ field: address, value, factId }) => {
          const field = workflow.fields.get(address);
          return {
            field: address,
            value: field ? this.options.language.parse(field, value, scene) : value,
            factId,
            basedOn,
          };
        });
        return { refused: refusalsIn((await this.#commit(proposals)).events) };
      },
    });
    const { tokens, messages } = await runLoop(model, {
      system: SYSTEM,
      messages: [{ role: 'user', content: brief }],
      tools: { propose },
      endsWithTool: true,
      ticket: this.occasion.ticket ?? this.options.gate?.ticketFor(this.conversation.traveler),
      signal: this.occasion.signal,
      emit: this.emit,
      tracer: this.options.tracer,
    });
    const refused = refusalsIn(this.events.slice(known));
    await store.append({ tokens, messages: [...messages, ...(refused.length > 0 ? [{ refused }] : [])] });
  }

  async #commit(
    proposals: PreparedValue[],
    ran?: CommandOf<'prepare'>['ran'],
  ): Promise<Pick<Committed, 'events'>> {
    const { id: conversationId } = this.conversation;
    const result = await this.options.conversations.commit(
      { conversationId, actor: { kind: 'preparer' }, channel: 'code' },
      { type: 'prepare', proposals, asOf: this.#asOf, ran },
      { change: this.occasion.change, judge: this.options.language.judge },
    );
    this.wasRefused = !result.ok;
    if (!result.ok) return { events: [] };
    this.conversation = result.value.conversation;
    this.events = [...this.events, ...result.value.events];
    return result.value;
  }
}
