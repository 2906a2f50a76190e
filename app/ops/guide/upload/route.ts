import { staffRoute } from '@/lib/desk/gate';
import { NO_GUIDE, openGuide } from '@/lib/desk/guide/guide';
import { receiveUpload } from '@/lib/desk/guide/receive-upload';
import { queryIn } from '@/lib/desk/queries';
import { json, refusal } from '@/lib/server/http/responses';

/** The body is the file. It is a route, as an action's body can't be refused before it is read. */
export const POST = staffRoute('admin', async (call) => {
  const { workflow, name = '' } = queryIn(call.request);
  const guide = await openGuide(call, workflow);
  const received = guide ? await receiveUpload(guide, name, call.request) : NO_GUIDE;
  return received.ok ? json({ upload: received.value }, 201) : refusal(received);
});
