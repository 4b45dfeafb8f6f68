import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RosterShip } from '@/lib/battleship/roster';
import { Glyph } from '../board/glyph';
import { Silhouette } from '../board/silhouette';
import { useShipName } from '../ship-name';

/** With more, the names would push everything else off the screen. */
const MOST_SHIPS_NAMED = 10;

/** The length of one cell of a ship, in pixels: as large as lets the whole fleet fit beside the small board. */
function scaleFor(roster: readonly RosterShip[]): number {
  const cells = roster.reduce((total, { size }) => total + size + 1, 0);
  return Math.min(14, Math.floor(Math.sqrt(5_000 / cells)));
}

export function FleetStatus({ label, roster }: { label: string; roster: readonly RosterShip[] }): ReactNode {
  const t = useTranslations('battle.shipState');
  const nameOf = useShipName();
  const isNamed = roster.length <= MOST_SHIPS_NAMED;
  return (
    <ul
      aria-label={label}
      className="flex flex-wrap content-start gap-x-1 gap-y-0.5 [--scale:var(--small)] roomy:gap-x-3 roomy:gap-y-2 roomy:[--scale:calc(var(--small)*1.25)]"
      style={{ '--small': `${scaleFor(roster)}px` }}
    >
      {roster.map((ship, index) => (
        <li key={index} className="flex flex-col gap-0.5">
          <span
            className={clsx('relative h-(--scale) self-start', {
              'hull-damaged': ship.state === 'hit',
              'hull-sunk': ship.state === 'sunk',
            })}
            style={{ aspectRatio: ship.size }}
          >
            <Silhouette shipClass={ship.shipClass} size={ship.size} />
            {(ship.state === 'hit' || ship.state === 'sunk') && (
              <Glyph shape={ship.state} className="absolute inset-0 size-full scale-125" />
            )}
          </span>
          <span
            className={clsx(
              'text-xs text-muted',
              isNamed ? 'cramped:sr-only' : 'sr-only',
              ship.state === 'sunk' && 'line-through',
            )}
          >
            {nameOf(ship)}
            <span className="sr-only">, {t(ship.state)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
