import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Weapon } from '@/lib/battleship/arsenal/hulls';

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
