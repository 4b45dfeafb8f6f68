import { z } from 'zod';
import type { Battleship } from '@/lib/battleship/game';
import { cellName, rowsOf } from '@/lib/battleship/grid';
import {
  type DailyFigures,
  dailyFiguresSchema,
  dailyRequestSchema,
  dateSchema,
  hiddenSchema,
  hideSchema,
  huntStartSchema,
  type Looks,
  looksSchema,
  ownDaysQuerySchema,
  ownDaysSchema,
  ownFleetSchema,
  type SharedFleet,
  sharedFleetSchema,
} from '@/lib/battleship/hunts/protocol';
import type { BattleshipView, ShuffleRequest } from '@/lib/battleship/protocol';
import { type Ruleset, SOLO } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import { daysAfter, passedEverywhereAt } from '@/lib/calendar';
import { parseInput } from '@/lib/protocol/input';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { credentialsSchema } from '@/lib/protocol/room';
import { refuse } from '@/lib/refusal';
import type { GameRules } from '@/lib/room/events';
import { EVERY_HUNTER, HUNT_STATISTICS } from '@/lib/room/hunt';
import { viewOf } from '@/lib/room/view';
import { countsOf } from '@/lib/tallies';
import { type ApiRequest, okSchema, Refused, route, type Route, unwrap } from '../../http/route';
import { type Hunt, type HuntSetup, roomOf } from '../../players/hunts';
import type { Services } from '../../services';
import type { LayoutSearches } from './layout-searches';

type RulesFor = (asked: Pick<z.infer<typeof hideSchema>, 'rules'>, request: ApiRequest) => Promise<GameRules>;

interface Means {
  readonly searches: LayoutSearches;
  readonly request: ApiRequest;
}

/** One shot a round, at a fleet that is known by its sizes. */
function setupOf({ rules, ruleset }: GameRules, ships: Pose[], { searches, request }: Means): HuntSetup {
  const usual = ruleset as Ruleset;
  if (usual.fleet !== 'fixed') throw new Refused(refuse('not_huntable'));
  const move: Battleship['move'] = { type: 'place', ships, arranged: false };
  // On a large custom board it would take the Admiral many seconds.
  const par = async (): Promise<number | null> =>
    rules === CUSTOM_RULES ? null : request.queued('checks', () => searches.admiralsScore(usual, ships));
  return { kind: 'battleship', rules, ruleset: { ...usual, turns: SOLO, salvo: false }, move, par };
}

function dailyRoutes(rulesFor: RulesFor, searches: LayoutSearches): Route[] {
  async function draw(request: ApiRequest): Promise<HuntSetup> {
    await request.limit('dailyFleets');
    const standard = await rulesFor({}, request);
    const ships = unwrap(await request.queued('checks', () => searches.shuffle(standard.ruleset as ShuffleRequest)));
    return setupOf(standard, ships, { searches, request });
  }
  return [
    route(
      'POST /api/daily',
      {
        summary: 'Hunt the daily fleet',
        player: 'needs',
        body: dailyRequestSchema,
        status: 201,
        reply: credentialsSchema,
      },
      async (request, { hunts }) => {
        const caller = await request.signedInCaller();
        await request.limit('newGames');
        await request.requireNoBan(caller.playerId);
        const { date = hunts.today, session } = request.body();
        const hunt = unwrap(await hunts.drawnFor(date, () => draw(request)));
        return unwrap(await hunts.start(hunt, caller, session));
      },
    ),
    route(
      'GET /api/daily/{date}',
      { summary: 'How everyone did against a daily fleet', player: 'takes', reply: dailyFiguresSchema },
      async (request, { hunts, statistics, jobs }): Promise<DailyFigures> => {
        const { date } = unwrap(parseInput(z.object({ date: dateSchema }), { date: request.parameter('date') }));
        const latest = daysAfter(hunts.today, 1);
        if (date > latest) throw new Refused(refuse('date_ahead', { latest }));
        const tallies = await statistics.tallies({ statistics: [HUNT_STATISTICS.scores], ruleset: date });
        const [caller, hunt] = [await request.caller(), await hunts.ofDay(date)];
        return {
          finished: tallies.reduce((sum, { count }) => sum + count, 0),
          shots: Object.fromEntries(countsOf(tallies, HUNT_STATISTICS.scores)),
          admiral: hunt ? await hunts.parFor(hunt, caller?.playerId) : null,
          isOpen: jobs.now() >= passedEverywhereAt(date),
        };
      },
    ),
    route(
      'GET /api/me/daily',
      {
        summary: 'Your streak, and your latest daily hunts',
        player: 'needs',
        query: ownDaysQuerySchema,
        reply: ownDaysSchema,
      },
      async (request, { hunts }) =>
        hunts.daysOf((await request.signedInCaller()).playerId, request.query().date ?? hunts.today),
    ),
  ];
}

