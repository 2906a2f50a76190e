import { ENDPOINTS } from '@/lib/api/endpoints';
import { readMessages } from '@/lib/api/messages';
import { serveOn } from '@/lib/api/serve';
import { streamAnswer } from '@/lib/api/stream-answer';
import { relayMessage } from '@/lib/engine/handle';
import { json, refusal } from '@/lib/server/http/responses';

export const POST = serveOn(ENDPOINTS.sendMessage, async (call) => {
  const { request, body, files, conversation } = call;
  const message = {
    ...body,
    sentAt: body.sentAt ?? undefined,
    join: body.join === true,
    files,
    signal: request.signal,
  };
  if (request.headers.get('accept')?.includes('text/event-stream')) return streamAnswer(call, message);
  const answered = await relayMessage(call, conversation.id, message, conversation);
  return answered.ok ? json(answered.value) : refusal(answered);
});

export const GET = serveOn(ENDPOINTS.listMessages, async ({ query, conversation, conversations }) => {
  const messages = await readMessages(conversations, conversation, query);
  return messages.ok ? json({ messages: messages.value }) : refusal(messages);
});
