import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import { isEmptyRound } from '@/lib/battleship/shots';
import type { Replay } from '@/lib/protocol/room';
import { bySeat, type BySeat, opponentOf, SEATS } from '@/lib/seat';
import { AfterGame } from '../../_room/later-parts';
import { StatusLine } from '../../_room/status-line';
import { lazy } from '../../_ui/lazy';
import { bidiIsolate, useOccupantName } from '../../_ui/player-name';
import type { PlayScreenProps } from '../../game-ui';
import { Board } from '../board/board';
import type { Heat } from '../board/overlays';
import { useVolleySounds } from '../effects/sounds';
import { isShowingFire, useVolleys } from '../effects/use-volleys';
import { BattleLayout, type Half } from './battle-layout';
import { BoardLayers } from './board-layers';
import { ShotList } from './shot-list';
import { sideOf } from './side-view';
import { usePlayerBadge, useShotSummary } from './status';

const BothSidesFacts = lazy(() => import('./end-facts').then((loaded) => loaded.BothSidesFacts));

export interface SpectatorView {
  readonly halves: BySeat<Half>;
  /** What the last round did. */
  readonly summary: string;
  readonly isFiring: boolean;
}

/** Both sides by name, as someone who plays neither sees them. */
export function useSpectatorView(view: Replay<Battleship>, heats?: BySeat<Heat | undefined>): SpectatorView {
  const t = useTranslations('watching');
  const [summaryOf, nameOf] = [useShotSummary(), useOccupantName()];
  const names = bySeat((seat) => nameOf(view.seats[seat]) || t('emptySeat'));
  const volleys = useVolleys(view.ruleset, view.history, 'owner');
  useVolleySounds(volleys);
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
          <BoardLayers label={t('waters', { name })} side={side} heat={heats?.[seat]} volleys={volleys[seat]} />
        </Board>
      ),
    };
  });
  const last = view.history.findLast((report) => !isEmptyRound(report));
  const summary = SEATS.flatMap((seat) =>
    summaryOf('named', last?.[seat] ?? [], halves[opponentOf(seat)].side, bidiIsolate(names[seat])),
  );
  return { halves, summary: summary.join(' '), isFiring: isShowingFire(volleys) };
}

/** The battle as a guest sees it. */
export function SpectatorScreen({ view, panel }: PlayScreenProps<Battleship>): ReactNode {
  const [large, setLarge] = useState<'enemy' | 'own'>('enemy');
  const t = useTranslations('watching');
  const {
    halves: { owner, player },
    summary,
    isFiring,
  } = useSpectatorView(view);
  const headline = t('headline', { stage: view.stage, round: view.round });
  return (
    <BattleLayout
      grid={view.ruleset}
      status={<StatusLine status={{ tone: 'calm', headline, detail: summary || t('hidden') }} />}
      large={large}
      onEnlarge={setLarge}
      enemy={{ ...owner, badge: usePlayerBadge(view, 'owner') }}
      own={{ ...player, badge: usePlayerBadge(view, 'player') }}
      controls={
        view.stage === 'finished' && (
          <AfterGame isEarly={isFiring}>
            <BothSidesFacts view={view} />
          </AfterGame>
        )
      }
      aside={
        <>
          {panel}
          <ShotList
            history={view.history}
            seat="owner"
            sides={{ owner: owner.side, player: player.side }}
            names={[owner.name, player.name]}
          />
        </>
      }
    />
  );
}
