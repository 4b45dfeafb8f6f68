import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { TableProps } from '../../_room/games';
import { StatusLine } from '../../_room/status-line';
import { Frame } from './frame';
import { useNote } from './note';
import { useOnlooking } from './onlooking';
import { ShotList } from './shot-list';

/** The battle as a guest sees it. */
export function Watching({ view, panel, afterGame }: TableProps<Battleship>): ReactNode {
  const [large, setLarge] = useState<'enemy' | 'own'>('enemy');
  const t = useTranslations('watching');
  const {
    halves: { owner, player },
    account,
  } = useOnlooking(view);
  const headline = t('headline', { stage: view.stage, round: view.round });
  return (
    <Frame
      grid={view.ruleset}
      status={<StatusLine status={{ tone: 'calm', headline, detail: account || t('hidden') }} />}
      large={large}
      onEnlarge={setLarge}
      enemy={{ ...owner, note: useNote(view, 'owner') }}
      own={{ ...player, note: useNote(view, 'player') }}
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
