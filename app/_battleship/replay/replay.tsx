import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import { marksOf, type RoundOdds } from '@/lib/battleship/review/marks';
import { bySeat, opponentOf } from '@/lib/seat';
import type { ReplayProps } from '../../_room/games';
import { useReview } from '../../_room/replay/review';
import { Playback } from '../../_ui/playback';
import { StatusBar } from '../../_ui/status-bar';
import { Who } from '../../_ui/who';
import { Frame } from '../battle/frame';
import { useOnlooking } from '../battle/onlooking';
import { ShotList } from '../battle/shot-list';
import { CostliestCard, MarksCard, RaceCard, RoundCard } from './cards';
import { PlacingCard } from './placing-card';

export function BattleshipReplay({ replay, step, onGo, outcome, links }: ReplayProps<Battleship>): ReactNode {
  const t = useTranslations();
  const { ruleset, history, seats } = replay;
  const [last, round] = [history.length, Math.min(step, history.length)];
  const { findings, meanwhile } = useReview<RoundOdds>(replay.game);
  const marks = useMemo(
    () => findings && bySeat((seat) => marksOf(ruleset, history, findings, seat)),
    [ruleset, history, findings],
  );
  const shots = bySeat((seat) => marks?.[seat].shots.filter((shot) => shot.round === round) ?? []);
  const [showsOdds, setShowsOdds] = useState(true);
  const heats = bySeat((seat) => {
    const odds = showsOdds && findings?.[round - 1]?.[opponentOf(seat)];
    return odds ? { odds, best: shots[opponentOf(seat)].map(({ best }) => best) } : undefined;
  });
  const { halves, account } = useOnlooking({ ...replay, history: history.slice(0, round) }, heats);
  const [large, setLarge] = useState<'enemy' | 'own'>('enemy');
  const place = t('replay.round', { round, rounds: last });
  const names = bySeat((seat) => <Who occupant={seats[seat]} brief />);

  return (
    <>
      <Frame
        grid={ruleset}
        status={
          <StatusBar
            status={{ tone: 'calm', headline: place, detail: round === last ? outcome : account || t('replay.fleets') }}
          />
        }
        large={large}
        onEnlarge={setLarge}
        enemy={halves.player}
        own={halves.owner}
        controls={<Playback at={round} last={last} valueText={place} onGo={onGo} />}
        aside={
          <>
            {marks ? (
              <>
                <RoundCard shots={shots} names={names} showsOdds={showsOdds} onShowOdds={setShowsOdds} />
                <RaceCard marks={marks} names={names} last={last} round={round} onGo={onGo} />
              </>
            ) : (
              <>
                {meanwhile}
                <ShotList history={history.slice(0, round)} seat="owner" names={[names.owner, names.player]} />
              </>
            )}
            <div className="flex flex-wrap gap-2">{links}</div>
          </>
        }
      />
      {marks && (
        <div className="mx-auto grid max-w-[100rem] grid-cols-[repeat(auto-fit,minmax(min(100%,17rem),1fr))] gap-2 px-2 pb-8 roomy:px-6">
          <MarksCard marks={marks} names={names} />
          <CostliestCard
            marks={marks}
            names={names}
            onGo={(seat, to) => {
              setLarge(seat === 'owner' ? 'enemy' : 'own');
              onGo(to);
            }}
          />
          {ruleset.fleet === 'fixed' && <PlacingCard replay={replay} names={names} />}
        </div>
      )}
    </>
  );
}
