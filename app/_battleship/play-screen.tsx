import type { ReactNode } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import { lazy } from '../_ui/lazy';
import { Loading } from '../_ui/notices';
import type { PlayScreenProps } from '../game-ui';
import { BattleScreen } from './battle/battle-screen';
import { Placing } from './placing/placing-screen';

const Watching = lazy(() => import('./battle/spectator').then((loaded) => loaded.SpectatorScreen));
const Hunting = lazy(() => import('./hunts/hunt-screen').then((loaded) => loaded.HuntScreen), { Fallback: Loading });

export function BattleshipPlayScreen(props: PlayScreenProps<Battleship>): ReactNode {
  const { you, round, hunt } = props.view;
  if (hunt) return <Hunting view={props.view} hunt={hunt} />;
  if (you === 'guest') return <Watching {...props} />;
  return round === 0 ? <Placing {...props} seat={you} /> : <BattleScreen {...props} seat={you} />;
}
