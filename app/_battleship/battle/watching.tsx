import { ArrowUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isLull } from '@/lib/battleship/exchange';
import type { Battleship } from '@/lib/battleship/game';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { type BySeat, opponentOf, type Seat, SEATS } from '@/lib/seat';
import type { TableProps } from '../../_room/games';
import type { Status } from '../../_ui/status-bar';
import { isolated, Who } from '../../_ui/who';
import { Board } from '../board/board';
import { useAccount } from './account';
import { Frame, type Half } from './frame';
import { useNote } from './note';
import { ShotList } from './shot-list';
import { sideOf } from './sides';
import { Waters } from './waters';

function useHalf(view: BattleshipView, seat: Seat): Half {
  const t = useTranslations('watching');
  const side = sideOf(view, seat);
  const name = side.occupant?.name ?? t('emptySeat');
  return {
    side,
    name: side.occupant ? <Who occupant={side.occupant} /> : name,
    note: useNote(view, seat),
    fleetLabel: t('fleet', { name }),
    enlargeLabel: t('enlarge', { name }),
    board: (
      <Board grid={view.ruleset}>
        <Waters label={t('waters', { name })} side={side} />
      </Board>
    ),
  };
}

function useWatchingStatus({ stage, round, history }: BattleshipView, halves: BySeat<Half>): Status {
  const t = useTranslations('watching');
  const accountOf = useAccount();
  const last = history.findLast((report) => !isLull(report));
  const lastRound = SEATS.flatMap((seat) => {
    const who = isolated(halves[seat].side.occupant?.name ?? '');
    return accountOf('named', last?.[seat] ?? [], halves[opponentOf(seat)].side, who);
  });
  return {
    tone: 'calm',
    headline: t('headline', { stage, round }),
    detail: lastRound.join(' ') || t('hidden'),
  };
}

/** The battle as a guest sees it. */
export function Watching({ view, panel, afterGame }: TableProps<Battleship>): ReactNode {
  const [large, setLarge] = useState<'enemy' | 'own'>('enemy');
  const [owner, player] = [useHalf(view, 'owner'), useHalf(view, 'player')];
  return (
    <Frame
      grid={view.ruleset}
      status={useWatchingStatus(view, { owner, player })}
      large={large}
      onEnlarge={setLarge}
      enemy={owner}
      own={player}
      controls={
        afterGame || (
          <p className="truncate text-sm font-semibold roomy:hidden">
            <ArrowUp className="me-1 inline" />
            {(large === 'enemy' ? owner : player).name}
          </p>
        )
      }
      aside={
        <>
          {panel}
          <ShotList history={view.history} seat="owner" names={[owner.name, player.name]} />
        </>
      }
    />
  );
}
