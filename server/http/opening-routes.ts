import { Hono } from 'hono';
import { refusalOf } from '@/lib/battleship/layouts/verdict';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { fenOf, readFen } from '@/lib/checkers/fen';
import { legalMoves } from '@/lib/checkers/moves';
import { otherColour, samePosition, START } from '@/lib/checkers/position';
import { CHECKERS_RULES, CUSTOM_RULES } from '@/lib/protocol/limits';
import { type CreateRequest, createSchema, quickMatchSchema } from '@/lib/protocol/opening';
import { refuse } from '@/lib/refusal';
import type { RoomSettings } from '@/lib/room/events';
import { createGame } from '../rooms/seating';
import { gameIdFor, newToken } from '../rooms/tokens';
import type { Services } from '../services';
import { accepted, addressOf, type Api, bodyOf, type Call, inTurn, limit, Refused } from './request';
import { presetCalled } from './rules-routes';

function checkersRules({
  side = 'black',
  fen,
}: Pick<CreateRequest, 'side' | 'fen'>): Pick<RoomSettings, 'rules' | 'ruleset'> {
  const start = fen === undefined ? START : accepted(readFen(fen));
  if (legalMoves(start).length === 0 || start[otherColour(start.turn)] === 0) throw new Refused(refuse('fen_finished'));
  return samePosition(start, START)
    ? { rules: CHECKERS_RULES, ruleset: { side } }
    : { rules: CUSTOM_RULES, ruleset: { side, fen: fenOf(start) } };
}

async function settingsFor(
  services: Services,
  call: Call,
  request: Pick<CreateRequest, 'side' | 'fen' | 'timer'> & { rules: string | Ruleset },
): Promise<RoomSettings> {
  const { presets, workers } = services;
  const { rules, side, fen } = request;
  const common = { timer: request.timer ?? 0, series: null };
  if (rules === CHECKERS_RULES) return { ...common, kind: 'checkers', ...checkersRules(request) };
  if (side ?? fen) throw new Refused(refuse('malformed', { cause: `side and fen need "rules": "${CHECKERS_RULES}"` }));
  if (typeof rules === 'string')
    return { ...common, kind: 'battleship', rules, ruleset: presetCalled(presets, rules).ruleset };
  const refusal = refusalOf(await inTurn(services, call, 'layouts', () => workers.judge(rules)));
  if (refusal) throw new Refused(refusal);
  return { ...common, kind: 'battleship', rules: CUSTOM_RULES, ruleset: rules };
}

export function openingRoutes(services: Services): Api {
  const { rooms, matchmaker, presets, computer } = services;
  const api: Api = new Hono();

  api.post('/games', async (call) => {
    await limit(services, 'newGames', addressOf(call));
    const { session = newToken(), ...asked } = bodyOf(call, createSchema);
    const request = { session, ...asked };
    computer.setClientAddress(gameIdFor(session), addressOf(call));
    return call.json(accepted(await createGame(rooms, await settingsFor(services, call, request), request)), 201);
  });

  api.post('/quickmatch', async (call) => {
    await limit(services, 'newGames', addressOf(call));
    const request = bodyOf(call, quickMatchSchema);
    const settings = await settingsFor(services, call, { ...request, rules: request.rules ?? DEFAULT_PRESET });
    const even = [...presets.values()].filter(({ ruleset }) => ruleset.fleet !== 'free').map(({ id }) => id);
    if (![...even, CHECKERS_RULES].includes(settings.rules)) throw new Refused(refuse('not_for_quick_match'));
    return call.json(accepted(await matchmaker.match(settings, request.rules ? [request.rules] : even, request)), 201);
  });

  return api;
}
