import { useTranslations } from 'next-intl';
import { isEmptyRound } from '@/lib/battleship/exchange';
import type { Battleship } from '@/lib/battleship/game';
import type { Replay } from '@/lib/protocol/review';
import { type BySeat, bySeat, opponentOf, SEATS } from '@/lib/seat';
import { bidiIsolate, useOccupantName } from '../../_ui/who';
import { Board } from '../board/board';
import type { Heat } from '../board/heat';
import { useShotSummary } from './account';
import type { Half } from './frame';
import { sideOf } from './sides';
import { useRoundSounds } from './sounds';
import { BoardLayers } from './waters';

export interface SpectatorView {
  readonly halves: BySeat<Half>;
  /** What the last round did. */
  readonly summary: string;
}

/** Both sides by name, as someone who plays neither sees them. */
export function useSpectatorView(view: Replay<Battleship>, heats?: BySeat<Heat | undefined>): SpectatorView {
  const t = useTranslations('watching');
  const [summaryOf, nameOf] = [useShotSummary(), useOccupantName()];
  const names = bySeat((seat) => nameOf(view.seats[seat]) || t('emptySeat'));
  const halves = bySeat((seat): Half => {
    const [side, name] = [sideOf(view, seat), names[seat]];
    return {
      side,
      name: <bdi>{name}</bdi>,
      fleetLabel: t('fleet', { name }),
      enlargeLabel: t('enlarge', { name }),
      caption: t('waters', { name: bidiIsolate(name, Infinity) }),
      board: (
        <Board grid={view.ruleset}>
          <BoardLayers label={t('waters', { name })} side={side} heat={heats?.[seat]} />
        </Board>
      ),
    };
  });
  useRoundSounds(view.history, 'owner');
  const last = view.history.findLast((report) => !isEmptyRound(report));
  const summary = SEATS.flatMap((seat) =>
    summaryOf('named', last?.[seat] ?? [], halves[opponentOf(seat)].side, bidiIsolate(names[seat])),
  );
  return { halves, summary: summary.join(' ') };
}
