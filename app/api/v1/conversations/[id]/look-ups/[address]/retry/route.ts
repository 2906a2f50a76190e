import { hostOperation } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';

export const POST = serveOn(ENDPOINTS.retryLookUp, (call, { address }) =>
  hostOperation(call, { type: 'look-up-again', field: address }),
);
