import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import { opponentOf } from '@/lib/seat';
import type { TableProps } from '../../_room/games';
import { useRoom } from '../../_room/room-context';
import { StatusLine } from '../../_room/status-line';
import { Who } from '../../_ui/who';
import { Board } from '../board/board';
import { AfterGame, GunControls } from './controls';
import { FleetStatus } from './fleet-status';
import { useGunnery } from './gunnery';
import { ShotList } from './shot-list';
import { sideOf, type Side } from './sides';
import { useBattleStatus } from './status';
import { Waters } from './waters';
import { useZoom } from './zoom';

function Caption({ name, note, side }: { name: ReactNode; note?: string | false; side: Side }): ReactNode {
  const t = useTranslations('battle');
  return (
    <h2 className="flex items-baseline gap-1.5 text-[0.8125rem] leading-5 whitespace-nowrap roomy:text-base">
      <span className="truncate font-semibold">{name}</span>
      {note && <span className="text-xs text-accent-ink roomy:text-sm">{note}</span>}
      <span className="ms-auto text-muted">
        {t('sunkOf', { sunk: side.chart.wrecks.length, ships: side.roster.length })}
      </span>
    </h2>
  );
}

interface SlotProps {
  readonly area: 'enemy' | 'own';
  /** On a phone only one board is large. */
  readonly isSmall: boolean;
  readonly onEnlarge: () => void;
  readonly children: ReactNode;
}

function Slot({ area, isSmall, onEnlarge, children }: SlotProps): ReactNode {
  const t = useTranslations('board');
  return (
    <div className="battle-slot" data-area={area} data-small={isSmall}>
      {children}
      {isSmall && (
        <button
          className="absolute inset-0 z-5 roomy:hidden"
          aria-label={t(area === 'own' ? 'enlargeYours' : 'enlargeTheirs')}
          onClick={onEnlarge}
        />
      )}
    </div>
  );
}

export function Battle({ view, seat, panel }: TableProps<Battleship>): ReactNode {
  const t = useTranslations();
  const other = opponentOf(seat);
  const own = useMemo(() => sideOf(view, seat), [view, seat]);
  const enemy = useMemo(() => sideOf(view, other), [view, other]);
  const [isOwnLarge, setOwnLarge] = useState(false);
  const [isTargetCramped, setTargetCramped] = useState(false);
  const isCramped = isTargetCramped && !isOwnLarge;
  const gunnery = useGunnery(view, enemy.chart, isCramped);
  const zoom = useZoom(isCramped, gunnery.aim, enemy.lastStrikes.at(-1));
  const status = useBattleStatus({ view, seat, own, enemy, gunnery });
  const isPresent = useRoom(({ present }) => present[other]);

  const isOver = view.stage === 'finished';
  const hasFired = !enemy.occupant?.computer && !view.awaiting.includes(other);
  const note = !isOver && (isPresent ? hasFired && t('battle.hasFired') : t('room.awayBadge'));

  return (
    <div className="battle" data-flat={view.ruleset.width >= 2 * view.ruleset.height}>
      <div className="[grid-area:status]">
        <StatusLine seat={seat} status={status} />
      </div>
      <Slot area="enemy" isSmall={isOwnLarge} onEnlarge={() => setOwnLarge(false)}>
        <Board grid={view.ruleset} isDue={!isOver && !gunnery.fired} zoomOn={zoom.on} onCramped={setTargetCramped}>
          <Waters label={t('board.theirs')} side={enemy} gunnery={isOver ? undefined : gunnery} />
        </Board>
      </Slot>
      <div className={clsx('flex items-center gap-1 [grid-area:controls] cramped:my-1.5', isOver && 'flex-wrap gap-2')}>
        {isOver ? (
          <AfterGame view={view} />
        ) : (
          <GunControls gunnery={gunnery} isCramped={isCramped} isZoomed={zoom.on !== null} onZoom={zoom.toggle} />
        )}
      </div>
      <Slot area="own" isSmall={!isOwnLarge} onEnlarge={() => setOwnLarge(true)}>
        <Board grid={view.ruleset}>
          <Waters label={t('board.yours')} side={own} />
        </Board>
      </Slot>
      <div className="[grid-area:enemy-name]">
        <Caption name={<Who occupant={enemy.occupant} />} note={note} side={enemy} />
      </div>
      <div className="[grid-area:enemy-fleet]">
        <FleetStatus label={t('battle.theirFleet')} roster={enemy.roster} />
      </div>
      <div className="[grid-area:own-name]">
        <Caption name={t('battle.yourFleet')} side={own} />
      </div>
      <div className="[grid-area:own-fleet]">
        <FleetStatus label={t('battle.yourFleet')} roster={own.roster} />
      </div>
      <div className="battle-aside">
        <ShotList history={view.history} seat={seat} opponent={enemy.occupant} />
        {panel}
      </div>
    </div>
  );
}
