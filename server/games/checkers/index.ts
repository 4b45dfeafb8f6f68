import { z } from 'zod';
import { recordOfView } from '@/lib/checkers/pdn/record';
import { writeGame } from '@/lib/checkers/pdn/write';
import type { Checkers } from '@/lib/checkers/game';
import { blundersIn, blundersSchema } from '@/lib/checkers/review/exercises';
import type { Assessment } from '@/lib/checkers/review/mistakes';
import { BALLOT_RULES } from '@/lib/checkers/variants';
import {
  CHECKERS_PRESETS,
  checkersCreateSchema,
  type CheckersHabits,
  checkersHabitsSchema,
  checkersMoveOf,
  type CheckersRequest,
  checkersRulesFor,
  checkersStatusOf,
  checkersStatusSchema,
  type CheckersView,
  moveEventSchema,
  moveRequestSchema,
  type WrittenMove,
} from '@/lib/checkers/protocol';
import { CHECKERS_STATISTICS, USUAL_START } from '@/lib/checkers/statistics';
import type { PlayRequest, Replay } from '@/lib/protocol/room';
import { refuse } from '@/lib/refusal';
import { viewOf } from '@/lib/room/view';
import { countsOf, histogramOf } from '@/lib/tallies';
import { playMove } from '../../http/play-routes';
import { Refused, route, SEAT_PATH, unwrap } from '../../http/route';
import { english } from '../../runtime/errors';
import type { Services } from '../../services';
import { ownExercises } from '../exercises';
import type { CsvRow, GameApi, RoomMove, ServerGame } from '../game-api';
import { addCheckersCommands } from './cli';

function moveFor(request: PlayRequest<WrittenMove>): RoomMove {
  return { move: checkersMoveOf(request), id: request.id };
}

async function habitsOf({ statistics }: Services): Promise<CheckersHabits> {
  const tallies = await statistics.tallies({ statistics: Object.values(CHECKERS_STATISTICS), ruleset: USUAL_START });
  return {
    openings: [...countsOf(tallies, CHECKERS_STATISTICS.openings)].sort(([, a], [, b]) => b - a),
    lengths: histogramOf(tallies, CHECKERS_STATISTICS.lengths),
  };
}

async function csvRows(services: Services): Promise<CsvRow[]> {
  const { openings, lengths } = await habitsOf(services);
  return [
    // A spreadsheet would take 11-15 for a date.
    ...openings.map(([move, count]): CsvRow => ['', 'first moves', move.replace('-', ' to '), count]),
    ...lengths.map((length): CsvRow => ['', 'games by moves', ...length]),
  ];
}

const ROUTES = [
  route(
    `POST ${SEAT_PATH}/move`,
    { summary: 'Move, in checkers', body: moveRequestSchema, status: 202, reply: z.enum(['ok', 'win', 'draw']) },
    async (request, services) => playMove(services, await request.player('checkers'), moveFor(request.body())),
  ),
  route(
    `GET ${SEAT_PATH}/pdn`,
    { summary: 'A game of checkers so far, as PDN', reply: z.object({ pdn: z.string() }) },
    async (request) => {
      const { room } = await request.member();
      if (room.kind !== 'checkers') throw new Refused(refuse('not_in_this_game'));
      return { pdn: writeGame(recordOfView(viewOf(room, 'guest') as CheckersView, true)) };
    },
  ),
  route(
    'GET /api/me/blunders',
    { summary: 'The blunders of your latest games of checkers', player: 'needs', reply: blundersSchema },
    (request, services) =>
      ownExercises(request, services, {
        kind: 'checkers',
        exercisesIn: (replay, findings, seat) => blundersIn(replay as Replay<Checkers>, findings as Assessment[], seat),
      }),
  ),
  route(
    'GET /api/stats/checkers',
    { summary: 'First moves and game lengths', reply: checkersHabitsSchema },
    (_request, services) => habitsOf(services),
  ),
];

export const checkersServer: ServerGame = {
  start: (): GameApi<CheckersRequest, WrittenMove> => ({
    presets: new Map(CHECKERS_PRESETS.map((rules) => [rules, { suitsQuickMatch: rules !== BALLOT_RULES }])),
    createSchema: checkersCreateSchema,
    rulesFor: (asked) => unwrap(checkersRulesFor(asked)),
    playSchema: moveRequestSchema,
    moveFor,
    events: { move: moveEventSchema },
    statusSchema: checkersStatusSchema,
    statusOf: checkersStatusOf,
    routes: ROUTES,
    async countedRulesets({ statistics }) {
      const totals = await statistics.totalsByRuleset(CHECKERS_STATISTICS.lengths, 1);
      return [...totals].map(([ruleset, count]) => ({ ruleset, name: english('games.checkers.name'), count }));
    },
    csv: { rows: (_request, services) => csvRows(services) },
  }),
  addCommands: addCheckersCommands,
};
