import { redirect } from 'next/navigation';
import { route } from '@/lib/server/http/route';
import { ensureBrowser } from '@/lib/server/sessions/session';
import { openLink } from '@/lib/traveler/links';

/** Gives this browser the one trip, and takes the secret out of the address bar. */
export const GET = route(async (call, { params }: RouteContext<'/link/[token]'>) => {
  redirect(`/c/${(await openLink(call, (await params).token, ensureBrowser)) ?? 'unknown'}`);
});
