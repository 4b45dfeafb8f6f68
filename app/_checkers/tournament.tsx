import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { CHECKERS_RULES, type Colour } from '@/lib/checkers/position';
import type { CheckersView } from '@/lib/checkers/protocol';
import { lineOn, seatOf } from '@/lib/checkers/state';
import { useClocks } from '../_room/clocks';
import { PlayerName } from '../_ui/player-name';
import type { TournamentPreset } from '../game-ui';
import { CheckersBoard } from './board/board';
import { PlayerBar } from './checkers-layout';

const USUAL_GAME = { moves: 30, secondsAMove: 6, isSimultaneous: false, setupSeconds: 0 };

export function Presets({ children }: { children: (presets: readonly TournamentPreset[]) => ReactNode }): ReactNode {
  const t = useTranslations('games.checkers');
  return children([{ id: CHECKERS_RULES, name: t('name'), isRankable: true, ...USUAL_GAME }]);
}

export function WatchedGame({ view: { table, seats } }: { view: CheckersView }): ReactNode {
  const line = useMemo(() => lineOn(table), [table]);
  const clocks = useClocks();
  function barOf(colour: Colour): ReactNode {
    const seat = seatOf(table.colours, colour);
    return (
      <PlayerBar line={line} colour={colour} name={<PlayerName occupant={seats[seat]} />} clock={clocks?.[seat]} />
    );
  }
  return (
    <div className="mx-auto w-full max-w-[calc(var(--room)-4rem)]">
      {barOf('white')}
      <CheckersBoard line={line} near="black" />
      {barOf('black')}
    </div>
  );
}
