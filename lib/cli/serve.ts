import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Settings } from '@/lib/server/settings/settings';

/** Serves the app in this process, and prints and returns its address once the database is ready. */
export async function serve(
  { host, port, model, publicUrl }: Settings,
  { dev }: { dev: boolean },
): Promise<string> {
  // React picks its build when it is first loaded.
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
  const { default: next } = await import('next');

  const server = createServer().listen(port, host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const setting = cause.code === 'EADDRINUSE' || cause.code === 'EACCES' ? 'PORT' : 'THROUGHLINE_HOST';
    throw new Error(`Can't listen on port ${port} of ${host} (${cause.code}). Choose another ${setting}.`, {
      cause,
    });
  });
  // A server that listens on a port has an address of this shape.
  const bound = (server.address() as AddressInfo).port;

  const app = next({ dev, hostname: host, port: bound, httpServer: server });
  const prepared = app.prepare();
  server.on('request', (request, response) =>
    prepared.then(() => app.getRequestHandler()(request, response)),
  );
  server.on('upgrade', async (request, socket, head) => {
    const [, conversationId] = /^\/c\/([\w-]+)\/call$/.exec(request.url ?? '') ?? [];
    socket.on('error', () => socket.destroy());
    const runtime = conversationId && (await globalThis.throughlineRuntime);
    if (runtime) runtime.switchboard.accept(conversationId, request, socket, head);
    // Next leaves an upgrade that it doesn't know open for good. In development, one is its own.
    else if (!dev) socket.destroy();
  });
  await prepared;

  const url = urlOf(host, bound);
  // `prepare` returns before start-up has run. The health route answers only afterwards.
  const health = await fetch(`${url}/api/health`);
  if (!health.ok) throw new Error(`The server started, but its health check answered ${health.status}.`);
  const link = await (await globalThis.throughlineRuntime)?.staff.firstAdminLink();
  console.log(
    [
      `Throughline is ready at ${url} (model: ${model ? `${model.provider}:${model.modelId}` : 'built-in'})`,
      link
        ? `Create the desk's admin through this one-time link: ${publicUrl ?? url}${link}`
        : `The desk is at ${publicUrl ?? url}/ops`,
    ].join('\n'),
  );
  return url;
}

export function urlOf(host: string, port: number): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
