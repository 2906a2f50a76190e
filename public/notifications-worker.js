// Shows the desk's push notifications, also while no tab is open. It handles no requests.

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, path, isUrgent } = event.data.json();
  // A task that is sent again replaces its earlier notification, and sounds again.
  const options = { body, tag: path, renotify: true, requireInteraction: isUrgent, data: { path } };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data.path));
});
