import { useLocale } from 'next-intl';
import { useEffect } from 'react';
import * as v from 'valibot';
import type { PushKey } from '@/lib/protocol/push';
import { api, apiDelete, RequestFailed } from '../_browser/api';
import { persisted } from '../_browser/persisted';
import { keepOfflineCopy } from '../_offline/register';

// This browser's subscription to Web Push.

export const pushChoice = persisted(
  'push',
  'browser',
  v.looseObject({
    /** The player who turned notifications on here. */
    player: v.fallback(v.nullable(v.string()), null),
    /** Whether they have been offered, and taken or turned down. */
    isAnswered: v.fallback(v.boolean(), false),
  }),
);

/** Why notifications cannot work here as things are. */
export function obstacleToPush(): 'insecure' | 'install' | 'unsupported' | 'blocked' | null {
  if (!isSecureContext) return 'insecure';
  // Only Apple's phones and tablets have `standalone`, and they give push only to a site on the home screen.
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator))
    return 'standalone' in navigator && navigator.standalone === false ? 'install' : 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : null;
}

async function subscribe(locale: string): Promise<void> {
  const { key } = await api<PushKey>('/push');
  const registration = await keepOfflineCopy().catch(() => undefined);
  if (!registration) throw new RequestFailed('push_failed');
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager
    .subscribe(options)
    .catch(async () => {
      // A browser refuses while it holds one for another key, as after the server's data was replaced.
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    })
    .catch(() => Promise.reject(new RequestFailed('push_failed')));
  await api('/me/push', { ...subscription.toJSON(), locale });
}

/** It must be called from a tap, or the browser does not ask its user. */
export async function turnPushOn(player: string, locale: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new RequestFailed('push_not_allowed');
  await subscribe(locale);
  pushChoice.update(() => ({ player, isAnswered: true }));
}

export async function turnPushOff(): Promise<void> {
  await apiDelete('/me/push');
  pushChoice.update(() => ({ player: null, isAnswered: true }));
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

export function useIsPushOn(player: string | null): boolean {
  return (
    pushChoice.use().player === player && player !== null && !obstacleToPush() && Notification.permission === 'granted'
  );
}

async function closeNotifications(game: string): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  for (const notification of await registration.getNotifications({ tag: game })) notification.close();
}

/** A browser may replace its subscription at any time, so each visit sends it again, with the language. */
export function usePushUpkeep(player: string, shownGame: string | undefined): void {
  const [isOn, locale] = [useIsPushOn(player), useLocale()];
  useEffect(() => {
    if (isOn) subscribe(locale).catch(() => undefined);
  }, [isOn, locale]);
  useEffect(() => {
    if (isOn && shownGame) closeNotifications(shownGame).catch(() => undefined);
  }, [isOn, shownGame]);
}
