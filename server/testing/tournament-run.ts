import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { range } from '@/lib/arrays';
import type { PlayerToken } from '@/lib/protocol/account';
import type { FinishedGame, OwnGame } from '@/lib/protocol/players';
import type { Overview, SeatCredentials } from '@/lib/protocol/room';
import type { Founded, TournamentGameView, TournamentView } from '@/lib/protocol/tournaments';
import { FORMATS, type Format } from '@/lib/tournament/limits';
import { messageOf } from '../runtime/errors';
import { keepSending } from './api-client';

// The tournaments of a fault run, and the check that none made a game twice, lost a result or stalled.

const PLAYERS = 5;
const ROUNDS = 3;
/** An arena is ended after this many. */
const ARENA_GAMES = 12;
const LOOK_MS = 300;
const STALLED_MS = 60_000;

export interface PlayedTournament {
  readonly tournament: string;
  readonly players: readonly PlayerToken[];
}

interface Run {
  readonly urls: readonly string[];
  /** Whether the faults have stopped, so that nothing has an excuse for standing still. */
  readonly isCalm: () => boolean;
}

/** One of its players resigns. */
async function decide(url: string, { game, players }: TournamentGameView, all: readonly PlayerToken[]): Promise<void> {
  const loser = all.find(({ player }) => player === players[game.charCodeAt(0) % 2]);
  const { session } = await keepSending<SeatCredentials>(url, `/games/${game}/connect/me`, {}, loser?.token);
  await keepSending(url, `/games/${game}/${session}/resign`, {}).catch((error: unknown) => {
    if (!messageOf(error).includes('game_over')) throw error;
  });
}

async function playOne({ urls, isCalm }: Run, format: Format, number: number): Promise<PlayedTournament> {
  let turn = number;
  const url = (): string => urls[turn++ % urls.length] ?? '';
  const players = await Promise.all(
    range(PLAYERS).map(() => keepSending<PlayerToken>(url(), '/players', { name: 'Ron', bot: true })),
  );
  const organiser = players[0]?.token;
  const asked = {
    id: 'one',
    name: 'Cup',
    format,
    rules: 'checkers',
    timer: 120,
    minutes: 360,
    rounds: ROUNDS,
    bots: true,
  };
  const { tournament } = await keepSending<Founded>(url(), '/tournaments', asked, organiser);
  const path = `/tournaments/${tournament}`;
  await Promise.all(players.map(({ token }) => keepSending(url(), `${path}/join`, {}, token)));
  await keepSending(url(), `${path}/start`, {}, organiser);
  for (let [seq, movedAt] = [0, performance.now()]; ; await pause(LOOK_MS)) {
    const view = await keepSending<TournamentView>(url(), path);
    const inPlay = view.games.filter(({ finished }) => !finished);
    if (view.stage === 'finished' && inPlay.length === 0) return { tournament, players };
    if (view.seq !== seq || !isCalm()) [seq, movedAt] = [view.seq, performance.now()];
    if (performance.now() - movedAt > STALLED_MS) throw new Error(`Tournament ${tournament} has stalled`);
    // Under faults that last, a game can be forfeited, and then nobody would be left to pair.
    const isEnough = view.games.length >= ARENA_GAMES || view.standings.some(({ status }) => status !== 'in');
    if (format === 'arena' && isEnough) await keepSending(url(), `${path}/end`, {}, organiser);
    await Promise.all(inPlay.map((game) => decide(url(), game, players)));
  }
}

/** One of each format at a time. */
export async function playTournaments(run: Run, isOver: () => boolean): Promise<PlayedTournament[]> {
  const played: PlayedTournament[] = [];
  await Promise.all(
    FORMATS.map(async (format) => {
      while (!isOver()) played.push(await playOne(run, format, played.length));
    }),
  );
  return played;
}

async function faultsIn(url: string, { tournament, players }: PlayedTournament): Promise<string[]> {
  const { format, games, standings } = await keepSending<TournamentView>(url, `/tournaments/${tournament}`);
  const faults: string[] = [];
  const overviews = await Promise.all(games.map(({ game }) => keepSending<Overview>(url, `/games/${game}`)));
  for (const [index, { game, winner, seats }] of overviews.entries())
    if (games[index]?.winner !== (winner && seats[winner]?.playerId)) faults.push(`it has another winner of ${game}`);
  for (const { player, token } of players) {
    const own = games.filter((game) => game.players.includes(player));
    const had = [
      ...(await keepSending<FinishedGame[]>(url, `/players/${player}/games`, undefined, token)),
      ...(await keepSending<OwnGame[]>(url, '/me/games', undefined, token)),
    ];
    if (!isDeepStrictEqual(...([own, had].map((list) => list.map(({ game }) => game).sort()) as [string[], string[]])))
      faults.push(`${player} had ${had.length} games, and it lists ${own.length}`);
    if (format !== 'arena' && new Set(own.map(({ round }) => round)).size < own.length)
      faults.push(`${player} had two games in a round`);
  }
  const expected = { arena: games.length, swiss: ROUNDS * Math.floor(PLAYERS / 2), knockout: PLAYERS - 1 }[format];
  if (standings.every(({ status }) => status === 'in') && games.length !== expected)
    faults.push(`it had ${games.length} games, and not ${expected}`);
  return faults.map((fault) => `Tournament ${tournament}: ${fault}`);
}

export async function faultsInTournaments(url: string, played: readonly PlayedTournament[]): Promise<string[]> {
  const faults: string[] = [];
  for (const one of played) faults.push(...(await faultsIn(url, one)));
  return faults;
}
