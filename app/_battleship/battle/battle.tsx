import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { preferences } from '../../_browser/preferences';
import { BattleVoice, isAgainstComputer } from '../voice';
import type { Battleship } from '@/lib/battleship/game';
import { opponentOf, type Seat } from '@/lib/seat';
import type { TableProps } from '../../_room/games';
import { Who } from '../../_ui/who';
import { Board } from '../board/board';
import { Battery } from './battery';
import { GunControls } from './controls';
import { Frame } from './frame';
import { useGunnery } from './gunnery';
import { Legend } from './legend';
import { useNote } from './note';
import { ShotList } from './shot-list';
import { sideOf } from './sides';
import { useBattleStatus } from './status';
import { Waters } from './waters';
import { useZoom } from './zoom';

export function Battle({ view, seat, panel, afterGame }: TableProps<Battleship> & { seat: Seat }): ReactNode {
  const t = useTranslations();
  const other = opponentOf(seat);
  const own = useMemo(() => sideOf(view, seat), [view, seat]);
  const enemy = useMemo(() => sideOf(view, other), [view, other]);
  const position = { view, seat, own, enemy };
  const { oneBoard } = preferences.use();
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
  const enemyName = <Who occupant={enemy.occupant} />;

  return (
    <Frame
      grid={view.ruleset}
      status={status}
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
            />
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
          <Legend />
        ) : (
          <Board grid={view.ruleset}>
            <Waters label={t('board.yours')} side={own} />
          </Board>
        ),
      }}
      controls={
        afterGame || (
          <GunControls gunnery={gunnery} isCramped={isCramped} isZoomed={zoom.on !== null} onZoom={zoom.toggle} />
        )
      }
      aside={
        <>
          {panel}
          <ShotList history={view.history} seat={seat} names={[t('room.you'), enemyName]} />
        </>
      }
    />
  );
}
