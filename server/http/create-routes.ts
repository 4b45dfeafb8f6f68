import { z } from 'zod';
import { GAME_KINDS, type GameKind } from '@/lib/games';
import { parseInput } from '@/lib/protocol/input';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { createSchema, credentialsSchema, quickMatchSchema, seatCredentialsSchema } from '@/lib/protocol/room';
import { refuse } from '@/lib/refusal';
import type { GameRules, RoomSettings } from '@/lib/room/events';
import { gameOf, stageOf } from '@/lib/room/room';
import type { GameApis } from '../games/game-api';
import { createGame, findMember } from '../rooms/join';
import { gameIdFor, newToken } from '../runtime/secrets';
import type { Services } from '../services';
import { type ApiRequest, Refused, route, type Route, throwIf, unwrap } from './route';
import { timeControlOf } from '@/lib/room/time-control';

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

const askedRulesSchema = z.looseObject({ kind: createSchema.shape.kind });

export async function rulesAskedFor(games: GameApis, request: ApiRequest): Promise<GameRules & { kind: GameKind }> {
  const { ruleset, ...body } = request.bodyAs(askedRulesSchema);
  const kind = body.kind ?? kindWithPreset(games, body.rules) ?? DEFAULT_KIND;
  refuseFieldsOfOthers(games, kind, body);
  // A script may send a lobby entry back as it is.
  const rules = ruleset !== undefined && body.rules === CUSTOM_RULES ? undefined : body.rules;
  if (ruleset !== undefined && rules === undefined && !body.kind) throw malformed('kind: is needed beside ruleset');
  const asked = parseInput(games[kind].createSchema, { ...body, rules, ruleset: body.kind && ruleset });
  return { kind, ...(await games[kind].rulesFor(unwrap(asked), request)) };
}

export function isRankable(settings: RoomSettings): boolean {
  return settings.rules !== CUSTOM_RULES && gameOf(settings).poolOf(settings.ruleset) !== null;
}

async function checkChallenge(
  request: ApiRequest,
  { profiles, blocks }: Services,
  challenger: string | undefined,
  opponent: string,
): Promise<void> {
  if (opponent === challenger) throw new Refused(refuse('not_yourself'));
  unwrap(await profiles.find(opponent));
  throwIf(await blocks.refusalOf(challenger, [opponent]));
  await request.limit('challenges', challenger);
}

export function createRoutes(games: GameApis): Route[] {
  const body = createSchema.and(z.union(Object.values(games).map((game) => game.createSchema)));
  return [
    route(
      'POST /api/games',
      { summary: 'Create a game', player: 'takes', body, status: 201, reply: credentialsSchema },
      async (request, services) => {
        await request.limit('newGames');
        const sent = request.bodyAs(createSchema);
        const {
          session = newToken(),
          ranked,
          opponent,
          ...asked
        } = await request.entrant(sent, {
          ranked: sent.ranked,
          isAmongStrangers: sent.public || sent.opponent !== undefined,
        });
        if (ranked && asked.computer !== undefined) throw new Refused(refuse('not_rankable'));
        if (asked.computer !== undefined) request.requireComputer();
        services.computer.setClientAddress(gameIdFor(session), request.address);
        const rules = await rulesAskedFor(games, request);
        const settings = {
          ...timeControlOf(asked),
          series: null,
          ...rules,
          ...(ranked && { ranked }),
          ...(opponent && { opponent }),
        };
        if (ranked && !isRankable(settings)) throw new Refused(refuse('not_rankable'));
        if (opponent) await checkChallenge(request, services, asked.caller?.playerId, opponent);
        return unwrap(await createGame(services.rooms, settings, { session, ...asked }));
      },
    ),
    route(
      'POST /api/quickmatch',
      {
        summary: 'Take a seat in the most suitable open game, or open one',
        player: 'takes',
        body: quickMatchSchema,
        status: 201,
        reply: seatCredentialsSchema,
      },
      async (request, services) => {
        const sent = request.body();
        // A whole classroom may be asking again every few seconds, which opens no game.
        const held = sent.instead && (await findMember(services, sent.instead));
        await request.limit(held?.ok && stageOf(held.value.room) === 'waiting' ? 'searches' : 'newGames');
        const asked = await request.entrant(sent, { ranked: sent.ranked, isAmongStrangers: true });
        const kind = kindWithPreset(games, asked.rules) ?? DEFAULT_KIND;
        const rules = await games[kind].rulesFor({ rules: asked.rules }, request);
        const suitable = [...games[kind].presets]
          .filter(([, { suitsQuickMatch }]) => suitsQuickMatch)
          .map(([id]) => id);
        if (!suitable.includes(rules.rules)) throw new Refused(refuse('not_for_quick_match'));
        const settings = {
          ...timeControlOf(asked),
          series: null,
          kind,
          ...rules,
          ...(asked.ranked && { ranked: true }),
        };
        return unwrap(await services.matchmaker.match(settings, asked.rules ? [asked.rules] : suitable, asked));
      },
    ),
  ];
}
