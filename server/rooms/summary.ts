import { isDeepStrictEqual } from 'node:util';
import type { Tally } from '@/lib/game';
import { stageOf, talliesOf, type Room } from '@/lib/room/room';
import type { Summary } from '../store/records';

export function summaryOf(room: Room): Summary {
  const { owner } = room.seats;
  return {
    stage: stageOf(room),
    public: room.public,
    owner: owner?.type === 'person' ? owner.name : '',
    greeting: room.greeting,
  };
}

/** What has to be stored with the log entry that leads from `before` to `after`. */
export function consequencesOf(before: Room, after: Room): { summary: Summary | null; tallies: Tally[] } {
  const [was, is] = [summaryOf(before), summaryOf(after)];
  const justFinished = is.stage === 'finished' && was.stage !== 'finished';
  return { summary: isDeepStrictEqual(was, is) ? null : is, tallies: justFinished ? talliesOf(after) : [] };
}
