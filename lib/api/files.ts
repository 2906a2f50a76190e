import contentDisposition from 'content-disposition';
import { z } from 'zod';
import { fileById, isPhoto } from '@/lib/core/files/files';
import { type Attachments, NO_SUCH_FILE } from '@/lib/files/attachments';
import { json, refusal } from '@/lib/server/http/responses';
import type { Conversation } from '@/lib/store/conversation';
import { readQuery, wholeNumber } from './requests';

/** A page is drawn or read only for staff, who check answers against it. */
const fileQuery = z.object({ as: z.literal('thumbnail').optional() });
const staffQuery = z.object({
  as: z.enum(['thumbnail', 'picture', 'text']).optional(),
  page: wholeNumber.default(1),
});

interface Call {
  request: Request;
  attachments: Attachments;
}

/** The front door adds a policy under which nothing runs. */
function served(bytes: Uint8Array | undefined, type: string, disposition = 'inline'): Response {
  if (!bytes) return refusal(NO_SUCH_FILE);
  const headers = {
    'content-type': type,
    'content-length': String(bytes.length),
    'content-disposition': disposition,
    'cross-origin-resource-policy': 'same-origin',
    'cache-control': 'no-store',
  };
  return new Response(new Uint8Array(bytes), { headers });
}

/** A file, or its thumbnail. Only a photo, which we have encoded ourselves, is shown in the browser. */
export async function fileResponse(
  { request, attachments }: Call,
  conversation: Conversation,
  fileId: string,
) {
  const query = readQuery(request, fileQuery);
  if (!query.ok) return refusal(query);
  const file = fileById(conversation.state, fileId);
  if (!file) return refusal(NO_SUCH_FILE);
  if (query.value.as) return served(await attachments.thumbnailOf(conversation, fileId), 'image/jpeg');
  const disposition = contentDisposition(file.name, { type: isPhoto(file) ? 'inline' : 'attachment' });
  return served(await attachments.bytesOf(conversation, fileId), file.type, disposition);
}

export async function staffFileResponse(call: Call, conversation: Conversation, fileId: string) {
  const query = readQuery(call.request, staffQuery);
  if (!query.ok) return refusal(query);
  const { as, page } = query.value;
  if (as === 'picture') {
    const drawn = await call.attachments.draw(conversation, fileId, page);
    return drawn.ok ? served(drawn.value, 'image/jpeg') : refusal(drawn);
  }
  if (as !== 'text') return fileResponse(call, conversation, fileId);
  const text = (await call.attachments.textOf(conversation, fileId))[page - 1];
  return text === undefined ? refusal(NO_SUCH_FILE) : json({ text });
}
