import type { Battleship } from '@/lib/battleship/game';
import type { Screens } from '../_room/games';
import { lazy } from '../_ui/lazy';
import { Loading } from '../_ui/problem';
import { RulesCard, RulesLine } from './rules/summary';

const Replay = lazy(() => import('./replay/replay').then(({ BattleshipReplay }) => BattleshipReplay), {
  Fallback: Loading,
});

const Table = lazy(() => import('./table').then(({ BattleshipPlayScreen: BattleshipTable }) => BattleshipTable), {
  Fallback: Loading,
});

export const battleshipScreens: Screens<Battleship> = { PlayScreen: Table, ReplayScreen: Replay, RulesLine, RulesCard };
