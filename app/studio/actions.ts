'use server';

import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import { z } from 'zod';
import { applyTap } from '@/lib/agent/tap';
import { ok, refused } from '@/lib/core/base/refusal';
import { staffAction } from '@/lib/desk/gate';
import { asPlayer, outsideMove, playOutside } from '@/lib/engine/playground';
import { chatInput, tapInput, turnInput } from '@/lib/server/http/inputs';
import { replyStream } from '@/lib/server/http/streams';
import { mayEdit } from '@/lib/studio/source-files';
import { saveEdit, tryEdit } from '@/lib/studio/studio';
import { conversationView } from '@/lib/traveler/views';

const READ_ONLY = refused(
  'forbidden',
  'The source can be edited only under `throughline dev`, on this machine.',
);

const chosen = z.object({ workflow: z.string() });
const file = z.object({ name: z.string(), text: z.string(), digest: z.string() });
const saveInput = chosen.extend({ file });
const trialInput = chosen.extend({ draft: file.optional() });
const inChat = <Shape extends z.ZodRawShape>(input: z.ZodObject<Shape>) => input.extend({ chat: z.string() });
const [sendInput, followInput, tappedInput, moveInput] = [
  inChat(chatInput),
  inChat(turnInput),
  inChat(tapInput),
  inChat(z.object({ move: outsideMove })),
];

export async function saveSource(input: z.input<typeof saveInput>) {
  return staffAction('admin', saveInput, input, async (call, { workflow, file }) => {
    if (!mayEdit(call, await headers())) return READ_ONLY;
    const saved = await saveEdit(call, workflow, file);
    refresh();
    return saved;
  });
}

export async function rehearseEdit(input: z.input<typeof trialInput>) {
  return staffAction('admin', trialInput, input, async (call, { workflow, draft }) =>
    draft && !mayEdit(call, await headers()) ? READ_ONLY : tryEdit(call, workflow, draft),
  );
}

export async function startPractice(input: z.input<typeof chosen>) {
  return staffAction('admin', chosen, input, async ({ playground }, { workflow }) => {
    const started = await playground.start(workflow);
    if (!started.ok) return started;
    return ok({
      id: started.value.id,
      initial: await conversationView(playground.engine.conversations, started.value),
    });
  });
}

export async function sendInPractice(input: z.input<typeof sendInput>) {
  return staffAction('admin', sendInput, input, async ({ playground: { engine } }, { chat, id, text }) => {
    const sent = await engine.concierge.send(asPlayer(chat), { id, text });
    return sent.ok ? ok(replyStream(engine.concierge, chat, id)) : sent;
  });
}

export async function followInPractice(input: z.input<typeof followInput>) {
  return staffAction('admin', followInput, input, async ({ playground }, { chat, messageId }) =>
    ok(replyStream(playground.engine.concierge, chat, messageId)),
  );
}

export async function stopInPractice(input: z.input<typeof followInput>) {
  return staffAction('admin', followInput, input, async ({ playground }, { chat, messageId }) =>
    ok(await playground.engine.concierge.stop(asPlayer(chat), messageId)),
  );
}

export async function tapInPractice(input: z.input<typeof tappedInput>) {
  return staffAction('admin', tappedInput, input, ({ playground }, { chat, from, ...tap }) =>
    applyTap(playground.engine, asPlayer(chat, from), tap, playground.engine.concierge.finishSoon),
  );
}

export async function moveInPractice(input: z.input<typeof moveInput>) {
  return staffAction('admin', moveInput, input, ({ playground }, { chat, move }) =>
    playOutside(playground.engine, chat, move),
  );
}
