import { checkAt } from '@/lib/room/clock';
import { occupantView, type Room, stageOf } from '@/lib/room/room';
import { talliesOf } from '@/lib/room/statistics';
import type { Tally } from '@/lib/tallies';
import type { Summary } from '../store/rows';

/** How long the lobby shows a game after it last heard that someone is there. */
export const LISTED_MS = 18_000;

/** Beside the stage, all that a summary is drawn from. */
const SUMMARY_SOURCES = ['seats', 'public', 'greeting'] as const;

function summaryFieldsOf(room: Room): Omit<Summary, 'changedAt' | 'checkAt' | 'listedUntil'> {
  const { owner, player } = room.seats;
  return {
    stage: room.progress.outcome?.ending === 'cancelled' ? 'cancelled' : stageOf(room),
    public: room.public,
    owner: owner ? occupantView(owner).name : '',
    player: player ? occupantView(player).name : '',
    playerHash: player?.type === 'person' ? player.tokenHash : null,
    greeting: room.greeting,
  };
}

export function summaryOf(room: Room, at: number): Summary {
  return { ...summaryFieldsOf(room), changedAt: at, checkAt: checkAt(room), listedUntil: at + LISTED_MS };
}

/** What has to be stored with the log entry that leads from `before` to `after`. */
export function projectionsOf(before: Room, after: Room, at: number): { summary: Summary | null; tallies: Tally[] } {
  const justFinished = stageOf(after) === 'finished' && stageOf(before) !== 'finished';
  const isCurrent =
    stageOf(before) === stageOf(after) &&
    SUMMARY_SOURCES.every((field) => before[field] === after[field]) &&
    (checkAt(before) ?? 0) <= (checkAt(after) ?? 0);
  return { summary: isCurrent ? null : summaryOf(after, at), tallies: justFinished ? talliesOf(after) : [] };
}
