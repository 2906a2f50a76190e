import { hostOperation } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';

export const POST = serveOn(ENDPOINTS.resolveFlag, (call, { flagId }) =>
  hostOperation(call, { type: 'resolve-flag', flagId, ...call.body }),
);
