import { Hono } from 'hono';
import type { Move } from '@/lib/battleship/events';
import { refusalOf } from '@/lib/battleship/layouts/verdict';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import type { Ruleset } from '@/lib/battleship/ruleset';
import {
  createSchema,
  moveOf,
  quickMatchSchema,
  setMapSchema,
  shootSchema,
  type BattleshipView,
} from '@/lib/protocol/battleship';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { statusOf, statusQuerySchema } from '@/lib/protocol/status';
import { refuse } from '@/lib/refusal';
import type { Settings } from '@/lib/room/events';
import type { Timer } from '@/lib/room/limits';
import { viewerOf } from '@/lib/room/member';
import { viewOf } from '@/lib/room/view';
import { openGame, type Admitted } from '../rooms/seating';
import type { Services } from '../services';
import { accepted, addressOf, bodyOf, limit, memberIn, playerIn, queryOf, Refused, type Api } from './request';
import { presetCalled } from './rules-routes';

async function settingsFor(
  { presets, workers }: Services,
  rules: string | Ruleset,
  timer: Timer | null | undefined,
): Promise<Settings> {
  const common = { kind: 'battleship', timer: timer ?? 0, series: null } as const;
  if (typeof rules === 'string') return { ...common, rules, ruleset: presetCalled(presets, rules).ruleset };
  const refusal = refusalOf(await workers.judge(rules));
  if (refusal) throw new Refused(refusal);
  return { ...common, rules: CUSTOM_RULES, ruleset: rules };
}

export function battleshipRoutes(services: Services): Api {
  const { rooms, computer, matchmaker, changes, presence, presets } = services;
  const api: Api = new Hono();

  /** Lets the computer commit first, so that a script is never told "pending" on its account. */
  async function play(sender: Admitted, move: Move, id?: string): Promise<string> {
    await computer.settled(sender.room.id);
    return accepted(await rooms.submit(sender.room.id, sender, { type: 'play', move }, id));
  }

  api.post('/games', async (call) => {
    await limit(services, 'newGames', addressOf(call));
    const request = bodyOf(call, createSchema);
    return call.json(
      accepted(await openGame(rooms, await settingsFor(services, request.rules, request.timer), request)),
      201,
    );
  });

  api.post('/quickmatch', async (call) => {
    await limit(services, 'newGames', addressOf(call));
    const request = bodyOf(call, quickMatchSchema);
    const settings = await settingsFor(services, request.rules ?? DEFAULT_PRESET, request.timer);
    const suitable = [...presets.values()]
      .filter(({ id, ruleset }) => ruleset.fleet !== 'free' && id === (request.rules ?? id))
      .map(({ id }) => id);
    if (!suitable.includes(settings.rules)) throw new Refused(refuse('not_for_quick_match'));
    return call.json(accepted(await matchmaker.match(settings, suitable, request)), 201);
  });

  api.get('/games/:game/:session', async (call) => {
    let { room, member } = await memberIn(services, call);
    const { after, wait } = queryOf(call, statusQuerySchema);
    if (after === room.seq) {
      await changes.after(room.id, after, wait * 1_000, call.req.raw.signal);
      ({ room, member } = await memberIn(services, call));
    }
    return call.json(statusOf(viewOf(room, viewerOf(member)) as BattleshipView, presence.in(room).now));
  });

  api.post('/games/:game/:session/setmap', async (call) => {
    const sender = await playerIn(services, call);
    const fleet = bodyOf(call, setMapSchema);
    const move: Move = Array.isArray(fleet) ? { type: 'map', map: fleet } : { type: 'place', ...fleet };
    return call.json(await play(sender, move), 202);
  });

  api.post('/games/:game/:session/shoot', async (call) => {
    const sender = await playerIn(services, call);
    const shot = bodyOf(call, shootSchema);
    return call.json(await play(sender, moveOf(shot), shot.id), 202);
  });

  return api;
}
