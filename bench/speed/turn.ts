import { randomUUID } from 'node:crypto';
import { unwrap } from '@/lib/core/base/refusal';
import { factByKey } from '@/lib/core/facts/facts';
import type { Engine } from '@/lib/engine/engine';
import type { Scope } from '@/lib/store/conversation';

type Talking = Pick<Engine, 'concierge'> & { scope: Scope };

/** One turn, which has to leave these answers, so that a fast wrong one can't pass. It returns the reply's bytes. */
export async function checkedTurn(
  { concierge, scope }: Talking,
  text: string,
  saves: Record<string, unknown>,
) {
  const id = randomUUID();
  unwrap(await concierge.send(scope, { id, text }));
  const { reply, conversation } = unwrap(await concierge.replyTo(scope.conversationId, id));
  const { workflow, state } = conversation;
  // Until its form starts, an answer waits as a fact.
  const savedAt = (field: string) =>
    state.answers[field] ?? factByKey(state, workflow.fields.get(field)?.factKey);
  for (const [field, value] of Object.entries(saves))
    if (savedAt(field)?.value !== value)
      throw new Error(`“${text.slice(0, 80)}” did not set ${field} to ${value}, and got “${reply.text}”`);
  return Buffer.byteLength(reply.text);
}
