import { Hono } from 'hono';
import type { Move } from '@/lib/battleship/events';
import { refusalOf } from '@/lib/battleship/layouts/verdict';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { createSchema, setMapSchema, shootSchema, type BattleshipView } from '@/lib/protocol/battleship';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { statusOf } from '@/lib/protocol/status';
import type { Settings } from '@/lib/room/events';
import { viewOf } from '@/lib/room/view';
import { openGame, type Seated } from '../rooms/seating';
import type { Services } from '../services';
import { accepted, addressOf, bodyOf, limit, Refused, seatIn, type Api } from './request';
import { presetCalled } from './rules-routes';

async function settingsFor({ presets, workers }: Services, rules: string | Ruleset): Promise<Settings> {
  if (typeof rules === 'string') return { kind: 'battleship', rules, ruleset: presetCalled(presets, rules).ruleset };
  const refusal = refusalOf(await workers.judge(rules));
  if (refusal) throw new Refused(refusal);
  return { kind: 'battleship', rules: CUSTOM_RULES, ruleset: rules };
}

export function battleshipRoutes(services: Services): Api {
  const { rooms, computer } = services;
  const api: Api = new Hono();

  /** Lets the computer commit first, so that a script is never told "pending" on its account. */
  async function play({ room, seat }: Seated, move: Move, id?: string): Promise<string> {
    await computer.settled(room.id);
    return accepted(await rooms.submit(room.id, seat, { type: 'play', move }, id));
  }

  api.post('/games', async (call) => {
    await limit(services, 'newGames', addressOf(call));
    const request = await bodyOf(call, createSchema);
    return call.json(accepted(await openGame(rooms, await settingsFor(services, request.rules), request)), 201);
  });

  api.get('/games/:game/:session', async (call) => {
    const { room, seat } = await seatIn(services, call);
    return call.json(statusOf(viewOf(room, seat) as BattleshipView));
  });

  api.post('/games/:game/:session/setmap', async (call) => {
    const seated = await seatIn(services, call);
    const fleet = await bodyOf(call, setMapSchema);
    const move: Move = Array.isArray(fleet) ? { type: 'map', map: fleet } : { type: 'place', ...fleet };
    return call.json(await play(seated, move), 202);
  });

  api.post('/games/:game/:session/shoot', async (call) => {
    const seated = await seatIn(services, call);
    const { x, y, id, round } = await bodyOf(call, shootSchema);
    return call.json(await play(seated, { type: 'fire', round, orders: [{ x, y }] }, id), 202);
  });

  return api;
}
