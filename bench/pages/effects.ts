import type { Page } from '@playwright/test';
import { cellName } from '@/lib/battleship/grid';
import type { Credentials } from '@/lib/protocol/room';
import { SEATS } from '@/lib/seat';
import { act, seatTwo } from '@/server/testing/api-client';
import { mean, rounded } from '../report';
import { FLEET, SHOTS } from '../speed/client';

/** Long enough for both sides' shells to land, and for a ship to go down. */
const WATCHED_MS = 1_500;
/** By then each side has missed, hit, and sunk a ship. */
const WATCHED_ROUNDS = 14;

type OpenPage = (credentials: Credentials) => Promise<Page>;

/** A Standard game at its first round, with the owner's page slowed four times. */
async function slowedBattle(
  url: string,
  open: OpenPage,
  isStill: boolean,
): Promise<{ page: Page } & Awaited<ReturnType<typeof seatTwo>>> {
  const seats = await seatTwo(url, 'standard');
  for (const seat of SEATS) await act(url, seats[seat], 'setmap', { ships: FLEET });
  const page = await open(seats.owner);
  await page.emulateMedia({ reducedMotion: isStill ? 'reduce' : 'no-preference' });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return { page, ...seats };
}

/** For each round, the frames a second from the moment that its effects are in the page. */
async function frameRates(url: string, open: OpenPage, isStill: boolean): Promise<number[]> {
  const { page, owner, player } = await slowedBattle(url, open, isStill);
  const rates: number[] = [];
  for (const shot of SHOTS.slice(0, WATCHED_ROUNDS)) {
    await act(url, player, 'shoot', shot);
    const watch = await page.evaluateHandle((milliseconds) => {
      const earlier = new Set(document.querySelectorAll('.effects'));
      const rate = new Promise<number>((resolve) => {
        let [start, frames] = [NaN, 0];
        requestAnimationFrame(function count(now) {
          if (start) frames++;
          else if ([...document.querySelectorAll('.effects')].some((one) => !earlier.has(one))) start = now;
          if (now - start >= milliseconds) resolve((1_000 * frames) / (now - start));
          else requestAnimationFrame(count);
        });
      });
      return { rate };
    }, WATCHED_MS);
    await act(url, owner, 'shoot', shot);
    rates.push(await watch.evaluate(({ rate }) => rate));
  }
  await page.close();
  return rates;
}

/** The mean time for a round, for a player who fires as soon as it opens, against an opponent who has always fired. */
async function hurriedRoundMs(url: string, open: OpenPage, isStill: boolean): Promise<number> {
  const { page, player } = await slowedBattle(url, open, isStill);
  const shots = SHOTS.slice(0, -1);
  const start = performance.now();
  for (const [index, shot] of shots.entries()) {
    await act(url, player, 'shoot', shot);
    const square = await page.locator(`[data-area=enemy] [aria-label^="${cellName(shot)},"]`).boundingBox();
    if (square) await page.mouse.click(square.x + square.width / 2, square.y + square.height / 2);
    await page.waitForFunction(
      (text) => document.querySelector('[role=status]')?.textContent.includes(text),
      `Round ${index + 2}:`,
      // Asking at every frame would have the page work out frames that it otherwise leaves to the compositor.
      { polling: 20 },
    );
  }
  const taken = performance.now() - start;
  await page.close();
  return taken / shots.length;
}

/** The peer is the same page with reduced motion, which plays no effects. */
export async function benchEffects(url: string, open: OpenPage): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [name, isStill] of Object.entries({ 'with reduced motion': true, 'with effects': false })) {
    const rates = await frameRates(url, open, isStill);
    rows[name] = {
      'frames a second': rounded(mean(rates)),
      'in the worst round': rounded(Math.min(...rates)),
      'a hurried round, ms': rounded(await hurriedRoundMs(url, open, isStill)),
    };
  }
  console.table(rows);
}
