import { hostOperation } from '@/lib/server/api/commands';
import { conversationRoute } from '@/lib/server/api/route';

export const POST = conversationRoute<'effectId'>((call, { effectId }) =>
  hostOperation(call, { type: 'retry-effect', effectId }),
);
