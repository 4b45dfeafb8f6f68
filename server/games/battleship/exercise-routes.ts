import type { Battleship } from '@/lib/battleship/game';
import { exercisesIn, exercisesSchema, hasExercises } from '@/lib/battleship/review/exercises';
import type { RoundOdds } from '@/lib/battleship/review/scores';
import type { Replay } from '@/lib/protocol/room';
import { route, type Route } from '../../http/route';
import { ownExercises } from '../exercises';

export const EXERCISE_ROUTES: readonly Route[] = [
  route(
    'GET /api/me/exercises',
    { summary: 'The costliest shots of your latest games', player: 'needs', reply: exercisesSchema },
    (request, services) =>
      ownExercises(request, services, {
        kind: 'battleship',
        suits: (replay) => hasExercises(replay as Replay<Battleship>),
        exercisesIn: (replay, findings, seat) =>
          exercisesIn(replay as Replay<Battleship>, findings as RoundOdds[], seat),
      }),
  ),
];
