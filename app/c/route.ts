import { z } from 'zod';
import { takeUpload } from '@/lib/api/uploads';
import { uploadInput } from '@/lib/server/http/inputs';
import { route } from '@/lib/server/http/route';
import { ensureBrowser } from '@/lib/server/sessions/session';
import { startWithMessage } from '@/lib/traveler/start';

const openingInput = uploadInput.omit({ field: true }).extend({ workflow: z.string().max(200) });

/** Starts a conversation whose first message has files. */
export const POST = route(async (call) => {
  const browser = await ensureBrowser();
  return takeUpload(call, browser, openingInput, (message) => startWithMessage(call, browser, message));
});
