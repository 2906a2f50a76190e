import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

export const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

/** A supplier on loopback. It keeps each call that is properly signed, and answers with its next status. */
export async function startSupplier() {
  const secret = newSecret();
  const calls = [];
  /** 204 once these run out. `hang` never answers. */
  const statuses = [];
  let refusesFirstTries = false;
  const server = createServer(async (request, response) => {
    const body = await text(request);
    calls.push({
      key: request.headers['webhook-id'],
      body,
      ...new Webhook(secret).verify(body, request.headers),
    });
    const isFirstTry = calls.filter(({ key }) => key === calls.at(-1).key).length === 1;
    const status = refusesFirstTries && isFirstTry ? 503 : (statuses.shift() ?? 204);
    if (status !== 'hang') response.writeHead(status, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    calls,
    statuses,
    refuseFirstTries() {
      refusesFirstTries = true;
    },
    settings: {
      THROUGHLINE_SUPPLIER_URL: `http://127.0.0.1:${server.address().port}/bookings`,
      THROUGHLINE_WEBHOOK_SECRET: secret,
      THROUGHLINE_RETRY_SECONDS: '0,0',
    },
    /** A signed answer to the latest call, ready for `fetch`. */
    answer(outcome, response, { signedWith = secret, at = new Date() } = {}) {
      const { conversationId, itemId } = calls.at(-1).data;
      const body = JSON.stringify({
        type: 'action.resolved',
        data: { conversationId, itemId, outcome, response },
      });
      const id = randomUUID();
      const headers = {
        'webhook-id': id,
        'webhook-timestamp': `${Math.floor(at / 1000)}`,
        'webhook-signature': new Webhook(signedWith).sign(id, at, body),
      };
      return { method: 'POST', headers, body };
    },
    close: () => server.close().closeAllConnections(),
  };
}
