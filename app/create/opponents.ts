export const OPPONENTS = ['computer', 'friend', 'anyone'] as const;
export type Opponent = (typeof OPPONENTS)[number];
