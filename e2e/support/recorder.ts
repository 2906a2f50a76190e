import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** An OpenAI-compatible server that records whatever a test has put in `answers`, or makes its `calls`, and then says "Gut." */
export async function startRecorder() {
  const answers = [];
  const calls = [];
  const server = createServer(async (request, response) => {
    await json(request);
    if (answers.length > 0) calls.push({ name: 'record', input: { answers: answers.splice(0) } });
    const next = calls.shift();
    const call = next && { name: next.name, arguments: JSON.stringify(next.input) };
    const choice = call
      ? { delta: { tool_calls: [{ index: 0, id: 'call', function: call }] }, finish_reason: 'tool_calls' }
      : { delta: { content: 'Gut.' }, finish_reason: 'stop' };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    answers,
    calls,
    settings: {
      THROUGHLINE_MODEL: 'openai-compatible:recorder',
      OPENAI_COMPATIBLE_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
    },
    close: () => server.close().closeAllConnections(),
  };
}
