/** `waiting`: the second seat is empty. `preparing`: both are taken, and play has not begun. */
export const STAGES = ['waiting', 'preparing', 'playing', 'finished'] as const;
export type Stage = (typeof STAGES)[number];
