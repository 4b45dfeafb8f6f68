import { expose } from 'comlink';
import { battleshipBot } from '@/lib/battleship/bots/bot';
import type { Battleship } from '@/lib/battleship/game';
import { rulesSearches } from '@/lib/battleship/layouts/searches';
import { battleshipReviewer, oddsFiredBy } from '@/lib/battleship/review/reviewer';
import { type ShotScores, shotScoresOf } from '@/lib/battleship/review/scores';
import type { GameView } from '@/lib/game';
import { bySeat, type Seat } from '@/lib/seat';
import { computerTasks, deviceContext } from '../_device/searching';

/** One seat's half of the review, which spares the server a whole review after every game. */
function scoresOf(view: GameView<Battleship>, seat: Seat): ShotScores {
  const odds = view.history.map((_, index) =>
    bySeat((one) => (one === seat ? oddsFiredBy(view, index, seat, { spent: () => 0 }) : null)),
  );
  return shotScoresOf(view.ruleset, view.history, odds, seat);
}

const tasks = {
  ...computerTasks(() => Promise.resolve({ bot: battleshipBot, reviewer: battleshipReviewer })),
  ...rulesSearches(deviceContext),
  scoresOf,
};
export type BattleshipTasks = typeof tasks;
expose(tasks);
