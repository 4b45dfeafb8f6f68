import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { refusalOf } from '@/lib/battleship/layouts/verdict';
import {
  battleshipCreateSchema,
  battleshipMoveOf,
  battleshipStatusOf,
  battleshipStatusSchema,
  exportQuerySchema,
  type SentMove,
  sentMoveSchema,
  setMapSchema,
  shootSchema,
  shotSchema,
} from '@/lib/battleship/protocol';
import { commandIdFor } from '@/lib/protocol/input';
import { CUSTOM_RULES, DEFAULT_PRESET } from '@/lib/protocol/limits';
import { type PlayRequest, playSchema } from '@/lib/protocol/room';
import { refuse } from '@/lib/refusal';
import type { GameRules } from '@/lib/room/events';
import { playMove } from '../../http/play-routes';
import { type ApiRequest, okSchema, Refused, route, SEAT_PATH } from '../../http/route';
import type { GameApi, RoomMove, ServerGame } from '../game-api';
import { EXERCISE_ROUTES } from './exercise-routes';
import { huntRoutes } from './hunt-routes';
import { LayoutSearches } from './layout-searches';
import { loadPresets, presetCalled } from './presets';
import { rulesRoutes } from './rules-routes';
import { countedRulesets, csvRows, statisticsRoutes } from './statistics-routes';

function moveFor(request: PlayRequest<SentMove>): RoomMove {
  const move = battleshipMoveOf(request);
  return { move, id: move.type === 'fire' ? request.id : commandIdFor('setmap', request.id) };
}

function playRequestOf(shot: z.infer<typeof shootSchema>): PlayRequest<SentMove> {
  return { id: shot.id, round: shot.round, move: shot };
}

const MOVE_ROUTES = [
  route(
    `POST ${SEAT_PATH}/setmap`,
    { summary: 'Place the fleet', body: setMapSchema, status: 202, reply: okSchema },
    async (request, services) => {
      const sender = await request.player('battleship');
      const fleet = request.body();
      return playMove(services, sender, moveFor({ move: fleet, id: 'id' in fleet ? fleet.id : undefined }));
    },
  ),
  route(
    `POST ${SEAT_PATH}/shoot`,
    { summary: 'Fire', body: shootSchema, status: 202, reply: z.enum(['miss', 'hit', 'sink', 'win', 'pending']) },
    async (request, services) =>
      playMove(services, await request.player('battleship'), moveFor(playRequestOf(request.body()))),
  ),
];

export const battleshipServer: ServerGame = {
  async start(config, workers): Promise<GameApi<z.infer<typeof battleshipCreateSchema>, SentMove>> {
    const searches = new LayoutSearches(workers);
    const presets = await loadPresets(config.presetsFile, searches);
    async function rulesFor(
      { ruleset, rules = ruleset ?? DEFAULT_PRESET }: z.infer<typeof battleshipCreateSchema>,
      request: ApiRequest,
    ): Promise<GameRules> {
      const chosen = typeof rules === 'string' ? presetCalled(presets, rules).ruleset : rules;
      if (ruleset && !isDeepStrictEqual(ruleset, chosen))
        throw new Refused(refuse('malformed', { cause: 'rules and ruleset differ: send one of them' }));
      if (typeof rules === 'string') return { rules, ruleset: chosen };
      const refusal = refusalOf(await request.queued('checks', () => searches.judge(rules)));
      if (refusal) throw new Refused(refusal);
      return { rules: CUSTOM_RULES, ruleset: rules };
    }
    return {
      presets: new Map([...presets].map(([id, { ruleset }]) => [id, { suitsQuickMatch: ruleset.fleet !== 'free' }])),
      createSchema: battleshipCreateSchema,
      rulesFor,
      playSchema: playSchema.extend({ move: sentMoveSchema }),
      moveFor,
      events: { shot: shotSchema.transform(playRequestOf) },
      statusSchema: battleshipStatusSchema,
      statusOf: battleshipStatusOf,
      routes: [
        ...MOVE_ROUTES,
        ...rulesRoutes(presets, searches),
        ...statisticsRoutes(presets, searches),
        ...huntRoutes(rulesFor, searches),
        ...EXERCISE_ROUTES,
      ],
      countedRulesets: (services) => countedRulesets(presets, services),
      csv: { query: exportQuerySchema, rows: (request, services) => csvRows(presets, request, services) },
    };
  },
};
