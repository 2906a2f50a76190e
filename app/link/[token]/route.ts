import { redirect } from 'next/navigation';
import { getRuntime } from '@/lib/server/runtime';
import { ensureBrowser } from '@/lib/server/session';

/** Gives this browser the one trip, and takes the secret out of the address bar. */
export async function GET(_: Request, { params }: RouteContext<'/link/[token]'>): Promise<Response> {
  const { access } = (await getRuntime()).conversations.store;
  const id = await access.findByLink((await params).token);
  if (id) await access.grant(await ensureBrowser(), id);
  redirect(`/c/${id ?? 'unknown'}`);
}
