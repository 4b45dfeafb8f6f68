import { useTranslations } from 'next-intl';
import { isLull } from '@/lib/battleship/exchange';
import type { Battleship } from '@/lib/battleship/game';
import type { Replay } from '@/lib/protocol/review';
import { type BySeat, bySeat, opponentOf, SEATS } from '@/lib/seat';
import { isolated, useOccupantName } from '../../_ui/who';
import { Board } from '../board/board';
import type { Heat } from '../board/heat';
import { useAccount } from './account';
import type { Half } from './frame';
import { sideOf } from './sides';
import { useRoundSounds } from './sounds';
import { Waters } from './waters';

export interface Onlooking {
  readonly halves: BySeat<Half>;
  /** What the last round did. */
  readonly account: string;
}

/** Both sides by name, as someone who plays neither sees them. */
export function useOnlooking(view: Replay<Battleship>, heats?: BySeat<Heat | undefined>): Onlooking {
  const t = useTranslations('watching');
  const [accountOf, nameOf] = [useAccount(), useOccupantName()];
  const names = bySeat((seat) => nameOf(view.seats[seat]) || t('emptySeat'));
  const halves = bySeat((seat): Half => {
    const [side, name] = [sideOf(view, seat), names[seat]];
    return {
      side,
      name: <bdi>{name}</bdi>,
      fleetLabel: t('fleet', { name }),
      enlargeLabel: t('enlarge', { name }),
      caption: t('waters', { name: isolated(name, Infinity) }),
      board: (
        <Board grid={view.ruleset}>
          <Waters label={t('waters', { name })} side={side} heat={heats?.[seat]} />
        </Board>
      ),
    };
  });
  useRoundSounds(view.history, 'owner');
  const last = view.history.findLast((report) => !isLull(report));
  const account = SEATS.flatMap((seat) =>
    accountOf('named', last?.[seat] ?? [], halves[opponentOf(seat)].side, isolated(names[seat])),
  );
  return { halves, account: account.join(' ') };
}
