'use server';

import type { UIMessageChunk } from 'ai';
import { z } from 'zod';
import { applyTap } from '@/lib/agent/tap';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { checkMessage } from '@/lib/core/turns/message';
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
  signedInUser,
  travelerScope,
} from '@/lib/server/sessions/session';
import { NOT_FOUND, type Scope } from '@/lib/store/conversation';
import { digestOf } from '@/lib/store/identifiers';
import { changeMemory, memoryEdit } from '@/lib/traveler/memory/changes';
import { replyStreamFor } from '@/lib/traveler/replies';

const openingInput = messageInput.partial({ text: true }).extend({ workflow: z.string().max(200) });

/** Starts a conversation with its first message, and returns its id. One that begins with a call has none. */
export async function startConversation(input: z.input<typeof openingInput>): Promise<Result<string>> {
  const parsed = parseInput(openingInput, input);
  if (!parsed.ok) return parsed;
  const { workflow, text, ...message } = parsed.value;
  const refusal = text === undefined ? undefined : checkMessage(text);
  if (refusal) return { ok: false, refusal };

  const { store, conversations, concierge, preparer } = await getRuntime();
  const user = await signedInUser();
  if (!user && conversations.workflows.get(workflow)?.requireSignIn)
    return refused('forbidden', 'Please sign in on our website first.');
  const browser = await ensureBrowser();
  return limited('messages', browser, async () => {
    // A retry reaches the same conversation, and no other browser can arrive at its id.
    const id = digestOf(`${browser} ${message.id}`).slice(0, 22);
    const traveler = await store.devices.travelerOf(browser);
    const started = await conversations.start({ id, workflow, traveler, verified: user?.facts });
    if (!started.ok) return started;
    // The browser began it, and has been removed from the traveler's devices since.
    if (started.value.traveler !== traveler) return NOT_FOUND;
    // What the token vouches for fills its fields before the first question.
    if (user) await preparer?.run(started.value, { change: 'start' });
    if (text === undefined) return ok(id);
    const sent = await concierge.send(
      { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' },
      { ...message, text },
    );
    return sent.ok ? ok(id) : sent;
  });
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
    async (runtime, scope, { isSpoken, ...message }, browser) => {
      const sent = await runtime.concierge.send({ ...scope, channel: isSpoken ? 'voice' : 'chat' }, message);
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
    async (runtime, scope, { messageId }, browser) =>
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
  act: (runtime: Runtime, scope: Scope, input: Input, browser: string) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const browser = await currentBrowser();
  if (!browser) return NOT_FOUND;
  return limited(limit, browser, async () => {
    const scope = await travelerScope(conversationId, 'chat');
    if (!scope) return NOT_FOUND;
    const parsed = parseInput(schema, input);
    return parsed.ok ? act(await getRuntime(), scope, parsed.value, browser) : parsed;
  });
}
