import type { Operation } from 'fast-json-patch';
import type { ChatLine } from '@/lib/protocol/chat';
import type { ChatPart, PresenceState, ServerEvents } from '@/lib/protocol/socket';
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

const LINES_AT_ONCE = 50;

export function chatBefore(chat: readonly ChatLine[], end: number): ChatPart {
  const earlierLines = Math.max(0, Math.min(end, chat.length) - LINES_AT_ONCE);
  return { chat: chat.slice(earlierLines, end), earlierLines };
}

export function initFrame(view: RoomView, presence: PresenceState, isCompact = false): ServerFrame {
  return ['init', { ...view, ...presence, ...(isCompact && chatBefore(view.chat, view.chat.length)) }];
}

export function framesOnConnect(
  view: RoomView,
  member: Member,
  presence: PresenceState,
  isCompact = false,
): ServerFrame[] {
  return [
    ['connected', { game: view.game, you: view.you, member }],
    initFrame(view, presence, isCompact),
    ...(isCompact ? [] : stageFrames(view)),
  ];
}

/** A compact client has only part of the chat, so its new lines go at the end and not at a number. */
export function compactFrame(before: RoomView, after: RoomView): ServerFrame {
  const patch = patchBetween(before, after);
  for (const operation of patch) if (operation.path.startsWith('/chat/')) operation.path = '/chat/-';
  return ['update', { seq: after.seq, patch }];
}

export function framesOnChange(before: RoomView, after: RoomView, presence: () => PresenceState): ServerFrame[] {
  const { seq } = after;
  const frames: ServerFrame[] = [['update', { seq, patch: patchBetween(before, after) }]];
  if (before.round === 0 && after.round > 0) frames.push(initFrame(after, presence()));
  for (const report of after.history.slice(before.history.length)) frames.push(['announce', { seq, ...report }]);
  if (before.round !== after.round || before.stage !== after.stage) frames.push(...stageFrames(after));
  return frames;
}
