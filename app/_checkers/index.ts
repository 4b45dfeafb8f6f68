import type { Checkers } from '@/lib/checkers/game';
import { lazy } from '../_ui/lazy';
import { Loading } from '../_ui/notices';
import type { GameUi } from '../game-ui';
import { RulesLine } from './rules-line';
import { CLOCKS } from './clocks';

export const checkersUi: GameUi<Checkers> = {
  PlayScreen: lazy(() => import('./play-screen').then((loaded) => loaded.CheckersPlayScreen), { Fallback: Loading }),
  ReplayScreen: lazy(() => import('./replay').then((loaded) => loaded.CheckersReplay), { Fallback: Loading }),
  RulesLine,
  QuickRules: lazy(() => import('./variant-choice').then((loaded) => loaded.QuickRules)),
  clocks: CLOCKS,
  parts: {
    join: () => import('./rules-card'),
    create: () => import('./create-form'),
    rules: () => import('./guide'),
    statistics: () => import('./statistics'),
    tournament: () => import('./tournament'),
    settings: () => import('./settings'),
    device: () => import('./device'),
  },
};
