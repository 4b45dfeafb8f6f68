import { useLocale } from 'next-intl';
import { useEffect } from 'react';
import { SERVICE_WORKER } from '@/lib/pages';

/** Whether the pages can be opened with no network. Over plain HTTP a browser has no service workers. */
export function hasOfflineCopy(): boolean {
  return 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
}

export async function keepOfflineCopy(): Promise<ServiceWorkerRegistration | undefined> {
  // Pages that `npm run dev` serves have no build.
  const build = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
  if (!build || !('serviceWorker' in navigator)) return undefined;
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
  // A copy that is waiting takes over when it hears that the open page is of its own build.
  const tellBuild = (): void => registration.waiting?.postMessage(build);
  const watch = (): void => registration.installing?.addEventListener('statechange', tellBuild);
  registration.onupdatefound = watch;
  watch();
  tellBuild();
  await registration.update();
  return registration;
}

/** Once `isWanted`, has the browser fetch a copy of the pages in the background. A copy that it has already is kept up to date. */
export function useOfflineCopy(isWanted: boolean): void {
  const locale = useLocale();
  useEffect(() => {
    // It is tried again with the next game or visit.
    if (isWanted || hasOfflineCopy()) keepOfflineCopy().catch(() => undefined);
  }, [isWanted, locale]);
}
