import { checkAt } from '@/lib/room/deadlines';
import { changedStandings, newResults, ratedGameOf } from '@/lib/room/results';
import { occupantView, playerIdOf, type Room, stageOf } from '@/lib/room/room';
import { talliesOf } from '@/lib/room/statistics';
import type { Append, Summary } from '../store/rows';
import type { LogEntry } from '@/lib/room/events';
import { huntResultOf } from '@/lib/room/hunt';
import { notificationsOf } from '@/lib/room/notifications';

/** How long the lobby shows a game after it last heard that someone is there. */
export const LISTED_MS = 18_000;

/** Beside the stage, all that a summary is drawn from. */
const SUMMARY_SOURCES = ['seats', 'public', 'isUnlisted', 'greeting'] as const;

/** A challenge is not listed until it has been taken up, as nobody else could sit down in it. */
export function isForTheLobby(room: Room): boolean {
  return room.public && !room.isUnlisted && !(room.opponent && stageOf(room) === 'waiting');
}

export function summaryOf(room: Room, at: number): Summary {
  const { owner, player } = room.seats;
  return {
    stage: room.progress.outcome?.ending === 'cancelled' ? 'cancelled' : stageOf(room),
    public: isForTheLobby(room),
    owner: owner ? occupantView(owner).name : '',
    player: player ? occupantView(player).name : '',
    playerHash: player?.type === 'person' ? player.tokenHash : null,
    ownerId: playerIdOf(room, 'owner') ?? null,
    playerId: playerIdOf(room, 'player') ?? null,
    greeting: room.greeting,
    // Retention counts from a game's end, whatever happens to its seats afterwards.
    changedAt: stageOf(room) === 'finished' ? room.turnStartedAt : at,
    checkAt: checkAt(room),
    listedUntil: at + LISTED_MS,
  };
}

/** What has to be stored with the log entry that leads from `before` to `after`. */
export function projectionsOf(before: Room, after: Room, logEntry: LogEntry): Omit<Append, 'gameId' | 'entry'> {
  const justFinished = stageOf(after) === 'finished' && stageOf(before) !== 'finished';
  const isCurrent =
    stageOf(before) === stageOf(after) &&
    SUMMARY_SOURCES.every((field) => before[field] === after[field]) &&
    (checkAt(before) ?? 0) <= (checkAt(after) ?? 0);
  return {
    summary: isCurrent ? null : summaryOf(after, logEntry.at),
    tallies: justFinished ? talliesOf(after) : [],
    standings: changedStandings(before, after),
    results: newResults(before, after),
    notifications: notificationsOf(before, after, logEntry),
    hunted: justFinished ? huntResultOf(after) : null,
    rated: justFinished ? ratedGameOf(after) : null,
  };
}
