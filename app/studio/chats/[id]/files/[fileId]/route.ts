import { fileResponse } from '@/lib/api/files';
import { playgroundRoute } from '@/lib/desk/gate';

export const GET = playgroundRoute<'fileId'>(
  ({ request, engine: { attachments } }, conversation, { fileId }) =>
    fileResponse({ request, attachments }, conversation, fileId),
);
