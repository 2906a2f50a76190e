import { takeUpload } from '@/lib/api/uploads';
import { sendWithFiles } from '@/lib/engine/send-with-files';
import { uploadInput } from '@/lib/server/http/inputs';
import { travelerRoute } from '@/lib/server/http/route';

export const POST = travelerRoute((call, { browser, scope }) =>
  takeUpload(call, browser, uploadInput, (message) =>
    sendWithFiles(call, { ...scope, channel: 'chat' }, { ...message, join: true }),
  ),
);
