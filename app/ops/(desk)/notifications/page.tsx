import type { Metadata } from 'next';
import {
  addPushBrowser,
  chooseNotifications,
  removePushBrowser,
  testNotification,
} from '@/app/ops/notification-actions';
import { NotificationsPage } from '@/components/ops/notifications/notifications-page';
import { staffPage } from '@/lib/desk/gate';
import { readNotifications } from '@/lib/desk/notifications';

export const metadata: Metadata = { title: 'Notifications' };

export default async function Page() {
  return (
    <NotificationsPage
      settings={await readNotifications(await staffPage())}
      actions={{
        choose: chooseNotifications,
        add: addPushBrowser,
        remove: removePushBrowser,
        test: testNotification,
      }}
    />
  );
}
