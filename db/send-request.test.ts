import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from './connection';

async function askOf(handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const connection = new Connection({ url: `http://127.0.0.1:${server.address().port}`, authToken: 'token' });
  onTestFinished(() => connection.close());
  return connection.json({ sql: 'select 1', params: [] });
}

test.each([
  ['half an answer', (_, response) => response.write('{"results":', () => response.destroy())],
  ['a gateway’s error', (_, response) => response.writeHead(502).end('Bad gateway')],
])('%s is an outage', (_, handle) =>
  expect(askOf(handle)).rejects.toMatchObject({ name: 'StoreUnavailableError', mayHaveSaved: true }),
);

test('the token is sent, and the server’s reason for refusing it is told', () =>
  expect(
    askOf(({ headers }, response) =>
      response.writeHead(401, { 'content-type': 'text/plain' }).end(`${headers.authorization} has expired`),
    ),
  ).rejects.toThrow('Bearer token has expired'));
