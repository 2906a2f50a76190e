import { z } from 'zod';
import type { Actor } from '@/lib/core/base/provenance';
import { SORTS } from '@/lib/core/views/all-options';
import { subjectInput } from '@/lib/server/http/inputs';
import { failure, json, refusal } from '@/lib/server/http/responses';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';
import { conversationView, optionsView, storyView } from '@/lib/traveler/views';
import { readQuery, wholeNumber } from './requests';

const viewInput = z.object({ pages: wholeNumber.pipe(z.number().min(1).max(10_000)).default(1) });

export async function viewResponse(
  request: Request,
  conversations: Conversations,
  conversation: Conversation,
  reader?: Actor,
): Promise<Response> {
  const query = readQuery(request, viewInput);
  return query.ok
    ? json(await conversationView(conversations, conversation, query.value.pages, reader))
    : refusal(query);
}

export async function storyResponse(
  request: Request,
  conversations: Conversations,
  conversation: Conversation,
  reader?: Actor,
): Promise<Response> {
  const query = readQuery(request, subjectInput);
  if (!query.ok) return refusal(query);
  const story = await storyView(conversations, conversation, query.value, reader);
  return story ? json(story) : failure(404, 'not-found', 'There is no such answer, item or fact.');
}

const optionsInput = z.object({
  field: z.string(),
  search: z.string().max(200).optional(),
  sort: z.enum(SORTS).optional(),
  page: wholeNumber.pipe(z.number().min(1)).optional(),
});

export async function optionsResponse(
  request: Request,
  conversations: Conversations,
  conversation: Conversation,
  reader?: Actor,
): Promise<Response> {
  const query = readQuery(request, optionsInput);
  if (!query.ok) return refusal(query);
  const page = await optionsView(conversations, conversation, query.value, reader);
  return page ? json(page) : failure(404, 'not-found', 'There is no such catalogue.');
}
