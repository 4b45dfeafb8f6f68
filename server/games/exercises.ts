import type { GameKind } from '@/lib/games';
import type { Replay } from '@/lib/protocol/room';
import { replayOf } from '@/lib/room/view';
import type { Seat } from '@/lib/seat';
import { type ApiRequest, unwrap } from '../http/route';
import type { Services } from '../services';

const LATEST_GAMES = 10;
/** It leaves most of the places for reviews to those who have just finished a game. */
const REVIEWS_AT_ONCE = 2;

interface ExerciseSource<Exercise> {
  readonly kind: GameKind;
  readonly suits?: (replay: Replay) => boolean;
  readonly exercisesIn: (replay: Replay, findings: readonly unknown[], seat: Seat) => Exercise[];
}

/** From the reviews of the caller's latest games. `pending` counts those that are still to be made. */
export async function ownExercises<Exercise>(
  request: ApiRequest,
  { profiles, reviews }: Services,
  { kind, suits = () => true, exercisesIn }: ExerciseSource<Exercise>,
): Promise<{ exercises: Exercise[]; pending: number }> {
  const { playerId } = await request.signedInCaller();
  await request.limit('searches');
  const reply = { exercises: [] as Exercise[], pending: 0 };
  for (const { room, seat } of await profiles.latestGames(playerId, kind, LATEST_GAMES)) {
    const replay = unwrap(replayOf(room));
    if (!suits(replay) || replay.history.length === 0) continue;
    const review = reply.pending < REVIEWS_AT_ONCE ? await reviews.of(room) : undefined;
    if (!review?.ok || !review.value.findings) reply.pending++;
    else reply.exercises.push(...exercisesIn(replay, review.value.findings, seat));
  }
  return reply;
}
