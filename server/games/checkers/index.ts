import { z } from 'zod';
import { fenOf, readFen } from '@/lib/checkers/fen';
import { legalMoves } from '@/lib/checkers/moves';
import { squaresIn } from '@/lib/checkers/pdn/notation';
import { recordOfView } from '@/lib/checkers/pdn/record';
import { writeGame } from '@/lib/checkers/pdn/write';
import { CHECKERS_RULES, otherColour, samePosition, START } from '@/lib/checkers/position';
import {
  checkersCreateSchema,
  type CheckersHabits,
  checkersHabitsSchema,
  checkersStatusOf,
  checkersStatusSchema,
  type CheckersView,
  moveEventSchema,
  moveRequestSchema,
  type WrittenMove,
} from '@/lib/checkers/protocol';
import type { CheckersMove } from '@/lib/checkers/state';
import { CHECKERS_STATISTICS, USUAL_START } from '@/lib/checkers/statistics';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import type { PlayRequest } from '@/lib/protocol/room';
import { refuse } from '@/lib/refusal';
import { viewOf } from '@/lib/room/view';
import { countsOf, histogramOf } from '@/lib/tallies';
import { playMove } from '../../http/play-routes';
import { Refused, route, SEAT_PATH, unwrap } from '../../http/route';
import type { Services } from '../../services';
import type { CsvRow, GameApi, GameRules, RoomMove, ServerGame } from '../game-api';
import { addCheckersCommands } from './cli';

type Asked = z.infer<typeof checkersCreateSchema>;

function rulesFor({ rules = CHECKERS_RULES, ruleset, ...short }: Asked): GameRules {
  if (rules !== CHECKERS_RULES) throw new Refused(refuse('unknown_preset', { presets: CHECKERS_RULES }));
  if (ruleset && (short.side ?? short.fen))
    throw new Refused(refuse('malformed', { cause: 'side and fen go either in ruleset or in its place' }));
  const { side = 'black', fen } = ruleset ?? short;
  const start = fen === undefined ? START : unwrap(readFen(fen));
  if (legalMoves(start).length === 0 || start[otherColour(start.turn)] === 0) throw new Refused(refuse('fen_finished'));
  return samePosition(start, START)
    ? { rules, ruleset: { side } }
    : { rules: CUSTOM_RULES, ruleset: { side, fen: fenOf(start) } };
}

function moveFor({ move, id, round }: PlayRequest<WrittenMove>): RoomMove & { move: CheckersMove } {
  return { move: { round, path: typeof move === 'string' ? squaresIn(move) : move }, id };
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
    'GET /api/stats/checkers',
    { summary: 'First moves and game lengths', reply: checkersHabitsSchema },
    (_request, services) => habitsOf(services),
  ),
];

export const checkersServer: ServerGame = {
  start: (): GameApi<Asked, WrittenMove> => ({
    presets: new Map([[CHECKERS_RULES, { suitsQuickMatch: true }]]),
    createSchema: checkersCreateSchema,
    rulesFor,
    playSchema: moveRequestSchema,
    moveFor,
    events: { move: moveEventSchema },
    statusSchema: checkersStatusSchema,
    statusOf: checkersStatusOf,
    routes: ROUTES,
    csv: { rows: (_request, services) => csvRows(services) },
  }),
  addCommands: addCheckersCommands,
};
