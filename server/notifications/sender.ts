import type { Logger } from 'pino';
import type { Locale } from '@/lib/messages/locales';
import { deadlineOf } from '@/lib/room/deadlines';
import { SYSTEM } from '@/lib/room/events';
import { DAY_MS } from '@/lib/room/limits';
import { isCurrent, notificationsOf } from '@/lib/room/notifications';
import { type Room, seatsOf } from '@/lib/room/room';
import type { OwnGames } from '../players/own-games';
import type { Presence } from '../rooms/presence';
import type { RoomListener, Rooms } from '../rooms/rooms';
import { messageOf } from '../runtime/errors';
import type { Jobs } from '../runtime/jobs';
import { countIn, KeyedQueue } from '../runtime/queues';
import type { DueNotification, PushTable, SubscriptionRow } from '../store/push-table';
import { messageFor, type News } from './message';
import type { PushServices } from './push-service';

/** Finds those that are due again, and those of a process that died. */
const POLL_MS = 5_000;
const ANSWER_MS = 10_000;
/** A socket that has died looks alive for up to this long. */
const DEAD_SOCKET_MS = 10_000;
/** Longer than those two. It doubles with each try. */
const FIRST_RETRY_MS = 15_000;
/** The last comes about a day and a half after the first. */
const MAX_TRIES = 14;
const MAX_PAUSE_MS = 7 * DAY_MS;
/** For each push service, so that one that hangs holds up no other. */
const SENT_AT_ONCE = 20;
const READ_AT_ONCE = 50;

export interface SenderParts {
  readonly rooms: Rooms;
  readonly presence: Presence;
  readonly ownGames: OwnGames;
  readonly jobs: Jobs;
  readonly logger: Logger;
}

/** Sends the notifications that were stored with the log. Any process may, and a row stays until a service has taken it. */
export class Sender implements RoomListener {
  private readonly turns = new KeyedQueue();
  /** By push service, how many are under way. */
  private readonly sending = new Map<string, number>();
  private readonly requests = new Set<AbortController>();

  constructor(
    private readonly table: PushTable,
    private readonly services: PushServices,
    private readonly parts: SenderParts,
  ) {
    parts.jobs.every(POLL_MS, () => this.sendDue());
  }

  changed(before: Room, after: Room, isOwn: boolean): void {
    if (isOwn && notificationsOf(before, after, { by: SYSTEM }).length > 0) void this.sendDue();
  }

  /** Those that are cut short are sent again after the next start. */
  close(): void {
    for (const request of this.requests) request.abort();
  }

  private async sendDue(): Promise<void> {
    const { jobs } = this.parts;
    // A turn that has yet to begin will find the same ones.
    if (this.turns.lengthOf('') > 1) return;
    await jobs.run(() =>
      this.turns.run('', async () => {
        const isBusy = (host: string): boolean => (this.sending.get(host) ?? 0) >= SENT_AT_ONCE;
        for (const due of await this.table.due(jobs.now(), [...this.sending.keys()].filter(isBusy), READ_AT_ONCE)) {
          const host = due.subscription?.host ?? '';
          if (isBusy(host) || !(await this.table.claim(due, jobs.now() + FIRST_RETRY_MS * 2 ** due.tries))) continue;
          const release = countIn(this.sending, host);
          void jobs
            .run(() => this.settle(due))
            .then(release)
            .then(() => this.sendDue());
        }
      }),
    );
  }

  private async settle(due: DueNotification): Promise<void> {
    const { subscription, tries, gameId } = due;
    const news = subscription && tries < MAX_TRIES && (await this.newsOf(due, subscription));
    if (!news) return this.table.remove(due);
    const { presence, jobs } = this.parts;
    const wasSeen = (): boolean => presence.isLooking(gameId, news.seat) || !presence.hasDiedInView(gameId, news.seat);
    if (presence.isLooking(gameId, news.seat)) jobs.after(DEAD_SOCKET_MS, () => wasSeen() && this.table.remove(due));
    else if (await this.send(news, subscription)) await this.table.remove(due);
  }

  /** Null if it has been overtaken. */
  private async newsOf({ gameId, occasion }: DueNotification, { playerId }: SubscriptionRow): Promise<News | null> {
    const { rooms, ownGames } = this.parts;
    const room = await rooms.read(gameId);
    const [seat] =
      occasion === 'challenge' || occasion === 'hunted' ? (['player'] as const) : room ? seatsOf(room, playerId) : [];
    if (!room || !seat || !isCurrent(occasion, room, seat)) return null;
    return { occasion, room, seat, turns: (await ownGames.outline(playerId)).turns.length };
  }

  /** False if it is worth another try. */
  private async send(news: News, to: SubscriptionRow): Promise<boolean> {
    const { jobs, logger } = this.parts;
    const { deviceId, endpoint, host } = to;
    const [now, request] = [jobs.now(), new AbortController()];
    const seconds = Math.max(0, Math.ceil(((deadlineOf(news.room) ?? now + DAY_MS) - now) / 1_000));
    const stopWaiting = jobs.after(ANSWER_MS, () => request.abort());
    this.requests.add(request);
    const delivery = await this.services
      .send(to, messageFor(news, to.locale as Locale, now), seconds, request.signal)
      .catch((error: unknown) => logger.info({ host, cause: messageOf(error) }, 'a push service did not answer'));
    stopWaiting();
    this.requests.delete(request);
    if (!delivery) return false;

    const { outcome, status, retryAt } = delivery;
    if (outcome === 'gone') await this.table.unsubscribe(deviceId, endpoint);
    if (outcome === 'refused') logger.warn({ host, status }, 'a push service refused a notification');
    if (outcome === 'later' && retryAt)
      await this.table.pause(deviceId, Math.min(now + MAX_PAUSE_MS, Math.max(retryAt, jobs.now() + 1_000)));
    return outcome !== 'later';
  }
}
