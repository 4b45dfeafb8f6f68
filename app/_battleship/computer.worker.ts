import { expose } from 'comlink';
import type { Battleship } from '@/lib/battleship/game';
import { oddsFiredBy } from '@/lib/battleship/review/reviewer';
import { type ShotScores, shotScoresOf } from '@/lib/battleship/review/scores';
import type { GameView } from '@/lib/game';
import { bySeat, type Seat } from '@/lib/seat';

/** One seat's half of the review, which spares the server a whole review after every game. */
function scoresOf(view: GameView<Battleship>, seat: Seat): ShotScores {
  const odds = view.history.map((_, index) =>
    bySeat((one) => (one === seat ? oddsFiredBy(view, index, seat, { spent: () => 0 }) : null)),
  );
  return shotScoresOf(view.ruleset, view.history, odds, seat);
}

const tasks = { scoresOf };
export type BattleshipTasks = typeof tasks;
expose(tasks);
