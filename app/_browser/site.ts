import { create } from 'zustand';
import { type Announcement, SITE_FACTS_TAG, type SiteFacts } from '@/lib/protocol/site';

/** How the host has set the site up, as the server wrote it into this page. A page as it is built knows nothing. */
export const useSite = create<Partial<SiteFacts>>(() => ({}));

if (typeof document !== 'undefined')
  useSite.setState(
    JSON.parse(document.querySelector<HTMLMetaElement>(`meta[name=${SITE_FACTS_TAG}]`)?.content ?? '{}') as SiteFacts,
  );

export function setAnnouncement(announcement: Announcement | null): void {
  useSite.setState({ announcement });
}

export function useIsSafeMode(): boolean {
  return useSite(({ safeMode }) => safeMode === true);
}
