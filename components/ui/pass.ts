import { EventSource as FetchedEventSource } from 'eventsource';
import { PASS_HEADER, PASS_PROTOCOL } from '@/lib/server/widget-protocol';

/** In the widget, where cookies may be blocked, this says who is asking. Elsewhere there is none. */
let pass: string | undefined;

export function setPass(value: string | undefined): void {
  pass = value;
}

/**
 * Has this site's requests carry the pass, where they would carry a cookie. It wraps `fetch`, as Next has no other way to add a header to
 * its actions and navigations. Returns what unwraps it.
 */
export function carryPass(onExpired: () => void): () => void {
  const plain = window.fetch;
  window.fetch = async (input, init) => {
    const request = new Request(input, init);
    const isOurs = request.credentials !== 'omit' && new URL(request.url).origin === location.origin;
    const carried = isOurs && pass;
    if (carried) request.headers.set(PASS_HEADER, carried);
    const response = await plain(request);
    if (response.status === 401 && carried && carried === pass) onExpired();
    return response;
  };
  return () => {
    window.fetch = plain;
  };
}

/** For an upload, which has no progress with `fetch`. */
export function addPass(request: XMLHttpRequest): void {
  if (pass) request.setRequestHeader(PASS_HEADER, pass);
}

/** A browser's own can carry no header. */
export const openEventSource = (path: string): EventSource =>
  pass ? new FetchedEventSource(path) : new EventSource(path);

export const openSocket = (path: string) =>
  new WebSocket(location.origin.replace('http', 'ws') + path, pass ? [PASS_PROTOCOL, pass] : []);
