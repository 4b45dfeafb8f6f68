import { range } from '@/lib/arrays';
import { utcDateAt } from '@/lib/calendar';
import type { Act, SiteOverview } from '@/lib/protocol/admin';
import type { SiteFacts } from '@/lib/protocol/site';
import { DAY_MS } from '@/lib/room/limits';
import type { Config } from '../config';
import type { PlayerServices } from '../players/services';
import type { RoomServices } from '../rooms/services';
import { newPublicId } from '../runtime/secrets';
import type { Store } from '../store/store';
import type { TournamentServices } from '../tournaments/services';
import { Announcements } from './announcements';
import { Moderation } from './moderation';
import { Reports } from './reports';

const SHOWN = { days: 14, games: 30, acts: 200 };

export interface AdminServices {
  readonly reports: Reports;
  readonly moderation: Moderation;
  readonly announcements: Announcements;
  readonly acts: {
    record(act: Act['act'], subject: string, until?: number | null): Promise<void>;
    latest(): Promise<Act[]>;
  };
  readonly siteFacts: () => SiteFacts;
  /** The games have the statistics to add. */
  readonly siteOverview: () => Promise<Omit<SiteOverview, 'statistics'>>;
}

export async function startAdminServices(
  store: Store,
  parts: RoomServices & PlayerServices & TournamentServices,
  config: Pick<Config, 'adminToken' | 'isSafeMode' | 'siteName' | 'siteContact' | 'retentionDays'>,
): Promise<AdminServices> {
  const { adminTable } = store;
  const { jobs, online, presence, profiles, thinking, tournamentViews } = parts;
  const announcements = new Announcements(store, jobs);
  await announcements.read();
  let recorded = 0;

  async function siteOverview(): Promise<Omit<SiteOverview, 'statistics'>> {
    const today = Math.floor(jobs.now() / DAY_MS) * DAY_MS;
    const days = [];
    for (const start of range(SHOWN.days).map((ago) => today - ago * DAY_MS))
      days.unshift({ date: utcDateAt(start), ...(await adminTable.madeBetween(start, start + DAY_MS)) });
    return {
      online: online.count,
      players: await profiles.named([...presence.online(false), ...presence.online(true)]),
      ...(await adminTable.unfinished(SHOWN.games)),
      tournaments: await tournamentViews.unfinished(),
      computer: thinking.load,
      days,
      announcement: announcements.current,
    };
  }

  return {
    reports: new Reports(adminTable, parts),
    moderation: new Moderation(store, parts),
    announcements,
    acts: {
      record(act, subject, until = null) {
        // The id keeps two of the same millisecond in order.
        const id = `${String(++recorded).padStart(9, '0')}-${newPublicId()}`;
        return adminTable.addAct(id, { act, subject, at: jobs.now(), until });
      },
      latest: () => adminTable.acts(SHOWN.acts),
    },
    siteFacts: () => ({
      name: config.siteName,
      contact: config.siteContact ?? null,
      safeMode: config.isSafeMode,
      moderated: config.adminToken !== undefined,
      retentionDays: config.retentionDays ?? null,
      announcement: announcements.current,
    }),
    siteOverview,
  };
}
