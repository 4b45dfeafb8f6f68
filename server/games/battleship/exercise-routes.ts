import type { Battleship } from '@/lib/battleship/game';
import { type Exercises, exercisesIn, exercisesSchema, hasExercises } from '@/lib/battleship/review/exercises';
import type { RoundOdds } from '@/lib/battleship/review/scores';
import type { Replay } from '@/lib/protocol/room';
import { replayOf } from '@/lib/room/view';
import { route, type Route, unwrap } from '../../http/route';

const LATEST_GAMES = 10;
/** It leaves most of the places for reviews to those who have just finished a game. */
const REVIEWS_AT_ONCE = 2;

export const EXERCISE_ROUTES: readonly Route[] = [
  route(
    'GET /api/me/exercises',
    { summary: 'The costliest shots of your latest games', player: 'needs', reply: exercisesSchema },
    async (request, { profiles, reviews }) => {
      const { playerId } = await request.signedInCaller();
      await request.limit('searches');
      const reply: Exercises = { exercises: [], pending: 0 };
      for (const { room, seat } of await profiles.latestGames(playerId, 'battleship', LATEST_GAMES)) {
        const replay = unwrap(replayOf(room)) as Replay<Battleship>;
        if (!hasExercises(replay) || replay.history.length === 0) continue;
        const review = reply.pending < REVIEWS_AT_ONCE ? await reviews.of(room) : undefined;
        if (!review?.ok || !review.value.findings) reply.pending++;
        else reply.exercises.push(...exercisesIn(replay, review.value.findings as RoundOdds[], seat));
      }
      return reply;
    },
  ),
];
