import type { Operation } from 'fast-json-patch';
import type { PresenceState, ServerEvents } from '@/lib/protocol/socket';
import type { Member } from '@/lib/room/events';
import type { RoomView } from '@/lib/room/view';
import { resultFor } from '@/lib/seat';

type Fields = Readonly<Record<string, unknown>>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function beginsWith(list: readonly unknown[], start: readonly unknown[]): boolean {
  return start.every((item, index) => index < list.length && isSame(item, list[index]));
}

function hasSameKeys(one: Fields, other: Fields): boolean {
  for (const key in one) if (!(key in other)) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) return one.length === other.length && beginsWith(other, one);
  if (!isFields(one) || !isFields(other) || !hasSameKeys(one, other)) return false;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  return true;
}

/**
 * The JSON Patch between two views, whose keys need no escaping. The library's `compare` copies each value and walks
 * the whole history, and would be the largest cost of a shot.
 */
function patchBetween(was: unknown, value: unknown, path = '', patch: Operation[] = []): Operation[] {
  if (Array.isArray(was) && Array.isArray(value) && beginsWith(value, was)) {
    for (let at = was.length; at < value.length; at++)
      patch.push({ op: 'add', path: `${path}/${at}`, value: value[at] as unknown });
  } else if (isFields(was) && isFields(value) && hasSameKeys(was, value)) {
    for (const key in value)
      if (!isSame(was[key], value[key])) patchBetween(was[key], value[key], `${path}/${key}`, patch);
  } else patch.push({ op: 'replace', path, value });
  return patch;
}

// Every frame is made from views alone, so none can hold more than its viewer may know.

export type ServerFrame = {
  [Name in keyof ServerEvents]: [Name, ...Parameters<ServerEvents[Name]>];
}[keyof ServerEvents];

function stageFrames({ seq, stage, round, you, winner, ending }: RoomView): ServerFrame[] {
  if (stage === 'waiting') return [['waiting', { seq }]];
  if (stage === 'playing') return [['round', { seq, number: round }]];
  if (stage === 'finished' && you !== 'guest')
    return [['game_result', { seq, result: resultFor(you, winner), ending }]];
  return [];
}

export function framesOnConnect(view: RoomView, member: Member, presence: PresenceState): ServerFrame[] {
  return [
    ['connected', { game: view.game, you: view.you, member }],
    ['init', { ...view, ...presence }],
    ...stageFrames(view),
  ];
}

export function framesOnChange(before: RoomView, after: RoomView, presence: () => PresenceState): ServerFrame[] {
  const { seq } = after;
  const frames: ServerFrame[] = [['update', { seq, patch: patchBetween(before, after) }]];
  if (before.round === 0 && after.round > 0) frames.push(['init', { ...after, ...presence() }]);
  for (const report of after.history.slice(before.history.length)) frames.push(['announce', { seq, ...report }]);
  if (before.round !== after.round || before.stage !== after.stage) frames.push(...stageFrames(after));
  return frames;
}
