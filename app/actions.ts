'use server';

import type { UIMessageChunk } from 'ai';
import { z } from 'zod';
import { applyTap } from '@/lib/agent/tap';
import { ok, type Result } from '@/lib/core/base/refusal';
import { eraseTraveler } from '@/lib/memory/erase';
import { NO_SUCH_MEMORY } from '@/lib/memory/namespace';
import { orFault } from '@/lib/server/http/faults';
import { chatInput, messageInput, parseInput, tapInput, turnInput } from '@/lib/server/http/inputs';
import { refreshed } from '@/lib/server/http/refreshed';
import { getRuntime, type Runtime } from '@/lib/server/runtime';
import {
  currentBrowser,
  currentTraveler,
  ensureBrowser,
  forgetBrowser,
  limited,
  type Visit,
  visitTo,
} from '@/lib/server/sessions/session';
import { NOT_FOUND, type Scope } from '@/lib/store/conversation';
import { changeMemory, memoryEdit } from '@/lib/traveler/memory/changes';
import { replyStreamFor } from '@/lib/traveler/replies';
import { startWithMessage } from '@/lib/traveler/start';

const openingInput = messageInput.partial({ text: true }).extend({ workflow: z.string().max(200) });

export async function startConversation(input: z.input<typeof openingInput>): Promise<Result<string>> {
  const parsed = parseInput(openingInput, input);
  if (!parsed.ok) return parsed;
  const browser = await ensureBrowser();
  return limited('messages', browser, async () =>
    startWithMessage(await getRuntime(), browser, parsed.value),
  );
}

export async function sendMessage(
  conversationId: string,
  input: z.input<typeof chatInput>,
): Promise<Result<ReadableStream<UIMessageChunk>>> {
  return asTraveler(
    conversationId,
    'messages',
    chatInput,
    input,
    async (runtime, scope, { isSpoken, ...message }, { browser, conversation }) => {
      const channel = isSpoken ? 'voice' : 'chat';
      const sent = await runtime.concierge.send(
        { ...scope, channel },
        { ...message, join: !isSpoken },
        conversation,
      );
      if (!sent.ok) return sent;
      const open = await replyStreamFor(runtime, browser, scope, message.id);
      return ok(open());
    },
  );
}

/** For a reload, a second tab or a connection that dropped in mid-reply. */
export async function followReply(
  conversationId: string,
  input: z.input<typeof turnInput>,
): Promise<Result<ReadableStream<UIMessageChunk>>> {
  return asTraveler(
    conversationId,
    undefined,
    turnInput,
    input,
    async (runtime, scope, { messageId }, { browser }) =>
      runtime.limits.stream(browser, await replyStreamFor(runtime, browser, scope, messageId)),
  );
}

export async function stopReply(
  conversationId: string,
  input: z.input<typeof turnInput>,
): Promise<Result<unknown>> {
  return asTraveler(
    conversationId,
    undefined,
    turnInput,
    input,
    async ({ concierge }, scope, { messageId }) => ok(await concierge.stop(scope, messageId)),
  );
}

export async function sendTap(
  conversationId: string,
  input: z.input<typeof tapInput>,
): Promise<Result<unknown>> {
  return asTraveler(conversationId, 'changes', tapInput, input, (runtime, scope, { from, ...tap }) =>
    applyTap(runtime, { ...scope, channel: from }, tap, runtime.concierge.finishSoon),
  );
}

/** Whose memory it is comes from the cookie alone. */
export async function changeMyMemory(input: z.input<typeof memoryEdit>): Promise<Result<unknown>> {
  const parsed = parseInput(memoryEdit, input);
  const [runtime, browser = ''] = [await getRuntime(), await currentBrowser()];
  return limited('changes', browser, async () => {
    const traveler = await currentTraveler();
    if ((await runtime.store.log.conversationsOf(traveler)).length === 0) return NO_SUCH_MEMORY;
    if (!parsed.ok) return parsed;
    const writer = { actor: { kind: 'traveler' }, channel: 'panel' } as const;
    return refreshed(await changeMemory(runtime, traveler, writer, parsed.value));
  });
}

/** Erases what was begun on this browser, or on any that is paired with it. */
export async function eraseMyData(): Promise<Result<unknown>> {
  const browser = await currentBrowser();
  return orFault(async () => {
    const erased = browser ? await eraseTraveler(await getRuntime(), await currentTraveler()) : undefined;
    return erased?.ok === false ? erased : ok(await forgetBrowser());
  });
}

/** Anyone can call an action with any arguments, so each one is authorised and parsed afresh. */
async function asTraveler<Input, Value>(
  conversationId: string,
  limit: 'messages' | 'changes' | undefined,
  schema: z.ZodType<Input>,
  input: unknown,
  act: (runtime: Runtime, scope: Scope, input: Input, visit: Visit) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const browser = await currentBrowser();
  if (!browser) return NOT_FOUND;
  // It is read while the limit is being counted, to spare a round trip.
  const visiting = visitTo(conversationId, 'chat');
  visiting.catch(() => {});
  return limited(limit, browser, async () => {
    const visit = await visiting;
    if (!visit) return NOT_FOUND;
    const parsed = parseInput(schema, input);
    return parsed.ok ? act(await getRuntime(), visit.scope, parsed.value, visit) : parsed;
  });
}
