import type { ToolSet } from 'ai';
import { z } from 'zod';
import { recall } from '@/lib/agent/memory/recall';
import type { Turn } from '@/lib/agent/turn';
import type { Operation } from '@/lib/core/commands';
import { NOT_BY_LINK } from '@/lib/core/decide/memory-operations';
import { ofType } from '@/lib/core/events';
import { ofKind, wordingsOf } from '@/lib/core/memory';
import { type Refusal, refuse } from '@/lib/core/refusal';
import { forget } from '@/lib/memory/forget';
import { hasMemory, memoryOf } from '@/lib/memory/memory';
import { checkRoom, pinIdOf } from '@/lib/memory/pins';
import { portableTool } from './portable-tool';
import { quote } from './record-input';

const rememberInput = z.object({
  quote,
  text: z
    .string()
    .optional()
    .describe('What to remember, copied from the user’s own words and never reworded. Omit to forget'),
  id: z.string().optional().describe('An id from <remembered>, to change or forget that note'),
  until: z.string().optional().describe('YYYY-MM-DD, its last day, if they give one'),
});

const recallInput = z.object({ question: z.string().describe('What you want to know, in a sentence') });

/** The concierge's two tools for memory. They are offered where the workflow has memory and the store can hold it. */
export function memoryTools(
  turn: Turn,
  write: (tool: string, operations: Operation[]) => Promise<object>,
): ToolSet {
  const { conversations, traveler, conversationId, message } = turn;
  const { store, now } = conversations;
  const { workflow } = turn.scene;
  if (!workflow.memory || !hasMemory(store)) return {};
  const writer = { actor: { kind: 'model' }, channel: message.channel, conversationId } as const;
  const memory = memoryOf({ store, workflow, now, writer }, traveler);

  function turnDown(refusal: Refusal) {
    turn.recalled.push(refusal.message);
    return { happened: ['Nothing changed.'], refused: [refusal] };
  }

  async function remember({ quote, text, id, until }: z.infer<typeof rememberInput>) {
    if (message.actor.isGuest) return turnDown(NOT_BY_LINK);
    const { pins } = turn.recollection;
    const pin = pins.find((each) => each.id === id);
    if (!pin && (id || !text))
      return turnDown(
        refuse(
          'unknown-target',
          'There is no such note.',
          pins.map((each) => each.id),
        ),
      );
    const pinId = pin?.id ?? pinIdOf(text ?? '', ofKind(await memory.shelf.read({ kinds: ['pin'] }), 'pin'));
    if (text) {
      const previous = pins.find((each) => each.id === pinId);
      // Written again, it would belong to this conversation, and be erased with it.
      if (previous && !pin && previous.until === (until || undefined))
        return turnDown(refuse('not-possible', 'I’m keeping that in mind already.'));
      const refusal = checkRoom(pins, pinId);
      const former = previous && wordingsOf(previous);
      return refusal
        ? turnDown(refusal)
        : write('remember', [{ type: 'pin', pinId, text, until: until || undefined, former, quote }]);
    }
    const result = await write('remember', [{ type: 'unpin', pinId, quote }]);
    const isUnpinned = ofType(turn.events, 'unpinned').some((event) => event.pinId === pinId);
    if (pin && isUnpinned) await forget(conversations, traveler, pin);
    return result;
  }

  async function ask({ question }: { question: string }) {
    if (message.actor.isGuest) return turnDown(NOT_BY_LINK);
    const answer = await recall(turn, memory, question);
    turn.recalled.push(answer);
    return { answer };
  }

  return {
    remember: portableTool({
      description: 'Keeps what the user asks you to remember for later visits too, or forgets it.',
      input: rememberInput,
      execute: remember,
    }),
    recall: portableTool({
      description: 'Asks our records about the user’s earlier visits.',
      input: recallInput,
      execute: ask,
    }),
  };
}
