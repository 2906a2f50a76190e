import { publicState } from '@/lib/core/views/public-state';
import { eraseConversation } from '@/lib/memory/erase';
import { json } from '@/lib/server/api/responses';
import { conversationRoute } from '@/lib/server/api/route';

export const GET = conversationRoute(async ({ conversation }) => json(publicState(conversation)));

export const DELETE = conversationRoute(async ({ conversation, conversations }) => {
  await eraseConversation(conversations, conversation.id);
  return new Response(null, { status: 204 });
});
