import { type IncomingMessage, request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import { buffer } from 'node:stream/consumers';

/** A request got no answer, or half of one. */
export class NoAnswerError extends Error {}

/**
 * Stands in for `fetch`, which takes four times the processor for a request, with its web streams and
 * compression. It follows no redirect.
 */
export async function sendRequest(request: Request, signal: AbortSignal): Promise<Response> {
  const { url, method } = request;
  const [headers, body] = [Object.fromEntries(request.headers), await request.text()];
  const send = url.startsWith('https:') ? overHttps : overHttp;
  try {
    const answer = await new Promise<IncomingMessage>((resolve, reject) =>
      send(url, { method, headers, signal }, resolve).on('error', reject).end(body),
    );
    return new Response(await buffer(answer), {
      status: answer.statusCode,
      headers: { 'content-type': answer.headers['content-type'] ?? '' },
    });
  } catch (cause) {
    throw new NoAnswerError('The server did not answer in full.', { cause });
  }
}
