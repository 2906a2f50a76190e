import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { ModelLimits } from '@/lib/agent/models/gate';
import { applyTap, type Tap, type TapRequest } from '@/lib/agent/tap';
import type { Actor } from '@/lib/core/base/provenance';
import { unwrap } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import { ofType } from '@/lib/core/events';
import { publicState } from '@/lib/core/views/public-state';
import { createEngine } from '@/lib/engine/engine';
import { sendWithFiles } from '@/lib/engine/send-with-files';
import type { Language } from '@/lib/language/language';
import { hasMemory, memoryOf, standingNotesOf } from '@/lib/memory/memory';
import type { Scope } from '@/lib/store/conversation';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { runnersFor } from '@/lib/store/runners';
import type { Store } from '@/lib/store/store';

/** A Wednesday. */
export const NOW = '2027-03-03T09:00:00.000Z';

interface Options {
  hosted?: LanguageModelV3;
  /** The model that prepares, if not the built-in one. */
  preparation?: LanguageModelV3 | 'off';
  store?: Store;
  language?: Language;
  id?: string;
  traveler?: string;
  historyTokens?: number;
  modelLimits?: ModelLimits;
  /** Without `agents`, the outbox is stopped, so that a test can see what is queued. */
  outlets?: { webhook?: boolean; events?: boolean; email?: boolean; agents?: boolean };
}

/** A conversation in the engine that production builds, and a clock that a test can move. */
export async function begin(workflow: Workflow, options: Options = {}) {
  const { hosted, preparation, outlets, traveler, historyTokens, store = createInMemoryStore() } = options;
  const clock = { now: NOW };
  const faults: unknown[] = [];
  const engine = createEngine({
    store,
    workflows: [workflow],
    model: hosted,
    language: options.language,
    modelLimits: options.modelLimits,
    preparation: preparation === 'off' ? 'off' : { model: preparation },
    historyTokens,
    outlets: outlets ?? {},
    retrySeconds: [],
    now: () => clock.now,
    onError: (error) => faults.push(error),
    onFault: () => {},
  });
  const { conversations, concierge, preparer, outbox } = engine;
  if (!outlets?.agents) await outbox.jobs.close();
  const { id } = unwrap(await conversations.start({ workflow: workflow.id, id: options.id, traveler }));
  const scope: Scope = { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' };

  async function load() {
    const conversation = await conversations.load(id);
    if (!conversation) throw new Error('The conversation is gone.');
    return conversation;
  }

  return {
    id,
    scope,
    clock,
    store,
    faults,
    conversations,
    language: engine.language,
    concierge,
    preparer,
    outbox,
    load,
    /** Waits for turns and background agents, and for any that those set off. */
    async settled() {
      for (let version = -1; version !== (await load()).state.version; ) {
        version = (await load()).state.version;
        await concierge.idle();
        await outbox.jobs.idle();
      }
    },
    /** The traveler's memory and the workflow's standing notes, as the traveler would write to them. */
    async memory() {
      if (!hasMemory(store)) throw new Error('The store has no memory.');
      const keeper = {
        store,
        workflow,
        now: () => clock.now,
        writer: { actor: scope.actor, channel: 'panel' },
      } as const;
      return { ...memoryOf(keeper, (await load()).traveler), notes: standingNotesOf(keeper) };
    },
    /** Waits for any turn that the server has opened, and returns the last reply. */
    async lastReply() {
      await concierge.settle(await load());
      return ofType(await store.log.read(id), 'reply-sent').at(-1)?.text;
    },
    ...runnersFor(conversations, scope),
    as: (actor: Actor) => runnersFor(conversations, { ...scope, actor, channel: 'code' }),
    state: async () => publicState(await load()),
    tap: (tap: Tap, request: Partial<TapRequest> = {}) =>
      applyTap(engine, { ...scope, channel: 'tap' }, { id: crypto.randomUUID(), tap, ...request }),
    /** Sends messages at one instant, as `m0`, `m1` and so on, without waiting for their reply. */
    burst: (texts: readonly string[]) =>
      Promise.all(texts.map((text, index) => concierge.send(scope, { id: `m${index}`, text, join: true }))),
    attachments: engine.attachments,
    /** Sends files, by name. A refusal is returned. */
    async attach(files: Record<string, Uint8Array>, text = '', more: { id?: string; field?: string } = {}) {
      const { id: messageId = crypto.randomUUID(), field } = more;
      const given = Object.entries(files).map(([name, bytes]) => new File([Buffer.from(bytes)], name));
      const sent = await sendWithFiles(engine, scope, { id: messageId, text, files: given, field });
      const answered = sent.ok ? unwrap(await concierge.replyTo(id, messageId)) : undefined;
      const refusal = sent.ok ? undefined : sent.refusal.message;
      return { ...publicState(await load()), reply: answered?.reply.text, refusal };
    },
    async say(text: string, messageId: string = crypto.randomUUID(), actor = scope.actor) {
      unwrap(await concierge.send({ ...scope, actor }, { id: messageId, text }));
      const { reply, result, conversation } = unwrap(await concierge.replyTo(id, messageId));
      return { ...result, ...publicState(conversation), reply: reply.text, pages: reply.pages };
    },
  };
}
