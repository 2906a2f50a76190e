import { fileResponse } from '@/lib/api/files';
import { failure } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { isLinkTo } from '@/lib/server/outlets/file-links';

/** A supplier's link. Its token is in the query, which the log leaves out. */
export const GET = route(async (call, context: RouteContext<'/files/[id]/[fileId]'>) => {
  const { id, fileId } = await context.params;
  const token = new URL(call.request.url).searchParams.get('token') ?? '';
  const conversation = await call.conversations.load(id);
  return conversation && (await isLinkTo(conversation, fileId, token, call.conversations.now()))
    ? fileResponse(call, conversation, fileId)
    : failure(404, 'not-found', 'This link has expired, or is not one of ours.');
});
