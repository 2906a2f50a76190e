import { hostWrite } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';
import { ok } from '@/lib/core/base/refusal';

export const POST = serveOn(ENDPOINTS.retractAnswer, (call, { address }) => {
  const { id, basedOn } = call.body;
  return hostWrite(call, ok([{ type: 'retract', field: address }]), { id: `retract:${id}`, basedOn });
});
