import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { useDateText, useDayText } from '../../_browser/dates';
import { useRoom } from '../../_room/connection';
import { StatusLine } from '../../_room/status-line';
import { bidiIsolate } from '../../_ui/player-name';
import type { Status } from '../../_ui/status-bar';
import { BattleLayout } from '../battle/battle-layout';
import { BoardLayers } from '../battle/board-layers';
import { FiringControls } from '../battle/controls';
import { ShotList } from '../battle/shot-list';
import { sideOf } from '../battle/side-view';
import { useBattleStatus } from '../battle/status';
import { useFiring, useZoom } from '../battle/use-firing';
import { Board } from '../board/board';
import { useVolleySounds } from '../effects/sounds';
import { isShowingFire, useVolleys } from '../effects/use-volleys';
import { FairPlay } from '../fair-play/fair-play';
import { useTranscript } from '../fair-play/transcripts';
import { AfterHunt } from './after-hunt';
import { type HuntView, useSharedFleet } from './results';

/** A battle with one board, and nobody firing back. */
export function HuntScreen({ view, hunt }: { view: BattleshipView; hunt: HuntView }): ReactNode {
  const t = useTranslations();
  const [dayText, dateText] = [useDayText('short'), useDateText({ day: 'numeric', month: 'short' })];
  const { data: shared } = useSharedFleet(hunt.isDaily ? null : hunt.id);
  const own = useMemo(() => sideOf(view, 'owner', true), [view]);
  const enemy = useMemo(() => sideOf(view, 'player'), [view]);
  const context = { view, seat: 'owner', own, enemy } as const;
  const [isCramped, setCramped] = useState(false);
  const firing = useFiring(context, isCramped);
  const zoom = useZoom(isCramped, firing.aim, enemy.lastStrikes.at(-1));
  const inPlay = useBattleStatus(context, firing);
  const fairPlay = <FairPlay view={view} seat="owner" transcript={useTranscript(view, 'owner')} />;
  const roundsSeen = useRoom((state) => state.roundsSeen);
  const volleys = useVolleys(view.ruleset, view.history, 'owner', roundsSeen);
  useVolleySounds(volleys, 'owner');
  const isOver = view.stage === 'finished';
  const ending: Status =
    view.winner === 'owner'
      ? { tone: 'due', headline: t('hunt.sunk'), detail: t('hunt.sunkIn', { shots: view.history.length }) }
      : { tone: 'calm', headline: t('hunt.givenUp'), detail: t('hunt.notFinished') };

  return (
    <BattleLayout
      grid={view.ruleset}
      status={<StatusLine status={isOver ? ending : inPlay} />}
      large="enemy"
      enemy={{
        side: enemy,
        name: hunt.isDaily
          ? `${t('levels.daily')} · ${dateText(hunt.id)}`
          : shared
            ? t('hunt.fleetOf', { name: bidiIsolate(shared.name) })
            : t('levels.shared'),
        fleetLabel: t('battle.theirFleet'),
        enlargeLabel: t('board.enlargeTheirs'),
        board: (
          <Board grid={view.ruleset} isDue={firing.isDue} zoomOn={zoom.on} onCramped={setCramped}>
            <BoardLayers
              label={t('board.theirs')}
              side={enemy}
              firing={isOver ? undefined : firing}
              volleys={volleys.player}
            />
          </Board>
        ),
      }}
      controls={
        isOver ? (
          <AfterHunt context={context} hunt={hunt} ending={ending} isEarly={isShowingFire(volleys)}>
            {fairPlay}
          </AfterHunt>
        ) : (
          <FiringControls firing={firing} isCramped={isCramped} isZoomed={zoom.on !== null} onZoom={zoom.toggle} />
        )
      }
      aside={
        <>
          {!isOver && (
            <>
              <p className="text-sm text-muted">
                {view.since < hunt.opensAt ? t('hunt.countsUntil', { date: dayText(hunt.opensAt) }) : t('hunt.noScore')}{' '}
                {t(`hunt.rule.${view.ruleset.spacing}`)}
              </p>
              {fairPlay}
            </>
          )}
          <ShotList
            history={view.history}
            seat="owner"
            sides={{ owner: own, player: enemy }}
            names={[t('battle.shots')]}
          />
        </>
      }
    />
  );
}
