import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
// @ts-expect-error It has no types.
import ece from 'http_ece';

/** A push service on loopback, with one browser's keys, so that it can read what it is sent. */
export async function startPushService() {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  const pushes: { headers: IncomingHttpHeaders; message: unknown }[] = [];
  const answer = { status: 201, headers: {} };
  const server = createServer(async (request, response) => {
    const text = ece.decrypt(await buffer(request), {
      version: 'aes128gcm',
      privateKey,
      authSecret: keys.auth,
    });
    pushes.push({ headers: request.headers, message: JSON.parse(text) });
    response.writeHead(answer.status, answer.headers).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  // It listens on a port, and not on a pipe.
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    subscription: { endpoint: `${origin}/push/one`, keys },
    pushes,
    answer,
    close: () => server.close().closeAllConnections(),
  };
}
