import { Bell, BellOff } from 'lucide-react';
import Link from 'next/link';
import { buttonClasses } from '@/components/ui/button';
import type { NotificationSettings } from '@/lib/desk/notifications';

const PATH = '/ops/notifications';

/** What every page of the desk shows of a member's own notifications. */
export type Signs = Pick<NotificationSettings, 'isOn' | 'warning'>;

export function NotificationsLink({ isOn }: Signs) {
  const label = isOn ? 'Notifications' : 'Notifications: none reach you';
  return (
    <Link href={PATH} prefetch={false} aria-label={label} title={label} className={buttonClasses('quiet')}>
      {isOn ? <Bell /> : <BellOff className="text-amber" />}
    </Link>
  );
}

export function NotificationsWarning({ warning }: Signs) {
  if (!warning) return null;
  return (
    <p className="flex gap-2 border-b border-line bg-amber-soft px-4 py-2 text-sm">
      <BellOff className="mt-0.5 text-amber" />
      <span className="min-w-0 wrap-anywhere">
        {warning}{' '}
        <Link href={PATH} prefetch={false} className="underline">
          See your notifications
        </Link>
      </span>
    </p>
  );
}
