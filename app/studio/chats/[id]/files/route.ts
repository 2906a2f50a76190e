import { readUpload } from '@/lib/api/requests';
import { playgroundRoute } from '@/lib/desk/gate';
import { asPlayer } from '@/lib/engine/playground';
import { sendWithFiles } from '@/lib/engine/send-with-files';
import { uploadInput } from '@/lib/server/http/inputs';
import { outcome } from '@/lib/server/http/responses';

export const POST = playgroundRoute(async ({ request, engine }, { id }) => {
  const message = await readUpload(request, uploadInput);
  return outcome(message.ok ? await sendWithFiles(engine, asPlayer(id), message.value) : message);
});
