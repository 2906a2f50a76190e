import { hostOperation } from '@/lib/api/commands';
import { conversationRoute } from '@/lib/server/http/route';

export const POST = conversationRoute<'address'>((call, { address }) =>
  hostOperation(call, { type: 'look-up-again', field: address }),
);
