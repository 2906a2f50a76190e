/** Those of Chrome and Chromium, Firefox, Edge and Safari. */
const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|notify\.windows\.com|push\.apple\.com))$/;

/** A browser supplies the address, and no browser may choose where this server sends a request. Returns the objection, if any. */
export function checkEndpoint(endpoint: string, listed: readonly string[]): string | undefined {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    return 'This browser gave an address that is not a push service’s.';
  return PUSH_SERVICES.test(url.origin) || listed.includes(url.origin)
    ? undefined
    : `This browser’s push service, ${url.origin}, is not one that this site sends to. Whoever runs the site can add it to THROUGHLINE_PUSH_ORIGINS.`;
}
