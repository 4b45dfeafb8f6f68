import type { Battleship } from '@/lib/battleship/game';
import { lazy } from '../_ui/lazy';
import { Loading } from '../_ui/notices';
import type { GameUi } from '../game-ui';
import { RulesLine } from './rules/summary';
import { CLOCKS } from './clocks';

export const battleshipUi: GameUi<Battleship> = {
  PlayScreen: lazy(() => import('./play-screen').then((loaded) => loaded.BattleshipPlayScreen), { Fallback: Loading }),
  ReplayScreen: lazy(() => import('./replay/replay').then((loaded) => loaded.BattleshipReplay), { Fallback: Loading }),
  RulesLine,
  clocks: CLOCKS,
  parts: {
    join: () => import('./rules/cards'),
    create: () => import('./create/create-form'),
    rules: () => import('./guide'),
    statistics: () => import('./statistics/statistics'),
    profile: () => import('./statistics/hiding-places'),
    tournament: () => import('./tournament'),
    settings: () => import('./settings'),
    device: () => import('./device'),
  },
};
