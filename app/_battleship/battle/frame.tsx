import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { ignoreSecondTap } from '../../_ui/tap-guard';
import { FleetStatus } from './fleet-status';
import type { SideView } from './sides';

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

interface Props extends Record<Area, Half> {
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
    <div className="battle-slot" data-area={area} data-small={isSmall}>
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
      <div style={{ gridArea: `${area}-fleet` }}>
        {fleet || <FleetStatus label={fleetLabel} roster={side.roster} showsSizes={showsSizes} />}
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
      data-armed={Boolean(own.fleet)}
      style={{ '--aspect': grid.width / grid.height }}
    >
      <div className="[grid-area:status]">
        {status}
        {botChat}
      </div>
      <BoardSlot area="enemy" half={enemy} isSmall={large !== 'enemy'} onEnlarge={onEnlarge} />
      <div className="flex items-center gap-1 [grid-area:controls] cramped:my-1">{controls}</div>
      <BoardSlot area="own" half={own} isSmall={large !== 'own'} onEnlarge={onEnlarge} />
      <FleetPanel area="enemy" half={enemy} showsSizes={grid.fleet === 'free'} />
      <FleetPanel area="own" half={own} showsSizes={grid.fleet === 'free'} />
      <div className="battle-aside">{aside}</div>
    </div>
  );
}
