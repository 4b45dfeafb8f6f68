/** By the wins that each takes. None shares its name with a level of the computer. */
const RANKS = [
  { rank: 'recruit', wins: 0 },
  { rank: 'sailor', wins: 1 },
  { rank: 'boatswain', wins: 10 },
  { rank: 'midshipman', wins: 25 },
  { rank: 'lieutenant', wins: 50 },
  { rank: 'commander', wins: 100 },
  { rank: 'commodore', wins: 250 },
] as const;

type Rank = (typeof RANKS)[number];

/** The naval rank that so many wins have earned, and the one after it. */
export function rankFor(wins: number): { held: Rank; next: Rank | undefined } {
  return { held: RANKS.findLast((one) => one.wins <= wins) ?? RANKS[0], next: RANKS.find((one) => one.wins > wins) };
}
