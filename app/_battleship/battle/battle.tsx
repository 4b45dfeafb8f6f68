import clsx from 'clsx';
import { GraduationCap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import { bySeat, opponentOf, type Seat } from '@/lib/seat';
import { preferences } from '../../_browser/preferences';
import type { TableProps } from '../../_room/games';
import { StatusLine } from '../../_room/status-line';
import { lazy } from '../../_ui/lazy';
import { Who } from '../../_ui/who';
import { Board } from '../board/board';
import type { Heat } from '../board/heat';
import { FairPlay } from '../fair-play/fair-play';
import { useTestimony } from '../fair-play/testimonies';
import { BattleVoice, isAgainstComputer } from '../voice';
import { Battery } from './battery';
import { GunControls } from './controls';
import { Frame } from './frame';
import { useGunnery } from './gunnery';
import { Legend } from './legend';
import { useNote } from './note';
import { ShotList } from './shot-list';
import { sideOf } from './sides';
import { useRoundSounds } from './sounds';
import { useBattleStatus } from './status';
import { Waters } from './waters';
import { useZoom } from './zoom';

const Coach = lazy(() => import('../coach/coach').then((loaded) => loaded.Coach));

export function Battle({ view, seat, panel, afterGame }: TableProps<Battleship> & { seat: Seat }): ReactNode {
  const t = useTranslations();
  const other = opponentOf(seat);
  const own = useMemo(() => sideOf(view, seat), [view, seat]);
  const enemy = useMemo(() => sideOf(view, other), [view, other]);
  const position = { view, seat, own, enemy };
  const { oneBoard, coach } = preferences.use();
  const [enlarged, setLarge] = useState<'enemy' | 'own'>('enemy');
  const isOver = view.stage === 'finished';
  // At the end the enemy's ships are shown, and would lie across the player's.
  const isShared = oneBoard && !isOver;
  const large = isShared ? 'enemy' : enlarged;
  const [isTargetCramped, setTargetCramped] = useState(false);
  const isCramped = isTargetCramped && large === 'enemy';
  const gunnery = useGunnery(position, isCramped);
  const zoom = useZoom(isCramped, gunnery.aim, enemy.lastStrikes.at(-1));
  const status = useBattleStatus(position, gunnery);
  const note = useNote(view, other);
  const testimony = useTestimony(view, seat);
  const fairPlay = <FairPlay view={view} seat={seat} testimony={testimony} />;
  const [heat, setHeat] = useState<Heat>();
  const canCoach = isAgainstComputer(view, seat) && !isOver;
  const isTight = isCramped || gunnery.staging !== null;
  const coachButton = canCoach && (
    <button
      className="button px-2.5"
      aria-pressed={coach}
      onClick={() => preferences.update(() => ({ coach: !coach }))}
    >
      <GraduationCap />
      <span className={clsx(!isTight && 'max-sm:sr-only')}>{t('settings.coach')}</span>
    </button>
  );
  useRoundSounds(view.history, seat);
  const enemyName = <Who occupant={enemy.occupant} />;

  return (
    <Frame
      grid={view.ruleset}
      status={<StatusLine status={status} />}
      large={large}
      onEnlarge={isShared ? undefined : setLarge}
      voice={isAgainstComputer(view, seat) && <BattleVoice view={view} seat={seat} />}
      enemy={{
        side: enemy,
        name: enemyName,
        note,
        fleetLabel: t('battle.theirFleet'),
        enlargeLabel: t('board.enlargeTheirs'),
        board: (
          <Board grid={view.ruleset} isDue={gunnery.isDue} zoomOn={zoom.on} onCramped={setTargetCramped}>
            <Waters
              label={t('board.theirs')}
              side={enemy}
              gunnery={isOver ? undefined : gunnery}
              beneath={isShared ? own : undefined}
              heat={heat}
            />
            {canCoach && coach && <Coach view={view} seat={seat} onHeat={setHeat} />}
          </Board>
        ),
      }}
      own={{
        side: own,
        name: t('battle.yourFleet'),
        fleetLabel: t('battle.yourFleet'),
        enlargeLabel: t('board.enlargeYours'),
        fleet: gunnery.volley && !isOver && (
          <Battery
            volley={gunnery.volley}
            isDue={gunnery.isDue}
            fleet={view.table.fleets[seat] ?? []}
            roster={own.roster}
          />
        ),
        board: isShared ? (
          <Legend hasSonar={view.ruleset.fleet === 'bought'} />
        ) : (
          <Board grid={view.ruleset}>
            <Waters label={t('board.yours')} side={own} />
          </Board>
        ),
      }}
      controls={
        afterGame ? (
          <div className="flex w-full flex-col gap-1">
            {afterGame}
            {fairPlay}
          </div>
        ) : (
          <GunControls gunnery={gunnery} isCramped={isCramped} isZoomed={zoom.on !== null} onZoom={zoom.toggle}>
            {!isTight && coachButton}
          </GunControls>
        )
      }
      aside={
        <>
          {!isOver && (
            <div className="flex flex-wrap items-center justify-between gap-x-3">
              {fairPlay}
              {isTight && coachButton}
            </div>
          )}
          {panel}{' '}
          <ShotList
            history={view.history}
            seat={seat}
            sides={bySeat((one) => (one === seat ? own : enemy))}
            names={[t('room.you'), enemyName]}
          />
        </>
      }
    />
  );
}
