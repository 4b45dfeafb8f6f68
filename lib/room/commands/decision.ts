import type { Decision } from '../../game';
import { accept, type Result } from '../../refusal';
import type { RoomEvent } from '../events';

export type RoomDecision = Result<Decision<RoomEvent>>;

export function done(...events: RoomEvent[]): RoomDecision {
  return accept({ events, answer: 'ok' });
}
