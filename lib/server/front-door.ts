import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { MEGABYTE } from '@/lib/core/files/limits';
import { LIMITS } from '@/lib/guide/reading/limits';
import { addressOf } from './address';
import { isMultipart, UPLOAD_BYTES, UPLOAD_TOO_LARGE } from './http/multipart';
import { holderOf } from './sessions/pass';
import type { Settings } from './settings/settings';
import { PASS_HEADER } from './widget-protocol';

/** Set here on every request, so that no client's own value is ever read. */
export const ADDRESS_HEADER = 'x-throughline-address';
export const PATH_HEADER = 'x-throughline-path';
/** Whose pass the request carries, as URI-encoded JSON, or empty. */
export const HOLDER_HEADER = 'x-throughline-holder';
const BODY_MEGABYTES = 1;
/** A workflow's SVG may style itself, and do nothing else. */
const PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox";
/** What people have attached can do nothing at all. */
const FILE_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; frame-ancestors 'none'; sandbox";
const FILE_PATH = /^\/(?:(?:c|ops\/conversations|studio\/chats|api\/v1\/conversations)\/[^/]+\/)?files\//;
const UPLOAD_PATH = /^\/(?:c|[^?]+\/(?:files|messages))(?:\?|$)/;
const WIDGET_PATH = /^\/embed\/[\w-]+(\/[\w-]+)*(\?|$)/;

type Site = Pick<Settings, 'publicUrl' | 'proxies'>;

/** Cookies go with a request whichever page sends it. */
export function isOwnOrigin({ headers }: IncomingMessage, { publicUrl }: Site): boolean {
  const { origin = '' } = headers;
  return (
    origin === publicUrl ||
    (URL.canParse(origin) && new URL(origin).host === (headers['x-forwarded-host'] ?? headers.host))
  );
}

export const isUpload = ({ url = '', headers }: IncomingMessage) =>
  UPLOAD_PATH.test(url) && isMultipart(headers['content-type']);

/** Sees every request before Next does. It sets the security headers, and returns false if it has refused the request. */
export async function admit(
  request: IncomingMessage,
  response: ServerResponse,
  site: Site & Pick<Settings, 'widget'>,
  { dev = false } = {},
): Promise<boolean> {
  const isWidget = WIDGET_PATH.test(request.url ?? '');
  const ancestors = isWidget ? site.widget.origins : [];
  const policy = [
    "default-src 'self'",
    // React's development build rebuilds stacks with eval.
    `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${dev ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${ancestors.join(' ') || "'none'"}`,
  ].join('; ');
  // Next takes the nonce for its scripts from the request.
  request.headers['content-security-policy'] = policy;
  request.headers[ADDRESS_HEADER] = addressOf(request, site.proxies);
  request.headers[PATH_HEADER] = request.url;
  const { url = '' } = request;
  response.setHeader(
    'content-security-policy',
    url.startsWith('/pictures/') ? PICTURE_POLICY : FILE_PATH.test(url) ? FILE_POLICY : policy,
  );
  response.setHeader('x-content-type-options', 'nosniff');
  if (ancestors.length === 0) response.setHeader('x-frame-options', 'DENY');
  response.setHeader('referrer-policy', 'same-origin');
  response.setHeader('permissions-policy', 'microphone=(self), camera=(), geolocation=()');
  response.setHeader('cross-origin-opener-policy', 'same-origin');
  if (site.publicUrl?.startsWith('https:'))
    response.setHeader('strict-transport-security', 'max-age=31536000');

  function refuse(status: number, code: string, message: string) {
    // The body is read and dropped meanwhile, as a caller that is cut off never sees the answer.
    request.resume();
    response
      .writeHead(status, { 'content-type': 'application/json' })
      .end(JSON.stringify({ error: { code, message } }));
    return false;
  }
  const pass = request.headers[PASS_HEADER];
  const holder = pass && (await holderOf(String(pass), site.widget.secret));
  if (pass && !holder)
    return refuse(401, 'unauthorized', 'Your sign-in has expired. Please reload the page.');
  request.headers[HOLDER_HEADER] = holder ? encodeURIComponent(JSON.stringify(holder)) : '';
  // What can be framed must not act as the traveler or the member of staff whose cookies this browser has.
  if (isWidget || holder) delete request.headers.cookie;

  const length = Number(request.headers['content-length']);
  const hasFiles = isUpload(request);
  if (hasFiles && length > UPLOAD_BYTES) return refuse(413, 'too-large', UPLOAD_TOO_LARGE.refusal.message);
  const most = url.startsWith('/ops/guide/upload?') ? LIMITS.documentMegabytes : BODY_MEGABYTES;
  if (!hasFiles && length > most * MEGABYTE) return refuse(413, 'too-large', `The body is over ${most} MB.`);
  const isWrite = request.method !== 'GET' && request.method !== 'HEAD';
  // The API and the webhook take a secret, and no cookie.
  const isForeign =
    isWrite &&
    request.headers.origin !== undefined &&
    !request.url?.startsWith('/api/') &&
    !isOwnOrigin(request, site);
  return isForeign ? refuse(403, 'forbidden', 'This request came from another site’s page.') : true;
}
