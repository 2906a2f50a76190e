import { z } from 'zod';
import { ok, type Result } from '@/lib/core/base/refusal';
import type { Operation } from '@/lib/core/operations';
import { indexGuide, type WorkflowFolder } from '@/lib/engine/loading/load';
import { type Conversation, NOT_FOUND, type Scope } from '@/lib/store/conversation';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import type { Passage } from '@/lib/store/store';
import { createEngine, type Engine, type EngineOptions } from './engine';
import { runOperation } from './run-operation';
import { runCheckpointsOnly } from './workflow-code';

const MOST_KEPT = 50;

/** What the world outside does, when nobody is there to do it. */
export const outsideMove = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('resolve-request'),
    inboxId: z.string(),
    outcome: z.enum(['success', 'failure']),
  }),
  z.object({ type: z.literal('verify'), key: z.string().min(1).max(200), value: z.json().optional() }),
  z.object({ type: z.literal('resolve-flag'), flagId: z.string(), resolution: z.enum(['keep', 'accept']) }),
]);
export type OutsideMove = z.infer<typeof outsideMove>;

export const asPlayer = (conversationId: string, channel: Scope['channel'] = 'chat'): Scope => ({
  conversationId,
  actor: { kind: 'traveler' },
  channel,
});

export async function playOutside(
  engine: Engine,
  conversationId: string,
  move: OutsideMove,
): Promise<Result<undefined>> {
  const operation: Operation =
    move.type === 'verify'
      ? {
          type: 'fact',
          key: move.key,
          value: move.value,
          text: `${move.key}: ${move.value ?? 'verified'}`,
          status: 'verified',
        }
      : move.type === 'resolve-flag'
        ? { ...move, reason: 'Chosen in practice.' }
        : move;
  const scope: Scope = { conversationId, actor: { kind: 'host' }, channel: 'api' };
  const result = await runOperation(engine, scope, operation);
  return result.ok ? ok(undefined) : result;
}

/**
 * Conversations for trying a workflow out. They have a store of their own, in memory, so no queue
 * or figure can hold one, and an engine that has no way to send anything.
 */
export class Playground {
  readonly engine: Engine;
  readonly #ids: string[] = [];

  constructor(
    options: Pick<
      EngineOptions,
      'model' | 'modelLimits' | 'preparation' | 'historyTokens' | 'onFault' | 'onError'
    >,
  ) {
    this.engine = createEngine({
      ...options,
      store: createInMemoryStore(),
      workflows: [],
      deliver: runCheckpointsOnly,
      retrySeconds: [],
    });
  }

  async define(folders: readonly WorkflowFolder[]): Promise<void> {
    const { conversations } = this.engine;
    conversations.define(folders.map(({ workflow }) => workflow));
    for (const folder of folders) await indexGuide(conversations.store.guide, folder);
    for (const id of this.#ids) await conversations.adopt(id).catch(this.engine.onError);
  }

  /** In place of the folder's, as admins may have edited it. */
  indexGuide(workflow: string, passages: readonly Passage[]): Promise<void> {
    return this.engine.conversations.store.guide.index(workflow, passages);
  }

  async start(workflow: string): Promise<Result<Conversation>> {
    const started = await this.engine.conversations.start({ workflow });
    if (started.ok) this.#ids.push(started.value.id);
    for (const id of this.#ids.splice(0, Math.max(this.#ids.length - MOST_KEPT, 0)))
      await this.engine.conversations.erase(id);
    return started;
  }

  async load(id: string): Promise<Result<Conversation>> {
    const conversation = await this.engine.conversations.load(id);
    return conversation ? ok(conversation) : NOT_FOUND;
  }
}
