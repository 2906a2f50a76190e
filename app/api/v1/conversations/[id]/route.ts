import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';
import { ok } from '@/lib/core/base/refusal';
import { publicState } from '@/lib/core/views/public-state';
import { confirmErasure, eraseConversation } from '@/lib/memory/erase';
import { failure, json, refusal } from '@/lib/server/http/responses';
import { apiRoute } from '@/lib/server/http/route';
import { NOT_FOUND } from '@/lib/store/conversation';

export const GET = serveOn(ENDPOINTS.getState, async ({ conversation }) => json(publicState(conversation)));

export const DELETE = apiRoute(
  async ({ conversations, store }, context: { params: Promise<{ id: string }> }) => {
    const conversation = await conversations.load((await context.params).id);
    if (conversation) await eraseConversation(conversations, conversation.id);
    const erased = await confirmErasure(store, conversation ? ok(undefined) : NOT_FOUND);
    if (erased.ok) return new Response(null, { status: 204 });
    if (erased.refusal.code !== 'unavailable') return refusal(erased);
    const response = failure(503, erased.refusal.code, erased.refusal.message);
    response.headers.set('retry-after', '5');
    return response;
  },
);
