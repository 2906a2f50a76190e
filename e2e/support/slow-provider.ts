import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const FIRST_HALF = 'Three of you, lovely.';
export const WHOLE_REPLY = `${FIRST_HALF} Which day do you arrive?`;

/** An OpenAI-compatible server that records a party of three, then holds its reply halfway until `finish`. */
export async function startSlowProvider() {
  const waiting = new Set();
  const send = (response, delta, finish_reason = null) =>
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);

  const server = createServer(async (request, response) => {
    const { messages } = await json(request);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if (messages.at(-1).role === 'tool') {
      send(response, { content: FIRST_HALF });
      waiting.add(response.on('close', () => waiting.delete(response)));
      return;
    }
    const input = { answers: [{ field: 'trip.partySize', value: '3', quote: 'three of us' }] };
    const call = { index: 0, id: 'call', function: { name: 'record', arguments: JSON.stringify(input) } };
    send(response, { tool_calls: [call] }, 'tool_calls');
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    settings: {
      THROUGHLINE_MODEL: 'openai-compatible:slow-model',
      OPENAI_COMPATIBLE_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
    },
    openReplies: () => waiting.size,
    finish() {
      for (const response of waiting) {
        send(response, { content: WHOLE_REPLY.slice(FIRST_HALF.length) }, 'stop');
        response.end();
      }
    },
    close: () => server.close().closeAllConnections(),
  };
}
