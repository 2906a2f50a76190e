import { ENDPOINTS } from '@/lib/api/endpoints';
import { fileResponse } from '@/lib/api/files';
import { serveOn } from '@/lib/api/serve';

export const GET = serveOn(ENDPOINTS.getFile, (call, { fileId }) =>
  fileResponse(call, call.conversation, fileId),
);
