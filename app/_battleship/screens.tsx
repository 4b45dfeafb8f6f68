import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { Screens, TableProps } from '../_room/games';
import { Pending } from '../_ui/problem';
import { Battle } from './battle/battle';
import { Watching } from './battle/watching';
import { Placing } from './placing/placing';
import { RulesCard, RulesLine } from './rules/summary';

const Replay = dynamic(() => import('./replay/replay').then(({ BattleshipReplay }) => BattleshipReplay), {
  loading: () => <Pending problem={undefined} />,
});

function Table(props: TableProps<Battleship>): ReactNode {
  const { you, round } = props.view;
  if (you === 'guest') return <Watching {...props} />;
  return round === 0 ? <Placing {...props} seat={you} /> : <Battle {...props} seat={you} />;
}

export const battleshipScreens: Screens<Battleship> = { Table, Replay, RulesLine, RulesCard };
