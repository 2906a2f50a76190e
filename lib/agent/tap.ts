import { z } from 'zod';
import type { Command, Operation } from '@/lib/core/commands';
import { type Event, isEdit, ofType } from '@/lib/core/events';
import { isAsked, nextQuestion } from '@/lib/core/progress';
import { ok, type Result } from '@/lib/core/refusal';
import type { State } from '@/lib/core/state';
import { type Scene, sceneOf } from '@/lib/core/views/scene';
import { parseValue } from '@/lib/language/parse-value';
import { consequences } from '@/lib/language/reply/acknowledge';
import { asMarkdown } from '@/lib/language/reply/as-markdown';
import { wordQuestion } from '@/lib/language/reply/ask';
import { type Conversations, NOT_FOUND, type Scope } from '@/lib/runners/conversations';

const key = z.string().max(300);
const text = z.string().max(10_000);

/** What a chip, a card or a button in a panel asks for. Values arrive as the text of an input. */
export const tapSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), field: key, text }),
  z.object({ type: z.literal('retract'), field: key }),
  z.object({ type: z.literal('decide'), item: key, decision: z.enum(['done', 'deferred', 'declined']) }),
  z.object({ type: z.literal('reopen'), item: key }),
  z.object({ type: z.literal('fact'), factId: key, text }),
  z.object({ type: z.literal('retract-fact'), factId: key }),
  z.object({
    type: z.enum(['undo', 'redo']),
    change: key.optional(),
    field: key.optional(),
    item: key.optional(),
    factId: key.optional(),
  }),
]);

export type Tap = z.infer<typeof tapSchema>;

/** Saves a tap and, if that moves the conversation on, asks the next question. One commit, and no model. */
export async function applyTap(
  conversations: Conversations,
  scope: Scope,
  { id, tap, basedOn }: { id: string; tap: Tap; basedOn?: number },
): Promise<Result<undefined>> {
  const before = await conversations.load(scope.conversationId);
  if (!before) return NOT_FOUND;
  const sceneAt = (state: State) => sceneOf(before.workflow, state, conversations.now());
  const change = `tap:${id}`;
  const result = await conversations.commit(
    scope,
    { type: 'record', operations: [operationOf(tap, sceneAt(before.state))], basedOn },
    { id: change, followUp: ({ state }, events) => replyAfter(sceneAt(state), before.state, events, change) },
  );
  if (!result.ok) return result;
  const [refused] = ofType(result.value.events, 'operation-refused');
  return refused ? { ok: false, refusal: refused.refusal } : ok(undefined);
}

function operationOf(tap: Tap, scene: Scene): Operation {
  if (tap.type !== 'answer') return tap;
  const field = scene.workflow.fields.get(tap.field);
  return { type: 'answer', field: tap.field, value: field ? parseValue(field, tap.text, scene) : tap.text };
}

/** A turn under way will ask the next question itself. */
function replyAfter(
  scene: Scene,
  before: State,
  events: readonly Event[],
  replyId: string,
): Command | undefined {
  const { workflow, state } = scene;
  if (state.turns.length > 0 || !events.some(isEdit)) return undefined;
  const question = nextQuestion(workflow, state);
  const followed = asMarkdown(consequences(scene, before, events).join(' '));
  if (!followed && isAsked(state, question)) return undefined;
  const text = [followed, wordQuestion(scene, question)].filter(Boolean).join('\n\n');
  return { type: 'send-reply', reply: { replyId, text, question } };
}
