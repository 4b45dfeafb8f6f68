import type { ClockSetting } from '@/lib/room/events';

export const CLOCKS: readonly ClockSetting[] = [
  { initial: 60, increment: 0 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
];
