import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { type Acknowledged, audit } from './audit';
import { BrowserClient } from './browser-client';
import { apiOf, type Server, withServer } from './server';
import { startSlowModel, WANTS_TRANSFER } from './slow-model';

const TRAVELERS_A_KILL = 2;
const MESSAGES = ['There are 2 of us', 'Sorry, there are 3 of us', WANTS_TRANSFER];
const PATIENCE_MS = 180_000;

/**
 * Two processes share a file and a slow hosted model, and one or the other is killed again and again.
 * Meanwhile travelers write, allow a booking and have it confirmed, and other conversations are erased.
 */
export async function crashPair(kills: number) {
  const model = await startSlowModel([500, 1500]);
  const supplier = await startSlowSupplier();
  const settings = { ...model.settings, ...supplier.settings };
  try {
    return await withServer(settings, (one) =>
      withServer({ ...settings, DATABASE_URL: one.env.DATABASE_URL }, async (two) => {
        const acknowledged: Acknowledged = new Map();
        const trips: Promise<string[]>[] = [];
        for (let kill = 0; kill < kills; kill++) {
          for (let n = 0; n < TRAVELERS_A_KILL; n++)
            trips.push(travel([one, two], supplier.keys, acknowledged));
          await setTimeout(500 + Math.random() * 1500);
          const victim = Math.random() < 0.5 ? one : two;
          await victim.kill();
          await victim.start();
        }
        const ended = await Promise.all(trips);
        const deliveries = [...supplier.keys.values()].flat().length;
        return {
          acknowledged: [...acknowledged.values()].flat().length,
          turnsBegun: [...model.seen.begun.values()].reduce((sum, runs) => sum + runs, 0),
          booked: supplier.keys.size,
          redelivered: deliveries - supplier.keys.size,
          faults: [...ended.flat(), ...(await audit(one.env.DATABASE_URL, acknowledged))],
        };
      }),
    );
  } finally {
    model.close();
    supplier.close();
  }
}

/** Each request goes to either process, and is sent again until it is acknowledged. Returns what went wrong. */
async function travel(
  servers: Server[],
  keys: Map<string, string[]>,
  acknowledged: Acknowledged,
): Promise<string[]> {
  const either = {
    get url() {
      return servers[Math.floor(Math.random() * servers.length)]?.url ?? '';
    },
  };
  const call = (...request: Parameters<ReturnType<typeof apiOf>>) =>
    until(async () => {
      const answer = await apiOf(either)(...request);
      return answer.status < 500 && answer;
    });
  const browser = new BrowserClient(either);
  const id = await until(() => browser.start('naivasha', { id: 'start' }));
  const path = `/conversations/${id}`;
  acknowledged.set(id, []);
  for (const [index, text] of MESSAGES.entries()) {
    await until(async () => (await browser.send(id, { id: `m${index}`, text })).isOk);
    acknowledged.get(id)?.push(`m${index}`);
  }

  const passing = (await call('POST', '/conversations', { workflow: 'naivasha' })).body.id;
  await call('POST', `/conversations/${passing}/facts`, { id: 'f', text: `Rang from 0722 ${Date.now()}` });
  await call('DELETE', `/conversations/${passing}`);

  const { state } = (await call('POST', `${path}/messages`, { id: 'm2', text: WANTS_TRANSFER })).body;
  const allowed = await call('POST', `${path}/approvals/${state.approvals.at(-1)?.id}`, { granted: true });
  if (allowed.status !== 200) return [`${id}: no booking could be allowed`];
  await until(async () => keys.has(id) && (await call('GET', path)).body.effects.length === 0);
  await call('POST', `${path}/inbox/${allowed.body.inbox[0].id}`, { id: 'ok', outcome: 'success' });
  const { fields, inbox, items } = (await call('GET', path)).body;
  const checks = {
    'an answer is lost': fields['trip.partySize'].value !== 3,
    'it was booked twice': inbox.length !== 1 || new Set(keys.get(id)).size !== 1,
    'its confirmation is lost': items['arrival.booking'].status !== 'done',
  };
  return Object.entries(checks).flatMap(([fault, isFound]) => (isFound ? `${id}: ${fault}` : []));
}

async function until<Value>(attempt: () => Promise<Value | false | undefined>): Promise<Value> {
  for (
    const deadline = performance.now() + PATIENCE_MS;
    performance.now() < deadline;
    await setTimeout(500)
  ) {
    const value = await attempt().catch(() => undefined);
    if (value) return value;
  }
  throw new Error(`A traveler got nowhere for ${PATIENCE_MS / 1000} seconds.`);
}

/** `keys` has the idempotency key of each delivery, by conversation. It answers late, so that kills fall in between. */
async function startSlowSupplier() {
  const keys = new Map<string, string[]>();
  const server = createServer(async (request, response) => {
    const id = Object(await json(request).catch(() => ({}))).data?.conversationId;
    if (id) keys.set(id, [...(keys.get(id) ?? []), String(request.headers['idempotency-key'])]);
    await setTimeout(500);
    response.writeHead(204).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const settings = {
    // A listening TCP server's address is an object.
    THROUGHLINE_SUPPLIER_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    THROUGHLINE_WEBHOOK_SECRET: `whsec_${randomBytes(32).toString('base64')}`,
  };
  return { keys, settings, close: () => server.close().closeAllConnections() };
}
