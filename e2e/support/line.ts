import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/** Relays to a server on loopback, and can be cut. A browser's offline mode leaves open streams running. */
export async function startLine(url) {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((socket) => {
    if (isCut) return socket.destroy();
    sockets.add(socket);
    pipeline(socket, connect(new URL(url).port, '127.0.0.1'), socket, () => sockets.delete(socket));
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    cut,
    mend() {
      isCut = false;
    },
    close() {
      cut();
      relay.close();
    },
  };
}
