import type { ReactNode } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { TableProps } from '../_room/games';
import { lazy } from '../_ui/lazy';
import { Battle } from './battle/battle';
import { Placing } from './placing/placing';

const Watching = lazy(() => import('./battle/watching').then((loaded) => loaded.Watching));

export function BattleshipTable(props: TableProps<Battleship>): ReactNode {
  const { you, round } = props.view;
  if (you === 'guest') return <Watching {...props} />;
  return round === 0 ? <Placing {...props} seat={you} /> : <Battle {...props} seat={you} />;
}
