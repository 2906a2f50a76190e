import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** One request and its answer. The times are `performance.now()`. */
export interface RoundTrip {
  request: string;
  sentAt: number;
  answeredAt?: number;
}

/** Puts a server on loopback `roundTripMs` away. It tells requests apart as HTTP/1.1 has them: one at a time on a connection. */
export async function startDelayingProxy(url: string, roundTripMs: number) {
  const sockets = new Set<Socket>();
  let noted: RoundTrip[] | undefined;

  function forward(from: Socket, to: Socket, onPassing: (chunk: Buffer) => void) {
    const later = (pass: () => void) => setTimeout(pass, roundTripMs / 2);
    sockets.add(from);
    from.on('data', (chunk) => {
      onPassing(chunk);
      later(() => to.write(chunk));
    });
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
    let trip: RoundTrip | undefined;
    forward(near, far, (chunk) => {
      if (!noted) return;
      if (!trip || trip.answeredAt) {
        trip = { request: '', sentAt: performance.now() };
        noted.push(trip);
      }
      trip.request += chunk;
    });
    forward(far, near, () => {
      if (trip) trip.answeredAt ??= performance.now();
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    // A server that listens on a port has an address of this shape.
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** The round trips that begin while `work` runs. */
    async during(work: () => Promise<unknown>): Promise<RoundTrip[]> {
      const trips: RoundTrip[] = [];
      noted = trips;
      await work().finally(() => {
        noted = undefined;
      });
      return trips;
    },
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export type DelayingProxy = Awaited<ReturnType<typeof startDelayingProxy>>;
