import { failure } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { currentBrowser } from '@/lib/server/sessions/session';
import { exportTraveler } from '@/lib/traveler/privacy';

export const GET = route(async (call) => {
  const browser = await currentBrowser();
  if (!browser) return failure(404, 'not-found', 'We hold nothing about this browser.');
  return exportTraveler(call, await call.store.devices.travelerOf(browser), { withNotes: false });
});
