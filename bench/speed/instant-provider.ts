import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

interface Call {
  messages: { role: string; content: string | { text?: string }[] }[];
  tools?: { function: { name: string } }[];
}

const USAGE = { prompt_tokens: 1000, completion_tokens: 30 };

function choiceFor({ messages, tools = [] }: Call) {
  const { role, content = '' } = messages.at(-1) ?? {};
  const said = typeof content === 'string' ? content : (content?.at(-1)?.text ?? '');
  const isSaved = JSON.stringify(content).includes('</saved>');
  const mayRecord = role === 'user' && !isSaved && tools.some((tool) => tool.function.name === 'record');
  const [quote, value] = (mayRecord && /there are (\d+) of us/.exec(said)) || [];
  if (!quote) return { delta: { content: 'Thank you.' }, finish_reason: 'stop' };
  const input = { answers: [{ field: 'trip.partySize', value, quote }] };
  const call = {
    index: 0,
    id: crypto.randomUUID(),
    function: { name: 'record', arguments: JSON.stringify(input) },
  };
  return { delta: { tool_calls: [call] }, finish_reason: 'tool_calls' };
}

/** A hosted model on loopback that takes no time: it records the size of the party, and then replies. */
export async function startInstantProvider() {
  const server = createServer(async (request, response) => {
    // Only the server under test calls it.
    const choice = choiceFor((await json(request)) as Call);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }], usage: USAGE })}\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    settings: {
      THROUGHLINE_MODEL: 'openai-compatible:instant',
      // A server that listens on a port has an address of this shape.
      OPENAI_COMPATIBLE_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      OPENAI_COMPATIBLE_API_KEY: 'key',
    },
    close: () => server.close().closeAllConnections(),
  };
}
