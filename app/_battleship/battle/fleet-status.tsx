import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import type { RosterShip } from '@/lib/battleship/roster';
import { sizeOf } from '@/lib/battleship/ship';
import { Glyph } from '../board/glyph';
import { ShipIcon } from '../board/silhouette';
import { useShipWords } from '../ship-name';

/** With more, the names would push everything else off the screen. */
const MAX_SHIPS_NAMED = 10;

/** Counted with a cell's room between ships. Up to this, a fleet is drawn smaller rather than on two lines. */
const MAX_CELLS_IN_LINE = 22;

/** The length of one cell of a ship: as large as lets the whole fleet fit beside the small board. */
function scaleFor(roster: readonly RosterShip[]): string {
  const cells = roster.reduce((total, { kind }) => total + sizeOf(kind) + 1, 0);
  const largest = roster.some(({ kind }) => typeof kind !== 'number') ? 8 : 14;
  const scale = `${Math.min(largest, Math.floor(Math.sqrt(5_000 / cells)))}px`;
  if (cells > MAX_CELLS_IN_LINE) return scale;
  return `min(${scale}, (100cqw - ${roster.length} * 0.25rem) / ${cells - roster.length})`;
}

export function ShipStateIcon({ ship: { shipClass, state } }: { ship: RosterShip }): ReactNode {
  return (
    <ShipIcon
      shipClass={shipClass}
      className={clsx({ 'hull-damaged': state === 'hit', 'hull-sunk': state === 'sunk' })}
    >
      {(state === 'hit' || state === 'sunk') && (
        <Glyph shape={state} className="absolute inset-0 m-auto size-[calc(var(--scale)*1.25)] min-h-3 min-w-3" />
      )}
    </ShipIcon>
  );
}

export const FleetStatus = memo(function FleetStatus({
  label,
  roster,
  showsSizes,
}: {
  label: string;
  /** Where players choose their sizes, and a picture is hard to count by. */
  showsSizes: boolean;
  roster: readonly RosterShip[];
}): ReactNode {
  const t = useTranslations('battle.shipState');
  const wordsFor = useShipWords();
  const isNamed = roster.length <= MAX_SHIPS_NAMED;
  return (
    <ul
      aria-label={label}
      className="@container flex flex-wrap content-start gap-x-1 gap-y-0.5 [--scale:var(--small)] roomy:gap-x-3 roomy:gap-y-2 roomy:[--scale:calc(var(--small)*1.25)]"
      style={{ '--small': scaleFor(roster) }}
    >
      {roster.map((ship, index) => (
        <li key={index} className="flex flex-col justify-center gap-0.5 roomy:justify-end">
          <span className="flex items-center gap-0.5">
            {showsSizes && <span className="text-xs leading-3 font-semibold">{sizeOf(ship.kind)}</span>}
            <ShipStateIcon ship={ship} />
          </span>
          <span
            className={clsx(
              'text-xs text-muted',
              isNamed ? 'cramped:sr-only' : 'sr-only',
              ship.state === 'sunk' && 'line-through',
            )}
          >
            {wordsFor(ship).ship}
            <span className="sr-only">, {t(ship.state, wordsFor(ship))}</span>
          </span>
        </li>
      ))}
    </ul>
  );
});
