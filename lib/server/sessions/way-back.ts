/** Where sign-in leads: the page of the desk or the studio that was asked for, and never another site. */
export function wayBack(asked: unknown): string {
  const base = 'http://desk.invalid';
  const url = typeof asked === 'string' && URL.canParse(asked, base) ? new URL(asked, base) : undefined;
  if (url?.origin !== base || !/^\/(ops|studio)(\/(?!sign-in|join)|$)/.test(url.pathname)) return '/ops';
  // Next's own mark on a request from within a page.
  url.searchParams.delete('_rsc');
  return url.pathname + url.search;
}

export function signInFor(asked: unknown): string {
  const next = wayBack(asked);
  return next === '/ops' ? '/ops/sign-in' : `/ops/sign-in?${new URLSearchParams({ next })}`;
}
