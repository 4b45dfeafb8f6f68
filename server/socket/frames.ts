import type { PresenceState, ServerEvents } from '@/lib/protocol/socket';
import { resultFor } from '@/lib/result';
import type { Member } from '@/lib/room/member';
import type { RoomView } from '@/lib/room/view';
import { patchBetween } from './patch';

// Every frame is made from views alone, so none can hold more than its viewer may know.

export type ServerFrame = {
  [Name in keyof ServerEvents]: [Name, ...Parameters<ServerEvents[Name]>];
}[keyof ServerEvents];

function whereWeAre({ seq, stage, round, you, winner, ending }: RoomView): ServerFrame[] {
  if (stage === 'waiting') return [['waiting', { seq }]];
  if (stage === 'playing') return [['round', { seq, number: round }]];
  if (stage === 'finished' && you !== 'guest')
    return [['game_result', { seq, result: resultFor(you, winner), ending }]];
  return [];
}

export function framesOnConnect(view: RoomView, member: Member, attendance: PresenceState): ServerFrame[] {
  return [
    ['connected', { game: view.game, you: view.you, member }],
    ['init', { ...view, ...attendance }],
    ...whereWeAre(view),
  ];
}

export function framesOnChange(before: RoomView, after: RoomView, attendance: () => PresenceState): ServerFrame[] {
  const { seq } = after;
  const frames: ServerFrame[] = [['update', { seq, patch: patchBetween(before, after) }]];
  if (before.round === 0 && after.round > 0) frames.push(['init', { ...after, ...attendance() }]);
  for (const report of after.history.slice(before.history.length)) frames.push(['announce', { seq, ...report }]);
  if (before.round !== after.round || before.stage !== after.stage) frames.push(...whereWeAre(after));
  return frames;
}
