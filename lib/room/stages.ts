/** `waiting`: the second seat is empty. `preparing`: both are taken, and play has not begun. */
export const STAGES = ['waiting', 'preparing', 'playing', 'finished'] as const;
export type Stage = (typeof STAGES)[number];

/** The ways in which any game can end, whatever its rules. */
export const ROOM_ENDINGS = ['resigned', 'timeout', 'claimed', 'forfeited', 'abandoned', 'cancelled'] as const;
export type RoomEnding = (typeof ROOM_ENDINGS)[number];

export function isRoomEnding(ending: string | null): ending is RoomEnding {
  return ROOM_ENDINGS.some((other) => other === ending);
}
