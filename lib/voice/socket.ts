import { WebSocket } from 'ws';
import { VoiceError } from './adapter';

const SET_UP_MS = 10_000;
const PING_MS = 15_000;

export const KEY_REFUSED = 'refused this site’s API key';
const BY_STATUS: Record<number, string> = {
  401: KEY_REFUSED,
  403: KEY_REFUSED,
  404: 'doesn’t have the model that this site asks for',
  429: 'is too busy',
};

export interface ProviderSocket<Out> {
  send(message: Out): void;
  close(): void;
}

interface Options<In, Out> {
  url: URL;
  headers?: Record<string, string>;
  setup: Out;
  /** Whether a message accepts the set-up. It throws for one that refuses it. */
  isAccepted(message: In): boolean;
}

/**
 * Opens a socket that speaks JSON, and resolves once its set-up is accepted. `listen` is called before
 * any later message is read. The makers' own clients are no shorter: see docs/voice.md.
 */
export function openSocket<In, Out, Session>(
  { url, headers, setup, isAccepted }: Options<In, Out>,
  listen: (socket: ProviderSocket<Out>) => {
    session: Session;
    onMessage(message: In): void;
    onClose(error: Error): void;
  },
): Promise<Session> {
  const socket = new WebSocket(url, { headers });
  const send = (message: Out) => socket.send(JSON.stringify(message));
  let listener: ReturnType<typeof listen> | undefined;
  let isClosed = false;
  function close() {
    isClosed = true;
    socket.close();
  }

  return new Promise((resolve, reject) => {
    let fault: unknown;
    function fail(error: unknown) {
      fault ??= error;
      reject(error instanceof VoiceError ? error : new VoiceError('can’t be reached', error));
      socket.terminate();
    }
    const timeout = setTimeout(() => fail(new VoiceError('didn’t answer in time')), SET_UP_MS);
    socket.on('open', () => {
      keepAlive(socket);
      send(setup);
    });
    socket.on('unexpected-response', (_, { statusCode = 0 }) =>
      fail(new VoiceError(BY_STATUS[statusCode] ?? 'is unavailable', `Status ${statusCode}`)),
    );
    socket.on('error', fail);
    socket.on('message', (data) => {
      if (isClosed) return;
      try {
        const message: In = JSON.parse(data.toString());
        if (listener) return listener.onMessage(message);
        if (!isAccepted(message)) return;
        clearTimeout(timeout);
        listener = listen({ send, close });
        resolve(listener.session);
      } catch (error) {
        fail(error);
      }
    });
    socket.on('close', (code, reason) => {
      clearTimeout(timeout);
      const problem = /API key/i.test(reason.toString()) ? KEY_REFUSED : 'turned the call down';
      reject(new VoiceError(problem, `Closed with ${code}: ${reason}`));
      if (!isClosed)
        listener?.onClose(new VoiceError('closed the session', fault ?? `Closed with ${code}: ${reason}`));
    });
  });
}

/** A peer that has vanished sends no close, so one that misses a ping is cut off. */
export function keepAlive(socket: WebSocket): void {
  let hasAnswered = true;
  socket.on('pong', () => {
    hasAnswered = true;
  });
  const timer = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, PING_MS);
  socket.on('close', () => clearInterval(timer));
}
