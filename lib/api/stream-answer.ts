import { answerTo, asRelayed } from '@/lib/engine/handle';
import { sendWithFiles, type WithFiles } from '@/lib/engine/send-with-files';
import { refusal } from '@/lib/server/http/responses';
import type { ConversationCall } from '@/lib/server/http/route';
import { asEventStream, HEARTBEAT_MS } from '@/lib/server/http/streams';
import { logError } from '@/lib/server/log';
import { overhear } from '@/lib/store/read-receipt';

const FAULT = {
  code: 'internal',
  message: 'The reply could not be read. Repeat the request with the same id.',
};

/** A message's reply as it is written, and then the usual answer. Dropping the stream leaves the turn running. */
export async function streamAnswer(
  call: ConversationCall & { warnings: string[] },
  message: WithFiles,
): Promise<Response> {
  const { concierge, conversation, warnings } = call;
  const heard = overhear(call.conversations, conversation.id);
  const sent = await sendWithFiles(call, asRelayed(conversation.id), message, conversation).catch((error) => {
    heard.stop();
    throw error;
  });
  if (!sent.ok) {
    heard.stop();
    return refusal(sent);
  }

  const dropped = new AbortController();
  const events = new ReadableStream<string>({
    async start(controller) {
      const write = (text: string) => dropped.signal.aborted || controller.enqueue(text);
      const send = (event: string, data: object) =>
        write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
      let shown = '';
      function show(text: string) {
        // A draft that fails its checks is taken back, and so is one whose model goes down.
        if (!text.startsWith(shown)) {
          send('reset', {});
          shown = '';
        }
        if (text !== shown) send('text', { delta: text.slice(shown.length) });
        shown = text;
      }
      write(':\n\n');
      const heartbeat = setInterval(() => write(':\n\n'), HEARTBEAT_MS);
      const unwatch = concierge.live.watch(conversation.id, message.id, show);
      try {
        const answered = await answerTo(call, conversation.id, message.id, dropped.signal, heard.events);
        if (answered.ok) {
          show(answered.value.reply);
          send('done', { ...answered.value, ...(warnings.length > 0 && { warnings }) });
        } else send('error', { error: { code: answered.refusal.code, message: answered.refusal.message } });
      } catch (error) {
        if (!dropped.signal.aborted) logError(error);
        send('error', { error: FAULT });
      }
      clearInterval(heartbeat);
      unwatch();
      heard.stop();
      if (!dropped.signal.aborted) controller.close();
    },
    cancel: () => dropped.abort(),
  });
  return asEventStream(events);
}
