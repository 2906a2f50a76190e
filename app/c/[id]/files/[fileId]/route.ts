import { fileResponse } from '@/lib/api/files';
import { travelerRoute } from '@/lib/server/http/route';

export const GET = travelerRoute<'fileId'>((call, { conversation }, { fileId }) =>
  fileResponse(call, conversation, fileId),
);
