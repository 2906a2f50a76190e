import { staffRoute } from '@/lib/server/ops/gate';
import { changeStream } from '@/lib/server/streams';

export const GET = staffRoute('operator', async ({ conversations, staff, request }) =>
  changeStream(conversations, async () => (await staff.current(request.headers)) !== undefined),
);
