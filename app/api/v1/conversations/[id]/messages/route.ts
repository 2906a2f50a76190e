import { z } from 'zod';
import { readMessages, readReceipt } from '@/lib/api/messages';
import { paging, readBody, readQuery } from '@/lib/api/requests';
import { publicState } from '@/lib/core/views/public-state';
import { messageInput } from '@/lib/server/http/inputs';
import { json, refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';
import type { Scope } from '@/lib/store/conversation';

const input = messageInput.extend({
  sentAt: z.iso
    .datetime({
      offset: true,
      error: 'Expected an ISO instant with its offset, such as 2027-03-03T09:00:00+03:00',
    })
    .regex(/^2/, 'Expected a year from 2000 to 2999')
    .nullish(),
});

export const POST = conversationRoute(async ({ request, conversation, conversations, concierge }) => {
  const body = await readBody(request, input);
  if (!body.ok) return refusal(body);
  const { id, text, sentAt } = body.value;
  // The host relays the traveler's own words.
  const scope: Scope = { conversationId: conversation.id, actor: { kind: 'traveler' }, channel: 'api' };
  const sent = await concierge.send(scope, { id, text, sentAt: sentAt ?? undefined });
  const answered = sent.ok ? await concierge.replyTo(conversation.id, id, request.signal) : sent;
  if (!answered.ok) return refusal(answered);
  const { reply, result, conversation: after } = answered.value;
  const { outcome, modelCalls } = result;
  const receipt = await readReceipt(conversations, after, id);
  return json({ reply: reply.text, receipt, outcome, modelCalls, state: publicState(after) });
});

export const GET = conversationRoute(async ({ request, conversation, conversations }) => {
  const query = readQuery(request, paging.extend({ after: z.string().optional() }));
  const messages = query.ok
    ? await readMessages(conversations.store.log, conversation.id, query.value)
    : query;
  return messages.ok ? json({ messages: messages.value }) : refusal(messages);
});
