import { hostOperation } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';

export const POST = serveOn(ENDPOINTS.decideApproval, (call, { approvalId }) =>
  hostOperation(call, { type: 'decide-approval', approvalId, ...call.body }),
);
