import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import type { RosterShip } from '@/lib/battleship/roster';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { sizeOf } from '@/lib/battleship/ship';
import { ignoreSecondTap } from '../../_ui/tap-guard';
import { Glyph } from '../board/glyph';
import { ShipIcon } from '../board/ships';
import { useShipWords } from '../ship-name';
import type { SideView } from './side-view';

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

export function ShipStateIcon({ ship: { shipClass, state }, isOwn }: { ship: RosterShip; isOwn: boolean }): ReactNode {
  return (
    <ShipIcon
      shipClass={shipClass}
      className={clsx({ 'hull-damaged': state === 'hit', 'hull-sunk': state === 'sunk' })}
    >
      {(state === 'hit' || state === 'sunk') && (
        <Glyph
          shape={isOwn && state === 'hit' ? 'damage' : state}
          className="absolute inset-0 m-auto size-[calc(var(--scale)*1.25)] min-h-3 min-w-3"
        />
      )}
    </ShipIcon>
  );
}

const FleetStatus = memo(function FleetStatus({
  label,
  roster,
  showsSizes,
  isOwn,
}: {
  label: string;
  isOwn: boolean;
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
            <ShipStateIcon ship={ship} isOwn={isOwn} />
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

/** One side's half of the page. */
export interface Half {
  readonly side: SideView;
  readonly name: ReactNode;
  readonly badge?: string | false;
  readonly fleetLabel: string;
  readonly enlargeLabel: string;
  readonly board: ReactNode;
  /** Says on a phone whose the large board is, to someone who plays neither side. */
  readonly caption?: string;
  /** In place of the plain list of its ships. */
  readonly fleet?: ReactNode;
}

type Area = 'enemy' | 'own';

interface Props {
  readonly enemy: Half;
  /** Left out in a hunt. */
  readonly own?: Half | undefined;
  readonly grid: Ruleset;
  readonly status: ReactNode;
  /** On a phone only one board is large. */
  readonly large: Area;
  /** Left out where there is only one board. */
  readonly onEnlarge?: ((area: Area) => void) | undefined;
  /** What the computer says. */
  readonly botChat?: ReactNode;
  readonly controls: ReactNode;
  readonly aside: ReactNode;
}

function BoardSlot({
  area,
  half,
  isSmall,
  onEnlarge,
}: {
  area: Area;
  half: Half;
  isSmall: boolean;
  onEnlarge: Props['onEnlarge'];
}): ReactNode {
  return (
    <div className="battle-slot" data-area={area} data-own={half.side.isOwn} data-small={isSmall}>
      {!isSmall && half.caption && (
        <p aria-hidden className="truncate pt-0.5 text-center text-[0.8125rem] leading-4 font-semibold roomy:hidden">
          {half.caption}
        </p>
      )}
      {half.board}
      {isSmall && onEnlarge && (
        <button
          className="absolute inset-0 z-5 roomy:hidden"
          aria-label={half.enlargeLabel}
          onClick={() => {
            onEnlarge(area);
            ignoreSecondTap();
          }}
        />
      )}
    </div>
  );
}

function FleetPanel({
  area,
  half: { side, name, badge, fleetLabel, fleet },
  showsSizes,
}: {
  area: Area;
  half: Half;
  showsSizes: boolean;
}): ReactNode {
  const t = useTranslations('battle');
  return (
    <>
      <h2
        className="flex items-baseline gap-1.5 text-[0.8125rem] leading-5 whitespace-nowrap roomy:text-base"
        style={{ gridArea: `${area}-name` }}
      >
        <span className="truncate font-semibold">{name}</span>
        {badge && <span className="text-xs text-accent-ink roomy:text-sm">{badge}</span>}
        <span className="ms-auto text-muted">
          {t('sunkOf', { sunk: side.chart.wrecks.length, ships: side.roster.length })}
        </span>
      </h2>
      <div data-own={side.isOwn} style={{ gridArea: `${area}-fleet` }}>
        {fleet || <FleetStatus label={fleetLabel} roster={side.roster} showsSizes={showsSizes} isOwn={side.isOwn} />}
      </div>
    </>
  );
}

/** How a battle is laid out, for a player or a guest. */
export function BattleLayout({
  grid,
  status,
  enemy,
  own,
  large,
  onEnlarge,
  botChat,
  controls,
  aside,
}: Props): ReactNode {
  return (
    <div
      className="battle"
      data-flat={grid.width >= 2 * grid.height}
      data-voiced={Boolean(botChat)}
      data-armed={Boolean(own?.fleet)}
      data-solo={!own}
      style={{ '--aspect': grid.width / grid.height }}
    >
      <div className="[grid-area:status]">
        {status}
        {botChat}
      </div>
      <BoardSlot area="enemy" half={enemy} isSmall={large !== 'enemy'} onEnlarge={onEnlarge} />
      <div className="flex items-center gap-1 [grid-area:controls] cramped:my-1">{controls}</div>
      {own && <BoardSlot area="own" half={own} isSmall={large !== 'own'} onEnlarge={onEnlarge} />}
      <FleetPanel area="enemy" half={enemy} showsSizes={grid.fleet === 'free'} />
      {own && <FleetPanel area="own" half={own} showsSizes={grid.fleet === 'free'} />}
      <div className="battle-aside">{aside}</div>
    </div>
  );
}
