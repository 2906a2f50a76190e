import { ok, type Result, refused } from '@/lib/core/base/refusal';

const WORKER = '/notifications-worker.js';
const SCOPE = '/ops';

const BROWSERS = { Edg: 'Edge', OPR: 'Opera', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Windows: 'Windows',
  Mac: 'Mac',
  Linux: 'Linux',
};

/** "Firefox on Windows". One browser's user agent names several, so the order of these lists counts. */
export function nameOfBrowser(): string {
  const named = (names: Record<string, string>) =>
    Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
  return [named(BROWSERS) ?? 'A browser', named(SYSTEMS)].filter(Boolean).join(' on ');
}

const hasPush = () => 'serviceWorker' in navigator && 'PushManager' in window;

export async function currentSubscription(): Promise<PushSubscription | undefined> {
  if (!hasPush()) return undefined;
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

/** Always a new one, as the push service may have dropped the old one without the browser knowing. */
export async function subscribe(applicationServerKey: string): Promise<Result<PushSubscription>> {
  if (!isSecureContext) return refused('not-possible', 'Push needs the desk to be opened over HTTPS.');
  if (!hasPush()) return refused('not-possible', 'This browser can’t receive push notifications.');
  if ((await Notification.requestPermission()) !== 'granted')
    return refused(
      'not-possible',
      'This browser blocks notifications from this site. Allow them in its site settings, and try again.',
    );
  try {
    await navigator.serviceWorker.register(WORKER, { scope: SCOPE });
    const { pushManager } = await navigator.serviceWorker.ready;
    await (await pushManager.getSubscription())?.unsubscribe();
    return ok(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  } catch (error) {
    return refused('not-possible', `This browser could not turn push on: ${Object(error).message}`);
  }
}
