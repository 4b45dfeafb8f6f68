import type { PushMessage } from '@/lib/protocol/push';

// The service worker's part in Web Push.

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Window {
  readonly url: string;
  focus(): Promise<unknown>;
}

/** As much of a service worker's scope as is used here. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: boolean }): Promise<Window[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(type: 'push', hear: (event: Lasting & { data: { json(): PushMessage } }) => void): void;
  addEventListener(type: 'notificationclick', hear: (event: Lasting & { notification: Notification }) => void): void;
};

async function show({ title, body, lang, path, tag, turns }: PushMessage): Promise<void> {
  // Without `renotify`, one that takes another's place would make no sound.
  const options = { body, lang, tag, data: path, icon: '/icon-192.png', renotify: true };
  await self.registration.showNotification(title, options);
  if ('setAppBadge' in navigator) await navigator.setAppBadge(turns);
}

async function open(path: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}

export function showNotifications(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(String(event.notification.data)));
  });
}
