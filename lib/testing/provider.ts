import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { LLMock } from '@copilotkit/aimock';
import { onTestFinished } from 'vitest';
import { hostedModel } from '@/lib/agent/models/hosted';
import { readSettings } from '@/lib/server/settings/settings';

export const PROVIDERS = {
  anthropic: (url: string) => ({ ANTHROPIC_API_KEY: 'key', ANTHROPIC_BASE_URL: `${url}/v1` }),
  openai: (url: string) => ({ OPENAI_API_KEY: 'key', OPENAI_BASE_URL: `${url}/v1` }),
  google: (url: string) => ({
    GOOGLE_GENERATIVE_AI_API_KEY: 'key',
    GOOGLE_GENERATIVE_AI_BASE_URL: `${url}/v1beta`,
  }),
  'openai-compatible': (url: string) => ({
    THROUGHLINE_MODEL: 'openai-compatible:qwen3:1.7b',
    OPENAI_COMPATIBLE_BASE_URL: `${url}/v1`,
  }),
};

/** What the provider does with one call. Half-way through its text, a stream may stall, break, or end as if it were whole. */
type Response =
  | { text: string; fault?: 'stalls' | 'breaks' | 'ends'; thinksMs?: number }
  /** `record` is the input of that tool, unless another is named. */
  | { record: object | string; tool?: string; text?: string }
  | { status: number; headers?: Record<string, string>; error?: object }
  | 'no answer';

/** A provider on loopback. aimock speaks its wire format, behind a server that keeps the raw requests and adds the faults. */
export async function startProvider(name: keyof typeof PROVIDERS, script: Response[], settings = {}) {
  const mock = new LLMock({ port: 0, chunkSize: 4 });
  await mock.start();
  const requests: { path: string; body: string; at: number }[] = [];
  const server = createServer(async (request, response) => {
    const [path, body] = [request.url ?? '', await textOf(request)];
    requests.push({ path, body, at: performance.now() });
    const next = script[requests.length - 1] ?? { status: 400 };
    if (next === 'no answer') return;
    if ('status' in next) {
      response
        .writeHead(next.status, next.headers)
        .end(JSON.stringify({ error: next.error ?? { message: `Status ${next.status}` } }));
      return;
    }
    mock.clearFixtures().on({ predicate: () => true }, fixtureOf(name, next));
    const answer = await fetch(mock.url + path, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json' },
    });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if ('thinksMs' in next) await ping(name, response, next.thinksMs);
    stream(response, await answer.text(), 'fault' in next ? next.fault : undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await mock.stop();
  });

  // A listening TCP server's address is an object.
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const environment = { ...PROVIDERS[name](url), THROUGHLINE_MODEL_TIMEOUT: '2', ...settings };
  const { model } = readSettings(environment);
  return { requests, environment, hosted: model && hostedModel(model) };
}

function fixtureOf(provider: string, next: { text?: string; record?: object | string; tool?: string }) {
  if (next.record === undefined) return { content: next.text ?? '' };
  const toolCalls = [
    {
      name: next.tool ?? 'record',
      arguments: typeof next.record === 'string' ? next.record : JSON.stringify(next.record),
    },
  ];
  return {
    toolCalls,
    ...(next.text && { content: next.text }),
    ...(provider === 'google' && { finishReason: 'stop' }),
  };
}

/** Anthropic has an event for it. Other servers, and proxies, send a comment. */
async function ping(provider: string, response: ServerResponse, ms = 0): Promise<void> {
  for (const until = performance.now() + ms; performance.now() < until; await setTimeout(200))
    response.write(provider === 'anthropic' ? 'event: ping\ndata: {"type":"ping"}\n\n' : ': waiting\n\n');
}

function stream(response: ServerResponse, events: string, fault?: 'stalls' | 'breaks' | 'ends'): void {
  const sent = fault ? events.slice(0, events.indexOf('\n\n', events.length / 2) + 2) : events;
  response.write(sent, () => {
    if (fault === 'breaks') response.destroy();
    else if (fault !== 'stalls') response.end();
  });
}
