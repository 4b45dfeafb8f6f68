import type { ReactNode } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { PlayScreenProps } from '../_room/games';
import { lazy } from '../_ui/lazy';
import { BattleScreen } from './battle/battle';
import { Placing } from './placing/placing';

const Watching = lazy(() => import('./battle/watching').then((loaded) => loaded.SpectatorScreen));

export function BattleshipPlayScreen(props: PlayScreenProps<Battleship>): ReactNode {
  const { you, round } = props.view;
  if (you === 'guest') return <Watching {...props} />;
  return round === 0 ? <Placing {...props} seat={you} /> : <BattleScreen {...props} seat={you} />;
}
