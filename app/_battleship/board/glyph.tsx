import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Weapon } from '@/lib/battleship/arsenal/weapons';

export const WEAPON_SIGNS: Readonly<Record<Weapon, ReactNode>> = {
  shell: (
    <>
      <circle r={5.5} />
      <path d="M0-8.5v5M0 8.5v-5M-8.5 0h5M8.5 0h-5" />
    </>
  ),
  sonar: (
    <>
      <circle r={1.5} className="fill-current" />
      <path d="M-3.2-3.4a4.7 4.7 0 0 0 0 6.8M3.2-3.4a4.7 4.7 0 0 1 0 6.8M-5.6-6a8.2 8.2 0 0 0 0 12M5.6-6a8.2 8.2 0 0 1 0 12" />
    </>
  ),
  torpedo: (
    <path d="M-8-3.5l3 2 2-.8H5.5a2.3 2.3 0 0 1 0 4.6H-3l-2-.8-3 2Z" className="fill-current" strokeLinejoin="round" />
  ),
};

export function WeaponSign({ weapon, className }: { weapon: Weapon; className?: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="-10 -10 20 20"
      strokeWidth={1.5}
      strokeLinecap="round"
      className={clsx('size-[1.25em] shrink-0 fill-none stroke-current', className)}
    >
      {WEAPON_SIGNS[weapon]}
    </svg>
  );
}

/** Each differs from the others by its shape, and not only by its colour. */
const SHAPES = {
  miss: (
    <g className="fill-none stroke-splash">
      <circle r={4.4} strokeWidth={1.3} />
      <circle r={1.5} className="fill-splash" stroke="none" />
    </g>
  ),
  water: <path d="M-4.5 0q1.5-2 3 0t3 0 3 0" className="fill-none stroke-splash" strokeLinecap="round" />,
  hit: (
    <>
      <path
        d="M0-8 1.7-4 5.7-5.7 4-1.7 8 0 4 1.7 5.7 5.7 1.7 4 0 8-1.7 4-5.7 5.7-4 1.7-8 0-4-1.7-5.7-5.7-1.7-4Z"
        className="fill-damage stroke-surface"
        strokeWidth={0.7}
        strokeLinejoin="round"
      />
      <circle r={2} className="fill-surface" />
    </>
  ),
  sunk: <path d="M-4-4 4 4M4-4-4 4" className="stroke-damage" strokeWidth={2.2} strokeLinecap="round" />,
  contact: (
    <>
      <path d="M0-7 7 0 0 7-7 0Z" className="fill-surface stroke-damage" strokeWidth={1.5} strokeLinejoin="round" />
      <circle r={2} className="fill-damage" />
    </>
  ),
  enemyMiss: <path d="M-8.6-8.6h6l-6 6Z" className="fill-none stroke-ink" strokeWidth={0.9} strokeLinejoin="round" />,
  enemyHit: <path d="M-9.5-9.5h9.5l-9.5 9.5Z" className="fill-damage stroke-surface" strokeWidth={0.6} />,
  enemyContact: (
    <path d="M-5.8-9.2l3.4 3.4-3.4 3.4-3.4-3.4Z" className="fill-surface stroke-damage" strokeWidth={1.1} />
  ),
  pencilled: <path d="M-5 1 1-5M-4 4 4-4M-1 5 5-1" className="stroke-muted" strokeWidth={0.8} strokeLinecap="round" />,
  aimed: (
    <g className="fill-none stroke-accent-ink" strokeWidth={1.4} strokeLinecap="round">
      {WEAPON_SIGNS.shell}
    </g>
  ),
  fired: (
    <g className="stroke-accent-ink" strokeWidth={1.4} strokeLinecap="round">
      <circle r={5.5} className="fill-accent" />
      <path d="M0-8.5v17M-8.5 0h17" className="stroke-accent-ink" />
      <circle r={1.8} className="fill-navy" stroke="none" />
    </g>
  ),
  last: <path d="M-9-5v-4h4M5-9h4v4M9 5v4h-4M-5 9h-4v-4" className="fill-none stroke-ink" strokeWidth={1.2} />,
} as const;

export type Shape = keyof typeof SHAPES;

export function Glyph({ shape, className }: { shape: Shape; className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="-10 -10 20 20" className={className}>
      {SHAPES[shape]}
    </svg>
  );
}
