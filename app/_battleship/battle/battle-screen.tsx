import clsx from 'clsx';
import { GraduationCap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { shotsBy } from '@/lib/battleship/shots';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { bySeat, opponentOf, type Seat } from '@/lib/seat';
import { AfterGame } from '../../_room/later-parts';
import { useRoom } from '../../_room/connection';
import type { Win } from '../../_room/personal-best';
import { StatusLine } from '../../_room/status-line';
import { lazy } from '../../_ui/lazy';
import { PlayerName } from '../../_ui/player-name';
import type { PlayScreenProps } from '../../game-ui';
import { Board } from '../board/board';
import type { Heat } from '../board/overlays';
import { BattleBotChat, isAgainstComputer } from '../bot-chat/bubble';
import { useVolleySounds } from '../effects/sounds';
import { isShowingFire, useVolleys } from '../effects/use-volleys';
import { FairPlay } from '../fair-play/fair-play';
import { useTranscript } from '../fair-play/transcripts';
import { battleshipPreferences } from '../storage';
import { BattleLayout } from './battle-layout';
import { BoardLayers, Legend } from './board-layers';
import { FiringControls } from './controls';
import { ShotList } from './shot-list';
import { sideOf } from './side-view';
import { useBattleStatus, usePlayerBadge } from './status';
import { useFiring, useZoom } from './use-firing';

const Coach = lazy(() => import('../coach/coach').then((loaded) => loaded.Coach));
const WeaponBar = lazy(() => import('./weapon-bar').then((loaded) => loaded.WeaponBar));
const EndFacts = lazy(() => import('./end-facts').then((loaded) => loaded.EndFacts));

function winIn({ kind, rules, winner, ending, history }: BattleshipView, seat: Seat): Win | undefined {
  if (winner !== seat || ending !== 'sunk' || rules === CUSTOM_RULES) return undefined;
  return { contest: `${kind} ${rules}`, length: shotsBy(history, seat).length, unit: 'shots' };
}

export function BattleScreen({ view, seat, panel }: PlayScreenProps<Battleship> & { seat: Seat }): ReactNode {
  const t = useTranslations();
  const other = opponentOf(seat);
  const own = useMemo(() => sideOf(view, seat, true), [view, seat]);
  const enemy = useMemo(() => sideOf(view, other), [view, other]);
  const context = { view, seat, own, enemy };
  const { oneBoard, coach } = battleshipPreferences.use();
  const [enlarged, setLarge] = useState<'enemy' | 'own'>('enemy');
  const isOver = view.stage === 'finished';
  // At the end the enemy's ships are shown, and would lie across the player's.
  const isShared = oneBoard && !isOver;
  const large = isShared ? 'enemy' : enlarged;
  const [isTargetCramped, setTargetCramped] = useState(false);
  const isCramped = isTargetCramped && large === 'enemy';
  const firing = useFiring(context, isCramped);
  const zoom = useZoom(isCramped, firing.aim, enemy.lastStrikes.at(-1));
  const status = useBattleStatus(context, firing);
  const badge = usePlayerBadge(view, other);
  const transcript = useTranscript(view, seat);
  const fairPlay = <FairPlay view={view} seat={seat} transcript={transcript} />;
  const [heat, setHeat] = useState<Heat>();
  const canCoach = isAgainstComputer(view, seat) && !isOver && !view.tournament;
  const isTight = isCramped || firing.pendingOrders !== null;
  const coachButton = canCoach && (
    <button
      className="button px-2.5"
      aria-pressed={coach}
      onClick={() => battleshipPreferences.update(() => ({ coach: !coach }))}
    >
      <GraduationCap />
      <span className={clsx(!isTight && 'max-sm:sr-only')}>{t('settings.coach')}</span>
    </button>
  );
  const volleys = useVolleys(
    view.ruleset,
    view.history,
    seat,
    useRoom(({ roundsSeen }) => roundsSeen),
  );
  useVolleySounds(volleys, seat);
  const hasBegun = view.round > 1;
  useEffect(() => {
    if (hasBegun) EndFacts.preload();
  }, [hasBegun]);
  const enemyName = <PlayerName occupant={enemy.occupant} />;

  return (
    <BattleLayout
      grid={view.ruleset}
      status={<StatusLine status={status} />}
      large={large}
      onEnlarge={isShared ? undefined : setLarge}
      botChat={isAgainstComputer(view, seat) && <BattleBotChat view={view} seat={seat} />}
      enemy={{
        side: enemy,
        name: enemyName,
        badge,
        fleetLabel: t('battle.theirFleet'),
        enlargeLabel: t('board.enlargeTheirs'),
        board: (
          <Board grid={view.ruleset} isDue={firing.isDue} zoomOn={zoom.on} onCramped={setTargetCramped}>
            <BoardLayers
              label={t('board.theirs')}
              side={enemy}
              firing={isOver ? undefined : firing}
              beneath={isShared ? own : undefined}
              heat={heat}
              volleys={volleys[other]}
              volleysBeneath={volleys[seat]}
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
        fleet: firing.arsenal && !isOver && (
          <WeaponBar
            arsenal={firing.arsenal}
            isDue={firing.isDue}
            fleet={view.table.fleets[seat] ?? []}
            roster={own.roster}
          />
        ),
        board: isShared ? (
          <Legend hasSonar={view.ruleset.fleet === 'bought'} />
        ) : (
          <Board grid={view.ruleset}>
            <BoardLayers label={t('board.yours')} side={own} volleys={volleys[seat]} />
          </Board>
        ),
      }}
      controls={
        isOver ? (
          <AfterGame
            detail={status.detail}
            isEarly={isShowingFire(volleys)}
            win={winIn(view, seat)}
            onLevel={(lastLevel) => battleshipPreferences.update(() => ({ lastLevel }))}
          >
            <EndFacts {...context} />
            {fairPlay}
          </AfterGame>
        ) : (
          <FiringControls firing={firing} isCramped={isCramped} isZoomed={zoom.on !== null} onZoom={zoom.toggle}>
            {!isTight && coachButton}
          </FiringControls>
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
