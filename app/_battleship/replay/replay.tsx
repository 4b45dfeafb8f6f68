import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import { type RoundOdds, shotScoresOf } from '@/lib/battleship/review/scores';
import { firersUnder } from '@/lib/battleship/shots';
import { bySeat, opponentOf, SEATS } from '@/lib/seat';
import { useReview } from '../../_room/replay/review';
import { useClocksAt } from '../../_room/replay/times';
import { ClockPair } from '../../_ui/clock-face';
import { Playback } from '../../_ui/playback';
import { PlayerName } from '../../_ui/player-name';
import { StatusBar } from '../../_ui/status-bar';
import type { ReplayScreenProps } from '../../game-ui';
import { BattleLayout } from '../battle/battle-layout';
import { ShotList } from '../battle/shot-list';
import { useSpectatorView } from '../battle/spectator';
import { ReplayAudit } from '../fair-play/audit-result';
import { Comparison, CostliestCard, RaceCard, RoundCard, ScoresCard } from './cards';
import { PlacingCard } from './placing-card';

export function BattleshipReplay({
  replay,
  step,
  side: asked,
  onGo,
  outcome,
  links,
}: ReplayScreenProps<Battleship>): ReactNode {
  const t = useTranslations();
  const { ruleset, history, seats } = replay;
  const firers = firersUnder(ruleset);
  const isSolo = firers.length === 1;
  const side = isSolo ? 'owner' : asked;
  const [last, round] = [history.length, Math.min(step, history.length)];
  const { findings, meanwhile } = useReview<RoundOdds>(replay.game);
  const scores = useMemo(
    () => findings && bySeat((seat) => shotScoresOf(ruleset, history, findings, seat)),
    [ruleset, history, findings],
  );
  const shots = bySeat((seat) => scores?.[seat].shots.filter((shot) => shot.round === round) ?? []);
  const [showsOdds, setShowsOdds] = useState(true);
  const heats = bySeat((seat) => {
    const odds = showsOdds && findings?.[round - 1]?.[opponentOf(seat)];
    return odds ? { odds, best: shots[opponentOf(seat)].map(({ best }) => best) } : undefined;
  });
  const { halves, summary } = useSpectatorView({ ...replay, history: history.slice(0, round) }, heats);
  const clocks = useClocksAt(replay, replay.times, round);
  const place = t('replay.round', { round, rounds: last });
  const names = bySeat((seat) => <PlayerName occupant={seats[seat]} brief />);

  const judged = SEATS.filter((seat) => shots[seat].length === 1);
  // A phone has room for one side's verdict: the one whose shot is on the large board.
  const verdicts = judged.map((seat) => (
    <span key={seat} className={clsx(seat !== side && judged.length > 1 && 'cramped:hidden')}>
      {names[seat]}:{' '}
      {shots[seat].map((shot) => (
        <Comparison key={shot.round} shot={shot} />
      ))}{' '}
    </span>
  ));
  const accuracies =
    scores &&
    !isSolo &&
    t.rich('review.accuracies', {
      ...bySeat((seat) => () => names[seat]),
      ofOwner: scores.owner.accuracy ?? 0,
      ofPlayer: scores.player.accuracy ?? 0,
    });
  const shotList = (
    <ShotList
      history={history.slice(0, round)}
      seat={side}
      sides={bySeat((seat) => halves[seat].side)}
      names={isSolo ? [names.owner] : [names[side], names[opponentOf(side)]]}
    />
  );
  const detail =
    round === last ? (
      <>
        {outcome} {accuracies}
      </>
    ) : judged.length > 0 ? (
      verdicts
    ) : (
      summary || t(isSolo ? 'hunt.beforeFirstShot' : 'replay.fleets')
    );

  return (
    <>
      <BattleLayout
        grid={ruleset}
        status={
          <StatusBar status={{ tone: 'calm', headline: place, detail }}>
            {clocks && <ClockPair sides={[clocks[opponentOf(side)], clocks[side]]} />}
          </StatusBar>
        }
        large={side === 'owner' ? 'enemy' : 'own'}
        onEnlarge={() => onGo(step, opponentOf(side))}
        enemy={isSolo ? { ...halves.player, caption: undefined } : halves.player}
        own={isSolo ? undefined : halves.owner}
        controls={<Playback at={round} last={last} valueText={place} onGo={onGo} />}
        aside={
          <>
            <ReplayAudit replay={replay} />
            {scores ? (
              // It may have to be scrolled, and holds no control.
              <div
                tabIndex={0}
                role="group"
                aria-label={t('replay.open')}
                className="flex flex-col gap-2 -outline-offset-2"
              >
                <ScoresCard firers={firers} scores={scores} names={names} />
                <RaceCard firers={firers} scores={scores} names={names} last={last} round={round} onGo={onGo} />
              </div>
            ) : (
              <>
                {meanwhile}
                {shotList}
              </>
            )}
          </>
        }
      />
      {scores && (
        <div className="mx-auto grid max-w-[100rem] grid-cols-[repeat(auto-fit,minmax(min(100%,17rem),1fr))] gap-2 px-2 pb-4 roomy:px-6">
          <RoundCard firers={firers} shots={shots} names={names} showsOdds={showsOdds} onShowOdds={setShowsOdds} />
          <CostliestCard firers={firers} scores={scores} names={names} onGo={onGo} />
          {ruleset.fleet === 'fixed' && !isSolo && <PlacingCard replay={replay} names={names} />}
          <div className="*:h-full! *:min-h-64 *:contain-size">{shotList}</div>
        </div>
      )}
      <div className="mx-auto flex max-w-2xl flex-wrap gap-2 px-2 pb-8">{links}</div>
    </>
  );
}
