import { z } from 'zod';
import { GAME_KINDS, type GameKind } from '@/lib/games';
import { parseInput } from '@/lib/protocol/input';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { createSchema, credentialsSchema, quickMatchSchema, seatCredentialsSchema } from '@/lib/protocol/room';
import { refuse } from '@/lib/refusal';
import type { GameRules } from '@/lib/room/events';
import type { GameApis } from '../games/game-api';
import { createGame } from '../rooms/join';
import { gameIdFor, newToken } from '../runtime/secrets';
import { type ApiRequest, Refused, route, type Route, unwrap } from './route';

const [DEFAULT_KIND] = GAME_KINDS;

function kindWithPreset(games: GameApis, rules: unknown): GameKind | undefined {
  return GAME_KINDS.find((kind) => typeof rules === 'string' && games[kind].presets.has(rules));
}

function malformed(cause: string): Refused {
  return new Refused(refuse('malformed', { cause }));
}

/** A field that only another game takes shows that the sender meant that game. */
function refuseFieldsOfOthers(games: GameApis, kind: GameKind, body: Readonly<Record<string, unknown>>): void {
  for (const { createSchema, presets } of Object.values(games)) {
    const fields = Object.keys(createSchema.shape).filter((field) => !(field in games[kind].createSchema.shape));
    const [example] = presets.keys();
    if (fields.some((field) => body[field] !== undefined && body[field] !== ''))
      throw malformed(`${fields.join(' and ')} need "rules": "${example}"`);
  }
}

async function rulesAskedFor(games: GameApis, request: ApiRequest): Promise<GameRules & { kind: GameKind }> {
  const { ruleset, ...body } = request.bodyAs(createSchema.loose());
  const kind = body.kind ?? kindWithPreset(games, body.rules) ?? DEFAULT_KIND;
  refuseFieldsOfOthers(games, kind, body);
  // A script may send a lobby entry back as it is.
  const rules = ruleset !== undefined && body.rules === CUSTOM_RULES ? undefined : body.rules;
  if (ruleset !== undefined && rules === undefined && !body.kind) throw malformed('kind: is needed beside ruleset');
  const asked = parseInput(games[kind].createSchema, { ...body, rules, ruleset: body.kind && ruleset });
  return { kind, ...(await games[kind].rulesFor(unwrap(asked), request)) };
}

export function createRoutes(games: GameApis): Route[] {
  const body = createSchema.and(z.union(Object.values(games).map((game) => game.createSchema)));
  return [
    route(
      'POST /api/games',
      { summary: 'Create a game', body, status: 201, reply: credentialsSchema },
      async (request, { rooms, computer }) => {
        await request.limit('newGames');
        const { session = newToken(), ...asked } = request.bodyAs(createSchema);
        if (asked.computer !== undefined) request.requireComputer();
        computer.setClientAddress(gameIdFor(session), request.address);
        const settings = { timer: asked.timer ?? 0, series: null, ...(await rulesAskedFor(games, request)) };
        return unwrap(await createGame(rooms, settings, { session, ...asked }));
      },
    ),
    route(
      'POST /api/quickmatch',
      {
        summary: 'Take a seat in the oldest suitable open game, or open one',
        body: quickMatchSchema,
        status: 201,
        reply: seatCredentialsSchema,
      },
      async (request, { matchmaker }) => {
        await request.limit('newGames');
        const asked = request.body();
        const kind = kindWithPreset(games, asked.rules) ?? DEFAULT_KIND;
        const rules = await games[kind].rulesFor({ rules: asked.rules }, request);
        const suitable = [...games[kind].presets]
          .filter(([, { suitsQuickMatch }]) => suitsQuickMatch)
          .map(([id]) => id);
        if (!suitable.includes(rules.rules)) throw new Refused(refuse('not_for_quick_match'));
        const settings = { timer: asked.timer ?? 0, series: null, kind, ...rules };
        return unwrap(await matchmaker.match(settings, asked.rules ? [asked.rules] : suitable, asked));
      },
    ),
  ];
}
