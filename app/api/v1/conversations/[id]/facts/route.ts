import { hostOperation } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';

export const POST = serveOn(ENDPOINTS.addFact, (call) => {
  const { id, text, key, value, verified } = call.body;
  const scope = call.body.scope ?? undefined;
  const status = verified ? 'verified' : 'stated';
  return hostOperation(
    call,
    { type: 'fact', text, key: key ?? undefined, value: value ?? undefined, status, scope },
    `fact:${id}`,
  );
});
