import { hostOperation } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';

export const POST = serveOn(ENDPOINTS.retryEffect, (call, { effectId }) =>
  hostOperation(call, { type: 'retry-effect', effectId }),
);
