import { hostOperation } from '@/lib/api/commands';
import { conversationRoute } from '@/lib/server/http/route';

export const POST = conversationRoute<'effectId'>((call, { effectId }) =>
  hostOperation(call, { type: 'retry-effect', effectId }),
);