const HUNT_PATH = '/api/hunts/{hunt}';

async function huntIn(request: ApiRequest, { hunts }: Services): Promise<Hunt> {
  return unwrap(await hunts.shared(request.parameter('hunt')));
}

async function ownHuntIn(request: ApiRequest, services: Services): Promise<[Hunt, makerId: string]> {
  const [{ playerId }, hunt] = [await request.signedInCaller(), await huntIn(request, services)];
  if (hunt.settings.hunt.makerId !== playerId) throw new Refused(refuse('maker_only'));
  return [hunt, playerId];
}

function sharedRoutes(rulesFor: RulesFor, searches: LayoutSearches): Route[] {
  return [
    route(
      'POST /api/hunts',
      {
        summary: 'Hide a fleet for others to hunt',
        player: 'needs',
        body: hideSchema,
        status: 201,
        reply: hiddenSchema,
      },
      async (request, { hunts }) => {
        const { playerId } = await request.changingAccount();
        await request.requireNoBan(playerId);
        const { rules, ships, after, session } = request.body();
        const setup = setupOf(await rulesFor({ rules }, request), ships, { searches, request });
        const answered = after === undefined ? undefined : unwrap(await hunts.shared(after));
        const hunt = unwrap(await hunts.share(playerId, setup, session)).settings.hunt.id;
        if (answered) await hunts.answer(answered, playerId, hunt);
        return { hunt };
      },
    ),
    route(
      `POST ${HUNT_PATH}/start`,
      { summary: 'Hunt a shared fleet', player: 'needs', body: huntStartSchema, status: 201, reply: credentialsSchema },
      async (request, services) => {
        const caller = await request.signedInCaller();
        await request.limit('newGames');
        await request.requireNoBan(caller.playerId);
        return unwrap(await services.hunts.start(await huntIn(request, services), caller, request.body().session));
      },
    ),
    route(
      `GET ${HUNT_PATH}`,
      { summary: 'A shared fleet’s rules and results', player: 'takes', reply: sharedFleetSchema },
      async (request, services): Promise<SharedFleet> => {
        const { hunts, profiles, jobs, censor } = services;
        const [caller, hunt] = [await request.caller(), await huntIn(request, services)];
        const { settings } = hunt;
        const { id, makerId, opensAt } = settings.hunt;
        const maker = unwrap(await profiles.find(makerId ?? ''));
        const { hunters, results } = await hunts.standings(id);
        return {
          ...{ hunt: id, name: censor.name(maker.name), maker: maker.id, rules: settings.rules, opensAt, hunters },
          ruleset: settings.ruleset as Ruleset,
          admiral: await hunts.parFor(hunt, caller?.playerId),
          isOpen: jobs.now() >= opensAt,
          results: results
            .map(censor.named)
            .map(({ game, answer, ...result }) =>
              caller?.playerId === makerId ? { ...result, game, answer } : result,
            ),
          attempt: caller ? await hunts.attemptAt(id, caller.playerId) : null,
        };
      },
    ),
    route(
      `GET ${HUNT_PATH}/looks`,
      { summary: 'Your own fleet, and where its hunters fired', player: 'needs', reply: looksSchema },
      async (request, services): Promise<Looks> => {
        const [hunt] = await ownHuntIn(request, services);
        const { ruleset, table } = viewOf(roomOf(hunt), 'player') as BattleshipView;
        const { places } = HUNT_STATISTICS;
        const counts = countsOf(
          await services.statistics.tallies({ statistics: [places], ruleset: hunt.settings.hunt.id }),
          places,
        );
        return {
          ships: table.fleets.player ?? [],
          finished: counts.get(EVERY_HUNTER) ?? 0,
          cells: rowsOf(ruleset, (cell) => counts.get(cellName(cell)) ?? 0),
        };
      },
    ),
    route(
      `POST ${HUNT_PATH}/seen`,
      { summary: 'Say that you have seen your fleet’s results', player: 'needs', reply: okSchema },
      async (request, services) => {
        const [hunt, makerId] = await ownHuntIn(request, services);
        await services.hunts.markSeen(hunt.settings.hunt, makerId);
        return 'ok';
      },
    ),
    route(
      'GET /api/me/hunts',
      { summary: 'The latest fleets that you have shared', player: 'needs', reply: ownFleetSchema.array() },
      async (request, { hunts }) => hunts.madeBy((await request.signedInCaller()).playerId),
    ),
  ];
}

export function huntRoutes(rulesFor: RulesFor, searches: LayoutSearches): Route[] {
  return [...dailyRoutes(rulesFor, searches), ...sharedRoutes(rulesFor, searches)];
}
