import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { GAME_KINDS, GAMES } from '@/lib/games';
import { type RecordRow, recordRowSchema } from '@/lib/protocol/statistics';
import { RECORD_STATISTIC } from '@/lib/room/statistics';
import type { GameResult } from '@/lib/seat';
import { countsOf } from '@/lib/tallies';
import type { GameApis } from '../games/game-api';
import type { Services } from '../services';
import { type ApiRequest, route, type Route } from './route';

async function computerRecordOf({ statistics }: Services): Promise<RecordRow[]> {
  const rows: RecordRow[] = [];
  for (const kind of GAME_KINDS) {
    const counts = countsOf(
      await statistics.tallies({ statistics: [RECORD_STATISTIC], ruleset: kind }),
      RECORD_STATISTIC,
    );
    for (const level of GAMES[kind].levels) {
      const count = (result: GameResult): number => counts.get(`${level} ${result}`) ?? 0;
      rows.push({ kind, level, results: { win: count('win'), draw: count('draw'), defeat: count('defeat') } });
    }
  }
  return rows;
}

async function csvOf(games: GameApis, request: ApiRequest, services: Services): Promise<string> {
  const rows: (string | number)[][] = [['game', 'rules', 'statistic', 'item', 'count']];
  for (const kind of GAME_KINDS)
    for (const row of (await games[kind].csv?.rows(request, services)) ?? []) rows.push([kind, ...row]);
  for (const { kind, level, results } of await computerRecordOf(services))
    for (const result of Object.entries(results)) rows.push([kind, '', `people against the ${level}`, ...result]);
  return stringify(rows, { bom: true, escape_formulas: true });
}

/** The statistics that span the games. Each game has routes for its own. */
export function sharedStatisticsRoutes(games: GameApis): Route[] {
  const query = Object.values(games).reduce((all, { csv }) => all.extend(csv?.query?.shape ?? {}), z.object({}));
  return [
    route(
      'GET /api/stats/computer',
      { summary: 'People’s record against each level', reply: recordRowSchema.array() },
      (_request, services) => computerRecordOf(services),
    ),
    route(
      'GET /api/stats/export',
      {
        summary: 'The statistics as CSV',
        query,
        reply: z.string(),
        file: { name: 'wardroom-statistics.csv', mediaType: 'text/csv' },
      },
      (request, services) => csvOf(games, request, services),
    ),
  ];
}
