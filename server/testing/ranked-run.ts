import { setTimeout as pause } from 'node:timers/promises';
import { range } from '@/lib/arrays';
import type { PlayerToken } from '@/lib/protocol/account';
import type { GameRatings, PlayerView } from '@/lib/protocol/players';
import type { Credentials } from '@/lib/protocol/room';
import { UNRATED } from '@/lib/rating/glicko';
import { type BySeat, opponentOf, type Seat, SEATS } from '@/lib/seat';
import { messageOf } from '../runtime/errors';
import { keepSending, RETRY_MS } from './api-client';

// The ranked games of a fault run, and the check that each changed its players' ratings once and in order.

const TABLES = 3;
/** Between games, so that these leave the processes to the others. */
const REST_MS = 100;
const RATED_WITHIN_MS = 10_000;

interface RankedGame {
  readonly game: string;
  readonly players: BySeat<string>;
  readonly winner: Seat;
}

/** One player hosts at every table at once, so that processes race for one rating. Each opponent's games follow one another. */
export async function playRanked(urls: readonly string[], seed: number, isOver: () => boolean): Promise<RankedGame[]> {
  const newPlayer = (): Promise<PlayerToken> => keepSending(urls[0] ?? '', '/players', { name: 'Ada' });
  const host = await newPlayer();
  const played: RankedGame[] = [];
  let begun = 0;

  async function play(opponent: PlayerToken, number: number): Promise<void> {
    const url = urls[number % urls.length] ?? '';
    const session = (seat: Seat): string => `seed-${seed}-ranked-${number}-${seat}`;
    const asked = { rules: 'checkers', ranked: true, session: session('owner') };
    const { game } = await keepSending<Credentials>(url, '/games', asked, host.token);
    await keepSending(url, `/games/${game}/connect/player`, { session: session('player') }, opponent.token);
    await keepSending(url, `/games/${game}/${session('owner')}/move`, { id: '1', move: '11-15' });
    await keepSending(url, `/games/${game}/${session('player')}/move`, { id: '2', move: '22-18' });
    const winner = number % 5 < 2 ? 'owner' : 'player';
    await keepSending(url, `/games/${game}/${session(opponentOf(winner))}/resign`, {}).catch((error: unknown) => {
      if (!messageOf(error).includes('game_over')) throw error;
    });
    played.push({ game, players: { owner: host.player, player: opponent.player }, winner });
  }

  await Promise.all(
    range(TABLES).map(async () => {
      for (const opponent = await newPlayer(); !isOver(); await pause(REST_MS)) await play(opponent, begun++);
    }),
  );
  return played;
}

async function changesBy(url: string, game: string, deadline: number): Promise<GameRatings['changes']> {
  for (; ; await pause(RETRY_MS)) {
    const { state, changes } = await keepSending<GameRatings>(url, `/games/${game}/ratings`);
    if (state !== 'pending' || performance.now() > deadline) return changes;
  }
}

export async function faultsInRatings(url: string, games: readonly RankedGame[]): Promise<string[]> {
  const deadline = performance.now() + RATED_WITHIN_MS;
  const faults: string[] = [];
  const chains = new Map<string, { seat: Seat; from: number[]; to: number[] }>();
  for (const { game, players, winner } of games) {
    const changes = await changesBy(url, game, deadline);
    for (const seat of SEATS) {
      const { before = NaN, after = NaN } = changes[seat] ?? {};
      if (!(seat === winner ? after > before : after < before))
        faults.push(`${game}: the ${winner} won, and the ${seat} went from ${before} to ${after}`);
      const chain = chains.get(players[seat]) ?? { seat, from: [], to: [UNRATED.rating] };
      chains.set(players[seat], chain);
      chain.from.push(before);
      chain.to.push(after);
    }
  }
  for (const [player, { seat, from, to }] of chains) {
    const held = (await keepSending<PlayerView>(url, `/players/${player}`)).ratings.checkers;
    if (held?.games !== from.length)
      faults.push(`${player} played ${from.length} games, and ${held?.games} were rated`);
    // Each game must start from where the last one ended. The host's games overlap, so their order is not known here.
    const [starts, ends] = [[...from, held?.rating], to].map((ratings) =>
      (seat === 'owner' ? ratings.toSorted() : ratings).join(),
    );
    if (starts !== ends) faults.push(`${player}: the games began at ${starts}, and ended at ${ends}`);
  }
  return faults;
}
