import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { PlayScreenProps } from '../../_room/games';
import { StatusLine } from '../../_room/status-line';
import { BattleLayout } from './frame';
import { usePlayerBadge } from './note';
import { useSpectatorView } from './onlooking';
import { ShotList } from './shot-list';

/** The battle as a guest sees it. */
export function SpectatorScreen({ view, panel, afterGame }: PlayScreenProps<Battleship>): ReactNode {
  const [large, setLarge] = useState<'enemy' | 'own'>('enemy');
  const t = useTranslations('watching');
  const {
    halves: { owner, player },
    summary,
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
      controls={afterGame}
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
