import dynamic from 'next/dynamic';
import type { Battleship } from '@/lib/battleship/game';
import type { Screens } from '../_room/games';
import { Loading } from '../_ui/problem';
import { RulesCard, RulesLine } from './rules/summary';

const Replay = dynamic(() => import('./replay/replay').then(({ BattleshipReplay }) => BattleshipReplay), {
  loading: Loading,
});

const Table = dynamic(() => import('./table').then(({ BattleshipTable }) => BattleshipTable), { loading: Loading });

export const battleshipScreens: Screens<Battleship> = { Table, Replay, RulesLine, RulesCard };
