import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

export const WANTS_TRANSFER = 'We arrive on 12 March 2099. We need a transfer, KQ101 landing 6:30am.';
const TRANSFER = [
  { field: 'trip.arrivalDate', value: '2099-03-12', quote: '12 March 2099' },
  { field: 'arrival.needsTransfer', value: 'yes', quote: 'We need a transfer' },
  { field: 'arrival.flightNumber', value: 'KQ101', quote: 'KQ101' },
  { field: 'arrival.landingTime', value: '06:30', quote: '6:30am' },
];

function answersIn(said: string) {
  const [quote, value] = /(\d+) of us/.exec(said) ?? [];
  return quote ? [{ field: 'trip.partySize', value, quote }] : said === WANTS_TRANSFER ? TRANSFER : [];
}

/**
 * An OpenAI-compatible server whose every call takes between two times. It records "3 of us" and
 * `WANTS_TRANSFER`, unless they are saved already, and then replies. `begun` counts the turns that reached it, by message.
 */
export async function startSlowModel([leastMs, mostMs]: [number, number]) {
  const seen = { begun: new Map<string, number>(), open: 0, mostOpen: 0 };
  const server = createServer(async (request, response) => {
    seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
    response.on('close', () => seen.open--);
    // A server that is killed leaves half a request.
    const { messages } = Object(await json(request).catch(() => ({})));
    const { role, content } = messages?.at(-1) ?? {};
    const said = role === 'user' && Array.isArray(content) ? content.at(-1).text : '';
    if (said) seen.begun.set(said, (seen.begun.get(said) ?? 0) + 1);
    await setTimeout(leastMs + Math.random() * (mostMs - leastMs));
    const record = { name: 'record', arguments: JSON.stringify({ answers: answersIn(said) }) };
    const choice =
      said && !content[0].text.includes('</saved>')
        ? { delta: { tool_calls: [{ index: 0, id: 'call', function: record }] }, finish_reason: 'tool_calls' }
        : { delta: { content: 'Thank you.' }, finish_reason: 'stop' };
    const usage = { prompt_tokens: 1000, completion_tokens: 20 };
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`data: ${JSON.stringify({ choices: [choice], usage })}\n\n`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  // A listening TCP server's address is an object.
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    seen,
    settings: { THROUGHLINE_MODEL: 'openai-compatible:slow', OPENAI_COMPATIBLE_BASE_URL: url },
    close: () => server.close().closeAllConnections(),
  };
}
