export const SEATS = ['owner', 'player'] as const;
export type Seat = (typeof SEATS)[number];

/** A guest is a viewer without a seat. */
export const VIEWERS = [...SEATS, 'guest'] as const;
export type Viewer = (typeof VIEWERS)[number];

export type BySeat<T> = Readonly<Record<Seat, T>>;

export function isSeat(who: string): who is Seat {
  return who === 'owner' || who === 'player';
}

export function opponentOf(seat: Seat): Seat {
  return seat === 'owner' ? 'player' : 'owner';
}

export function bySeat<T>(make: (seat: Seat) => T): BySeat<T> {
  return { owner: make('owner'), player: make('player') };
}

export const RESULTS = ['win', 'defeat', 'draw'] as const;
export type GameResult = (typeof RESULTS)[number];

export function resultFor(seat: Seat, winner: Seat | null): GameResult {
  if (!winner) return 'draw';
  return winner === seat ? 'win' : 'defeat';
}
