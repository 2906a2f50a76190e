import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { hranaDatabase } from './hrana';

/**
 * `stall` never runs the request, and `mute` runs it and never answers. `drop` closes the connection,
 * and `silence` leaves it open and deaf for good.
 */
type Fault = 'stall' | 'mute' | 'drop' | 'silence';

/** A libSQL server on loopback that fails on request. It stops when the test ends. */
export async function startStandIn(scheme: 'http' | 'ws') {
  const database = hranaDatabase();
  const sockets = new Set<Socket>();
  const deaf = new WeakSet<Socket>();
  const requests: string[] = [];
  let faultOf: (request: string) => Fault | undefined = () => undefined;

  function serve(socket: Socket, request: string, run: () => object, send: (answer: string) => void) {
    requests.push(request);
    const fault = deaf.has(socket) ? 'silence' : faultOf(request);
    if (fault === 'drop') socket.destroy();
    if (fault === 'silence') deaf.add(socket);
    if (fault === 'mute') run();
    if (!fault) send(JSON.stringify(run()));
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const answer = database.session();
    const run = () => ({ results: JSON.parse(body).requests.map(answer) });
    serve(request.socket, body, run, (results) => response.end(results));
  });
  server.on('connection', (socket) => sockets.add(socket));

  new WebSocketServer({ server, handleProtocols: () => 'hrana2' }).on('connection', (peer, { socket }) => {
    const answer = database.session();
    peer.on('message', (data) => {
      const { type, request_id, request } = JSON.parse(String(data));
      function run() {
        if (type === 'hello') return { type: 'hello_ok' };
        const result = answer(request);
        return { ...result, type: `response_${result.type}`, request_id };
      }
      serve(socket, String(data), run, (message) => peer.send(message));
    });
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    // A server that listens on a port has an address of this shape.
    url: `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    database,
    /** Over WebSocket, each message is one. */
    requests,
    /** Fails the requests that hold a text. With no fault, all is well again. */
    fail(fault?: Fault, holding = '') {
      faultOf = (request) => (request.includes(holding) ? fault : undefined);
    },
  };
}
