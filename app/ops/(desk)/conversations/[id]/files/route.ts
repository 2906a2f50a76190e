import { readUpload } from '@/lib/api/requests';
import { ok } from '@/lib/core/base/refusal';
import { actingAs, staffConversationRoute } from '@/lib/desk/gate';
import { runOperation } from '@/lib/engine/run-operation';
import { uploadInput } from '@/lib/server/http/inputs';
import { outcome, refusal } from '@/lib/server/http/responses';

/** A reply with files. */
export const POST = staffConversationRoute('operator', async (call, conversation) => {
  const upload = await readUpload(call.request, uploadInput);
  if (!upload.ok) return refusal(upload);
  const { id, text, files, signal } = upload.value;
  const admitted = await call.attachments.admit(conversation, files, signal);
  if (!admitted.ok) return refusal(admitted);
  const scope = { ...actingAs(call.member), conversationId: conversation.id };
  const said = await call.attachments.keep(conversation.id, admitted.value, (kept) =>
    runOperation(call, scope, { type: 'say', text, files: kept }, `desk:${id}`, call.concierge.finishSoon),
  );
  return outcome(said.ok ? ok(undefined) : said);
});
