import type { ReactNode } from 'react';

const LIGHT = ['#ffffff', '#f7c948', '#8fd3f4'];
const DARK = ['#c62f2a', '#1f56b3', '#14273d', '#14805e', '#e0701b', '#7a3fa8'];

/** After the flags of the International Code of Signals, on a square of 12. */
const PATTERNS = [
  'M0 0h6v12H0z',
  'M0 0h12v6H0z',
  'M0 0h6v12h6V6H0z',
  'M0 0h12L0 12z',
  'M4.5 0h3v4.5H12v3H7.5V12h-3V7.5H0v-3h4.5z',
  'M0 0h2l4 4 4-4h2v2L8 6l4 4v2h-2L6 8l-4 4H0v-2l4-4-4-4z',
  'M6 0l6 6-6 6-6-6z',
  'M2.5 2.5h7v7h-7z',
  'M0 4h12v4H0z',
  'M4 0h4v12H4z',
  'M0 0l12 12V0L0 12z',
  'M0 0l12 6-12 6z',
];
const BADGES = ['', 'M6 4a2 2 0 0 0 0 4 2 2 0 0 0 0-4', 'M0 0h4.5L0 4.5z', 'M0 9.5h12V12H0z', 'M9.5 0H12v12H9.5z'];

/** One item for each list, by the digits of a hash of the id. */
function picker(id: string): (items: readonly string[]) => string {
  let hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2_147_483_647, 0);
  return (items) => {
    const item = items[hash % items.length] ?? '';
    hash = Math.floor(hash / items.length);
    return item;
  };
}

/** A signal flag that follows from a player's id, so that two players of one name look different. */
export function Emblem({ player, className = 'size-[1.15em]' }: { player: string; className?: string }): ReactNode {
  const pick = picker(player);
  const [light, dark] = [pick(LIGHT), pick(DARK)];
  const [ground, figure] = pick([light, dark]) === light ? [light, dark] : [dark, light];
  return (
    <svg
      aria-hidden
      viewBox="0 0 12 12"
      className={`inline-block shrink-0 rounded-[15%] align-[-0.2em] ring-1 ring-edge ${className}`}
    >
      <path d="M0 0h12v12H0z" fill={ground} />
      <path d={pick(PATTERNS)} fill={figure} />
      <path d={pick(BADGES)} fill={pick(DARK.filter((colour) => colour !== dark))} />
    </svg>
  );
}
