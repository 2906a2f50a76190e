import { readQuery } from '@/lib/server/api/requests';
import { failure, json, refusal } from '@/lib/server/api/responses';
import { subjectInput } from '@/lib/server/inputs';
import { actingAs, staffConversationRoute } from '@/lib/server/ops/gate';
import { storyView } from '@/lib/server/traveler-views';

export const GET = staffConversationRoute(
  'operator',
  async ({ request, conversations, member }, conversation) => {
    const query = readQuery(request, subjectInput);
    if (!query.ok) return refusal(query);
    const story = await storyView(conversations, conversation, query.value, actingAs(member).actor);
    return story ? json(story) : failure(404, 'not-found', 'There is no such answer, item or fact.');
  },
);
