import type { ToolSet } from 'ai';
import type PQueue from 'p-queue';
import { z } from 'zod';
import { forgetInChat } from '@/lib/agent/memory/forget-in-chat';
import { keepInMind } from '@/lib/agent/memory/keep-in-mind';
import { recall } from '@/lib/agent/memory/recall';
import type { Turn } from '@/lib/agent/turn/turn';
import type { Refusal } from '@/lib/core/base/refusal';
import { NOT_BY_LINK } from '@/lib/core/memory/memory-operations';
import type { Operation } from '@/lib/core/operations';
import { hasMemory, memoryOf } from '@/lib/memory/memory';
import { portableTool } from './portable-tool';
import { quote } from './record-input';

const rememberInput = z.object({
  quote,
  text: z
    .string()
    .optional()
    .describe(
      'What to remember, copied from the user’s own words and never reworded. With an id, all that is to stay of that note or answer, its other parts copied from it. Omit to forget what the quote names',
    ),
  id: z
    .string()
    .optional()
    .describe(
      'An id from <remembered>, to change or forget that note, or to replace one that the new note contradicts. Or a field’s key, to forget its remembered answer, or just the part that the quote names',
    ),
  whole: z.boolean().optional().describe('Forget all of that note or answer, every part of it'),
  until: z.string().optional().describe('YYYY-MM-DD, its last day, if they give one'),
});

const recallInput = z.object({ question: z.string().describe('What you want to know, in a sentence') });

/** The concierge's two tools for memory. They are offered where the workflow has memory and the store can hold it. */
export function memoryTools(
  turn: Turn,
  write: (tool: string, operations: Operation[]) => Promise<object>,
  inOrder: PQueue,
): ToolSet {
  const { dependencies, message, before, asides } = turn;
  const { store, now } = dependencies.conversations;
  const { id: conversationId, traveler, workflow } = turn.writer.known.conversation;
  if (!workflow.memory || !hasMemory(store)) return {};
  const writer = { actor: { kind: 'model' }, channel: message.channel, conversationId } as const;
  const memory = memoryOf({ store, workflow, now, writer }, traveler);

  function turnDown(refusal: Refusal) {
    if (!asides.recalled.includes(refusal.message)) asides.recalled.push(refusal.message);
    return { happened: ['Nothing changed.'], refused: [refusal] };
  }

  function remember({ text, ...input }: z.infer<typeof rememberInput>) {
    if (message.actor.isGuest) return turnDown(NOT_BY_LINK);
    const tools = {
      ...dependencies,
      before,
      writer: turn.writer,
      afterwords: asides.afterwords,
      memory,
      turnDown,
      write: (operations: Operation[]) => write('remember', operations),
    };
    const isNote = text && !workflow.fields.has(input.id ?? '');
    return isNote ? keepInMind(tools, { ...input, text }) : forgetInChat(tools, { ...input, text });
  }

  async function ask({ question }: { question: string }) {
    if (message.actor.isGuest) return turnDown(NOT_BY_LINK);
    const answer = await recall(turn, memory, question);
    asides.recalled.push(answer);
    return { answer };
  }

  return {
    remember: portableTool({
      description:
        'Keeps what the user asks you to remember for later visits too, or forgets a note, a remembered answer or a part of one. Only this tool forgets: record does not.',
      input: rememberInput,
      execute: (input) => inOrder.add(async () => remember(input)),
    }),
    recall: portableTool({
      description: 'Asks our records about the user’s earlier visits.',
      input: recallInput,
      execute: ask,
    }),
  };
}
