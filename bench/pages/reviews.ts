import { setTimeout as pause } from 'node:timers/promises';
import { captainAim } from '@/lib/battleship/bots/cadet-and-captain';
import { chartOf } from '@/lib/battleship/chart';
import type { BattleshipStatus } from '@/lib/battleship/protocol';
import { endOf } from '@/lib/checkers/endings';
import type { LegalMove } from '@/lib/checkers/moves';
import { START } from '@/lib/checkers/position';
import type { Review } from '@/lib/protocol/room';
import { opponentOf, SEATS } from '@/lib/seat';
import { seeded, seededContext } from '@/lib/testing/seeded';
import { act, call, seatTwo } from '@/server/testing/api-client';
import { mean, rounded } from '../report';
import { serveWardroom } from '../serving';
import { ourEngines } from '../checkers/games';

const GAMES = 8;

interface Timing {
  readonly steps: number;
  readonly milliseconds: number;
}

async function playBattleship(url: string, seed: number): Promise<string> {
  const seats = await seatTwo(url, 'standard');
  const status = (): Promise<BattleshipStatus> => call(url, `/games/${seats.owner.game}/${seats.owner.session}`);
  const { ruleset } = await status();
  const random = seeded(seed);
  for (const seat of SEATS) await act(url, seats[seat], 'setmap', await call(url, '/rules/shuffle', ruleset));
  for (let now = await status(); !now.ending; now = await status()) {
    for (const seat of SEATS)
      await act(
        url,
        seats[seat],
        'shoot',
        captainAim(ruleset, chartOf(ruleset, now.history, opponentOf(seat)), random),
      );
  }
  return seats.owner.game;
}

async function playCheckers(url: string, seed: number): Promise<string> {
  const seats = await seatTwo(url, 'checkers');
  const context = seededContext(seed);
  const line = { start: START, moves: [] as LegalMove[] };
  while (!endOf(line)) {
    const move = ourEngines().chooseMove(line, 'captain', context);
    await act(url, line.moves.length % 2 === 0 ? seats.owner : seats.player, 'move', { move: move.path });
    line.moves.push(move);
  }
  return seats.owner.game;
}

/** Games between two Captains. The peer is the same review, asked for once it has been kept. */
export async function benchReviews(): Promise<void> {
  const { url, stop } = await serveWardroom();
  async function reviewed(game: string): Promise<Timing> {
    const start = performance.now();
    for (;;) {
      const { findings, steps } = await call<Review>(url, `/games/${game}/review`);
      if (findings) return { steps, milliseconds: performance.now() - start };
      await pause(50);
    }
  }

  const rows = [];
  for (const [kind, play] of Object.entries({ battleship: playBattleship, checkers: playCheckers })) {
    const [made, kept]: [Timing[], Timing[]] = [[], []];
    for (let seed = 0; seed < GAMES; seed++) {
      const game = await play(url, seed);
      made.push(await reviewed(game));
      kept.push(await reviewed(game));
    }
    const times = (timings: Timing[]): number[] => timings.map(({ milliseconds }) => milliseconds);
    rows.push({
      kind,
      steps: rounded(mean(made.map(({ steps }) => steps))),
      'mean ms': rounded(mean(times(made))),
      'longest ms': rounded(Math.max(...times(made))),
      'times a kept one': rounded(mean(times(made)) / mean(times(kept))),
    });
  }
  console.table(rows);
  await stop();
}
