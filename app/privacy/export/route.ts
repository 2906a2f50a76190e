import { failure } from '@/lib/server/api/responses';
import { route } from '@/lib/server/api/route';
import { exportTraveler } from '@/lib/server/privacy';
import { currentBrowser } from '@/lib/server/session';

export const GET = route(async (call) => {
  const browser = await currentBrowser();
  if (!browser) return failure(404, 'not-found', 'We hold nothing about this browser.');
  return exportTraveler(call, await call.store.devices.travelerOf(browser), { withNotes: false });
});
