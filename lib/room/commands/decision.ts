import type { Decision } from '../../game';
import { accept, refuse, type Refusal, type Result } from '../../refusal';
import type { Seat } from '../../seat';
import type { RoomEvent } from '../events';
import { MAX_REVISIONS } from '../limits';
import type { Room } from '../room';

export type RoomDecision = Result<Decision<RoomEvent>>;

export function done(...events: RoomEvent[]): RoomDecision {
  return accept({ events, answer: 'ok' });
}

export function refusalOfRevision({ limitCounts: used }: Room, seat: Seat): Refusal | null {
  return used[`${seat}Revisions`] < MAX_REVISIONS ? null : refuse('too_many_revisions', { most: MAX_REVISIONS });
}
