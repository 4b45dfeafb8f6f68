import { setTimeout as pause } from 'node:timers/promises';
import type { Socket } from 'socket.io-client';
import { range } from '@/lib/arrays';
import type { PlayerToken } from '@/lib/protocol/account';
import { PLAYER_NAMESPACE, TOURNAMENT_NAMESPACE } from '@/lib/protocol/limits';
import type { Credentials, SeatCredentials } from '@/lib/protocol/room';
import type { PlayerState } from '@/lib/protocol/socket';
import type { Founded, TournamentView } from '@/lib/protocol/tournaments';
import { pick, type Random } from '@/lib/random';
import { seeded } from '@/lib/testing/seeded';
import { act, call } from '@/server/testing/api-client';
import { percentile, rounded } from './report';
import { type Served, serveWardroom } from './serving';
import { type BenchClient, ROUNDS } from './speed/client';
import { fireRound, inParallel } from './speed/load';
import { connect, openWardroomGame, sitDown } from './speed/socket-clients';

const ARENA = { players: 500, spectators: 100, minutes: 3 };
const SWISS = { players: 200, rounds: 7 };
/** A game then takes a little over a minute, which is a third of what people need. */
const MOST_THINKING_MS = 2_500;
/** Before a fleet is placed. */
const MOST_PLACING_MS = 10_000;

interface Entered {
  readonly path: string;
  readonly tournament: string;
  readonly players: readonly PlayerToken[];
  readonly organise: (verb: string) => Promise<unknown>;
}

async function enter({ url }: Served, count: number, settings: object): Promise<Entered> {
  const newPlayer = (name: string): Promise<PlayerToken> => call(url, '/players', { name });
  const { token } = await newPlayer('Organiser');
  const asked = { name: 'Benchmark', timer: 60, ranked: true, ...settings };
  const { tournament } = await call<Founded>(url, '/tournaments', asked, token);
  const path = `/tournaments/${tournament}`;
  const players = await inParallel(count, async (number) => {
    const player = await newPlayer(`Player ${number}`);
    await call(url, `${path}/join`, {}, player.token);
    return player;
  });
  return { path, tournament, players, organise: (verb) => call(url, `${path}/${verb}`, {}, token) };
}

/** Adds how long each shot took to `shots`. It leaves once the last round is over, or the run is. */
async function playOut(client: BenchClient, random: Random, shots: number[], isOver: () => boolean): Promise<void> {
  for (let round = 1; round <= ROUNDS && !isOver(); round++) {
    await client.reach(round);
    await pause(random() * MOST_THINKING_MS);
    shots.push(await fireRound(client, round));
  }
}

/** Follows the standings, and one game after another as a guest. */
function spectate(url: string, tournament: string, random: Random): () => void {
  let watched: { game: string; socket: Promise<Socket> } | undefined;
  const leaveGame = (): void => void watched?.socket.then((socket) => socket.disconnect());
  const standings = connect(url + TOURNAMENT_NAMESPACE, { tournament }).on('state', (view: TournamentView) => {
    const games = view.standings.flatMap(({ game }) => game ?? []);
    if (games.length === 0 || games.includes(watched?.game ?? '')) return;
    leaveGame();
    const game = pick(random, games.slice(0, 20));
    const admitted = call<Credentials>(url, `/games/${game}/connect/guest`, { name: 'Hedy' });
    watched = { game, socket: admitted.then((credentials) => connect(url, { ...credentials, compact: true })) };
  });
  return () => {
    leaveGame();
    standings.disconnect();
  };
}

async function figuresOf(server: Served, shots: readonly number[], since: number): Promise<object> {
  const { cpuMicroseconds, residentBytes } = await server.usage();
  return {
    shots: shots.length,
    'shot p50': rounded(percentile(shots, 50)),
    'shot p99': rounded(percentile(shots, 99)),
    'CPU s': rounded((cpuMicroseconds - since) / 1e6),
    MB: rounded(residentBytes / 1e6),
  };
}

