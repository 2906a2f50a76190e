import { staffRoute } from '@/lib/desk/gate';
import { changeStream } from '@/lib/server/http/streams';

export const GET = staffRoute('operator', async ({ conversations, staff, request }) =>
  changeStream(conversations, async () => (await staff.current(request.headers)) !== undefined),
);
