import { staffFileResponse } from '@/lib/api/files';
import { staffConversationRoute } from '@/lib/desk/gate';

export const GET = staffConversationRoute<'fileId'>('operator', (call, conversation, { fileId }) =>
  staffFileResponse(call, conversation, fileId),
);