async function arena(): Promise<object> {
  const [server, random] = [await serveWardroom(), seeded(1)];
  const { url } = server;
  const { minutes } = ARENA;
  const { path, tournament, players, organise } = await enter(server, ARENA.players, { format: 'arena', minutes });
  const shots: number[] = [];
  /** By player, when they heard of each of their games. */
  const heard = new Map(players.map(({ player }) => [player, new Map<string, number>()]));
  let isOver = false;
  const sockets = players.map(({ player, token }) =>
    connect(url + PLAYER_NAMESPACE, { token }).on('state', ({ tournaments }: PlayerState) => {
      const [game, own] = [tournaments[0]?.game, heard.get(player)];
      if (!game || own?.has(game)) return;
      own?.set(game, Date.now());
      void (async () => {
        const seat = await call<SeatCredentials>(url, `/games/${game}/connect/me`, {}, token);
        await pause(random() * MOST_PLACING_MS);
        const client = await sitDown(url, seat);
        await playOut(client, random, shots, () => isOver).finally(() => client.leave());
      })().catch((error: unknown) => isOver || Promise.reject(error as Error));
    }),
  );
  const spectators = range(ARENA.spectators).map(() => spectate(url, tournament, random));
  await pause(3_000);
  const [{ cpuMicroseconds }, startedAt] = [await server.usage(), Date.now()];
  await organise('start');
  await pause(minutes * 60_000 - 2_000);
  isOver = true;
  const figures = await figuresOf(server, [...shots], cpuMicroseconds);

  const { games } = await call<TournamentView>(url, path);
  const endOf = async (game: string): Promise<number> => (await call<{ since: number }>(url, `/games/${game}`)).since;
  const ends = new Map(
    await inParallel(
      games.length,
      async (index) => [games[index]?.game, await endOf(games[index]?.game ?? '')] as const,
    ),
  );
  const waits = [...heard.values()].map((own) =>
    [...own].map(([, at], index, all) => at - (ends.get(all[index - 1]?.[0]) ?? startedAt)),
  );
  for (const leave of spectators) leave();
  for (const socket of sockets) socket.disconnect();
  await server.stop();
  return {
    games: games.length,
    'paired p95, ms': percentile(waits.flat(), 95),
    'at the start, most': Math.max(...waits.map(([first = Infinity]) => first)),
    ...figures,
  };
}

/** As many people at the same pace, in games that they open themselves. */
async function ordinaryGames(): Promise<object> {
  const [server, random, shots] = [await serveWardroom(), seeded(1), [] as number[]];
  const [{ cpuMicroseconds }, endsAt] = [await server.usage(), performance.now() + ARENA.minutes * 60_000];
  const isOver = (): boolean => performance.now() > endsAt;
  let games = 0;
  async function keepPlaying(): Promise<void> {
    while (!isOver()) {
      await pause(Math.max(random(), random()) * MOST_PLACING_MS);
      const clients = await openWardroomGame([server.url, server.url]);
      games++;
      await Promise.all(clients.map((client) => playOut(client, random, shots, isOver)));
      for (const client of clients) client.leave();
    }
  }
  for (let table = 0; table < ARENA.players / 2; table++)
    void keepPlaying().catch((error: unknown) => isOver() || Promise.reject(error as Error));
  await pause(ARENA.minutes * 60_000);
  const figures = { games, ...(await figuresOf(server, [...shots], cpuMicroseconds)) };
  await server.stop();
  return figures;
}

/** From the request that lets a round begin to its reply, by which all its games are stored. */
async function swiss(): Promise<object> {
  const [server, random] = [await serveWardroom(), seeded(2)];
  const settings = { format: 'swiss', rules: 'checkers', rounds: SWISS.rounds, bots: true, ranked: false };
  const { path, players, organise } = await enter(server, SWISS.players, settings);
  const tokens = new Map(players.map(({ player, token }) => [player, token]));
  const times: number[] = [];
  for (let round = 1; round <= SWISS.rounds; round++) {
    const start = performance.now();
    await organise(round === 1 ? 'start' : 'resume');
    times.push(performance.now() - start);
    await organise('hold');
    const games = (await call<TournamentView>(server.url, path)).games.filter((game) => game.round === round);
    if (games.length !== SWISS.players / 2) throw new Error(`Round ${round} has ${games.length} games`);
    for (const { game, players: pair } of games) {
      const seat = await call<Credentials>(server.url, `/games/${game}/connect/me`, {}, tokens.get(pick(random, pair)));
      await act(server.url, seat, 'resign');
    }
    await pause(2_500);
  }
  await server.stop();
  return { ...SWISS, 'median, ms': rounded(percentile(times, 50)), 'slowest, ms': rounded(Math.max(...times)) };
}

export async function benchTournaments({ only = '' }: { only?: string }): Promise<void> {
  for (const [name, measure] of Object.entries({ swiss, arena, 'ordinary games': ordinaryGames }))
    if (name.includes(only)) console.table({ [name]: await measure() });
}
