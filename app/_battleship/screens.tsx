import type { ReactNode } from 'react';
import type { Battleship } from '@/lib/battleship/game';
import type { Screens, TableProps } from '../_room/games';
import { Battle } from './battle/battle';
import { Placing } from './placing/placing';
import { RulesCard, RulesLine } from './rules/summary';

function Table(props: TableProps<Battleship>): ReactNode {
  return props.view.round === 0 ? <Placing {...props} /> : <Battle {...props} />;
}

export const battleshipScreens: Screens<Battleship> = { Table, RulesLine, RulesCard };
