/** What the host tells everyone, for so many more seconds. */
export interface Announcement {
  readonly text: string;
  readonly seconds: number;
}

/** How the host has set the site up. */
export interface SiteFacts {
  readonly name: string;
  readonly contact: string | null;
  readonly safeMode: boolean;
  /** Whether the host can read reports and ban, and so keeps hashes of addresses. */
  readonly moderated: boolean;
  readonly retentionDays: number | null;
  readonly announcement: Announcement | null;
}

/** The name of the meta tag that has them, as JSON, in every page. */
export const SITE_FACTS_TAG = 'site';

export const REPORT_REASONS = ['abuse', 'cheating', 'spam', 'other'] as const;
export const REPORT_DAYS = 90;
export const ADDRESS_DAYS = 7;
/** An address is often a whole school's, or soon someone else's. */
export const MAX_ADDRESS_BAN_HOURS = 72;
export const MAX_ANNOUNCEMENT_LENGTH = 200;
/** When a sanction that is for good lapses. */
export const FOR_EVER = Date.UTC(9_999, 0);
