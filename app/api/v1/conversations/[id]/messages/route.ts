import { z } from 'zod';
import { readMessages } from '@/lib/api/messages';
import { paging, readBody, readQuery } from '@/lib/api/requests';
import { instant } from '@/lib/engine/caller-input';
import { relayMessage } from '@/lib/engine/handle';
import { messageInput } from '@/lib/server/http/inputs';
import { json, refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

const input = messageInput.extend({ sentAt: instant.nullish() });

export const POST = conversationRoute(async ({ request, conversation, conversations, concierge }) => {
  const body = await readBody(request, input);
  if (!body.ok) return refusal(body);
  const { id, text, sentAt } = body.value;
  const message = { id, text, sentAt: sentAt ?? undefined, signal: request.signal };
  const answered = await relayMessage({ conversations, concierge }, conversation.id, message);
  return answered.ok ? json(answered.value) : refusal(answered);
});

export const GET = conversationRoute(async ({ request, conversation, conversations }) => {
  const query = readQuery(request, paging.extend({ after: z.string().optional() }));
  const messages = query.ok ? await readMessages(conversations, conversation, query.value) : query;
  return messages.ok ? json({ messages: messages.value }) : refusal(messages);
});
