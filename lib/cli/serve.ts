import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { ownFolders } from '@/lib/engine/loading/places';
import { strandedWarnings } from '@/lib/server/definitions/stranded';
import { admit, isUpload } from '@/lib/server/front-door';
import type { Launch } from '@/lib/server/launch';
import { urlOf } from '@/lib/server/settings/site-url';

/** For a request to arrive. A response may stream for as long as it likes. */
const REQUEST_MS = 30_000;
/** A phone on a poor line needs minutes for its photos. */
const UPLOAD_MS = 600_000;
/** Longer than a proxy's usual minute, so that it never reuses a connection as we close it. */
const KEEP_ALIVE_MS = 65_000;
/** A turn that needs longer is picked up by the next process. */
const GRACE_MS = 3000;

/** Serves the app in this process, and prints and returns its address once the database is ready. `dev` is Next's own, for work on a checkout. */
export async function serve(launch: Launch, { dev = false } = {}): Promise<string> {
  const { host, port, model, publicUrl } = launch.settings;
  const { project, home } = launch.places;
  const telemetry = launch.settings.hasCollector
    ? (await import('@/lib/server/telemetry')).openTelemetry()
    : undefined;
  globalThis.throughlineLaunch = { ...launch, tracer: telemetry?.tracer };
  const { logError, logRequest } = await import('@/lib/server/log');
  // React picks its build when it is first loaded.
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
  const { default: next } = await import('next');

  const server = createServer({
    requestTimeout: UPLOAD_MS,
    headersTimeout: REQUEST_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
  }).listen(port, host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const setting = cause.code === 'EADDRINUSE' || cause.code === 'EACCES' ? 'PORT' : 'THROUGHLINE_HOST';
    throw new Error(`Can't listen on port ${port} of ${host} (${cause.code}). Choose another ${setting}.`, {
      cause,
    });
  });
  // A server that listens on a port has an address of this shape.
  const bound = (server.address() as AddressInfo).port;

  const app = next({ dev, dir: home, hostname: host, port: bound, httpServer: server });
  const prepared = app.prepare();
  const writes = new Set<Promise<unknown>>();
  server.on('request', async (request, response) => {
    const startedAt = performance.now();
    const answered = new Promise((resolve) => response.on('close', resolve));
    if (request.method !== 'GET') writes.add(answered);
    if (!isUpload(request)) dropIfSlow(request);
    void answered.then(() => {
      writes.delete(answered);
      logRequest(request, response.statusCode, performance.now() - startedAt);
    });
    if (!(await admit(request, response, launch.settings, { dev }))) return;
    await prepared;
    await app.getRequestHandler()(request, response);
  });
  async function stop() {
    server.close();
    const runtime = await globalThis.throughlineRuntime;
    await runtime?.close(Promise.all(writes));
    await telemetry?.close();
  }
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () =>
      Promise.race([stop().catch(logError), setTimeout(GRACE_MS)]).finally(() => process.exit()),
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
  const runtime = await globalThis.throughlineRuntime;
  const link = await runtime?.staff.firstAdminLink();
  console.log(
    [
      `Throughline is ready at ${url} (model: ${model ? `${model.provider}:${model.modelId}` : 'built-in'})`,
      link
        ? `Create the desk's admin through this one-time link: ${publicUrl ?? url}${link}`
        : `The desk is at ${publicUrl ?? url}/ops`,
      ...(runtime?.definitions.warnings ?? []),
      ...(runtime ? await strandedWarnings(runtime.store.desk, runtime.conversations.workflows.keys()) : []),
      ...((await runtime?.store.warnings()) ?? []),
      launch.isDev && `Workflows reload on save. The studio is at ${url}/studio`,
      project !== home &&
        ownFolders(project).length === 0 &&
        'This folder has no workflow.ts, so the samples are being served. `throughline init` writes one.',
    ]
      .filter(Boolean)
      .join('\n'),
  );
  return url;
}

/** Node has one limit for all requests, and that has to suit uploads. */
function dropIfSlow(request: IncomingMessage): void {
  const timer = globalThis.setTimeout(() => request.complete || request.destroy(), REQUEST_MS).unref();
  request.once('close', () => clearTimeout(timer));
}
