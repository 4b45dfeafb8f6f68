import type { ReactNode } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { Screens, TableProps } from '../_room/games';
import { Battle } from './battle/battle';
import { Watching } from './battle/watching';
import { Placing } from './placing/placing';
import { RulesCard, RulesLine } from './rules/summary';

function Table(props: TableProps<Battleship>): ReactNode {
  const { you, round } = props.view;
  if (you === 'guest') return <Watching {...props} />;
  return round === 0 ? <Placing {...props} seat={you} /> : <Battle {...props} seat={you} />;
}

export const battleshipScreens: Screens<Battleship> = { Table, RulesLine, RulesCard };
