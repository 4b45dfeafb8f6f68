import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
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

const BURST = 'M0-8 1.7-4 5.7-5.7 4-1.7 8 0 4 1.7 5.7 5.7 1.7 4 0 8-1.7 4-5.7 5.7-4 1.7-8 0-4-1.7-5.7-5.7-1.7-4Z';

/** `hit` is on the enemy's ships, and `damage` on the viewer's own. Each differs from the others by its shape, and not only by its colour. */
const SHAPES = {
  miss: (
    <g className="fill-splash" transform="scale(.72)">
      <ellipse cy={4.6} rx={5} ry={1.7} />
      {[-42, 0, 42].map((lean) => (
        <path
          key={lean}
          d="M0 1.8C-2.6-3-1.8-5 0-5S2.6-3 0 1.8Z"
          transform={`rotate(${lean} 0 4.6)${lean ? ' scale(.85)' : ' translate(0 -.8)'}`}
        />
      ))}
    </g>
  ),
  spray: (
    <path
      d="M-5 6Q-4 2-7-2-3 0-2.4 1.5-2-3 0-9 2-3 2.4 1.5 3 0 7-2 4 2 5 6 0 8-5 6Z"
      className="fill-white stroke-splash"
      strokeWidth={0.4}
      strokeLinejoin="round"
    />
  ),
  water: <path d="M-4.5 0q1.5-2 3 0t3 0 3 0" className="fill-none stroke-splash" strokeLinecap="round" />,
  hit: (
    <>
      <path d="M2.6-4.4h0M5.4-6.4h0" className="stroke-smoke" strokeWidth={4.6} strokeLinecap="round" />
      <path
        d="M-.6-8.4C.4-5 3.4-4 3.6-.8 4.4-1.4 4.8-2.2 4.8-3 7.8 1.6 6 8 0 8-6 8-7.6 2-4.6-2.6-4.4-1.2-3.8-.6-3.2-.4-3.8-3.6-2.8-6.4-.6-8.4Z"
        className="fill-flame stroke-ember"
        strokeWidth={0.8}
        strokeLinejoin="round"
      />
      <path d="M0-.6C1 1.6 3 2.4 3 4.6 3 8-3 8-3 4.6-3 2.6-.6 2 0-.6Z" className="fill-spark" />
    </>
  ),
  damage: (
    <>
      <path
        d={BURST}
        className="fill-damage stroke-surface"
        strokeWidth={0.7}
        strokeLinejoin="round"
        transform="scale(1.12)"
      />
      <path d="M-.6-3.8 1.4-2.2 3.6-1.8 2.8.6 3 3-.2 2.8-2.4 3.6-2.6 1-3.8-1Z" className="fill-navy" />
    </>
  ),
  burst: (
    <>
      <path d={BURST} className="fill-flame" />
      <path d={BURST} className="fill-spark" transform="rotate(22) scale(.62)" />
    </>
  ),
  sunk: (
    <path
      d="M-3.4-3.4 3.4 3.4M3.4-3.4-3.4 3.4"
      className="stroke-(--wreck-mark)"
      strokeWidth={1.9}
      strokeLinecap="round"
    />
  ),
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

interface Props {
  readonly shape: Shape;
  readonly className?: string;
  /** In how many milliseconds it is to be seen, if not at once. */
  readonly revealAt?: number | undefined;
}

/** The attributes of something that is to be seen only once its shell has landed. */
export function awaiting(revealAt: number | undefined): { 'data-awaited'?: ''; style?: CSSProperties } {
  return revealAt === undefined ? {} : { 'data-awaited': '', style: { '--at': `${revealAt}ms` } };
}

export function Glyph({ shape, className, revealAt }: Props): ReactNode {
  return (
    <svg aria-hidden viewBox="-10 -10 20 20" className={className} {...awaiting(revealAt)}>
      {SHAPES[shape]}
    </svg>
  );
}
