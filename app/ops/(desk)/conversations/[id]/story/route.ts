import { readQuery } from '@/lib/api/requests';
import { actingAs, staffConversationRoute } from '@/lib/desk/gate';
import { subjectInput } from '@/lib/server/http/inputs';
import { failure, json, refusal } from '@/lib/server/http/responses';
import { storyView } from '@/lib/traveler/views';

export const GET = staffConversationRoute(
  'operator',
  async ({ request, conversations, member }, conversation) => {
    const query = readQuery(request, subjectInput);
    if (!query.ok) return refusal(query);
    const story = await storyView(conversations, conversation, query.value, actingAs(member).actor);
    return story ? json(story) : failure(404, 'not-found', 'There is no such answer, item or fact.');
  },
);
