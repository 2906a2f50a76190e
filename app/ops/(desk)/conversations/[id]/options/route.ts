import { optionsResponse } from '@/lib/api/views';
import { actingAs, staffConversationRoute } from '@/lib/desk/gate';

export const GET = staffConversationRoute('operator', ({ request, conversations, member }, conversation) =>
  optionsResponse(request, conversations, conversation, actingAs(member).actor),
);
