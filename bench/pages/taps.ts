import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { range } from '@/lib/arrays';
import type { Cell } from '@/lib/battleship/grid';
import { percentile, rounded } from '../report';

const SIDE = 20;
const ROUNDS = 20;
/** How long a finger stays down. */
const TOUCH_MS = 70;
const REST_MS = 400;

const BARE_GRID = `<meta name="viewport" content="width=device-width"><div role="grid" style="display:grid;grid-template-columns:repeat(${SIDE},17px)" onclick="event.target.innerHTML = '<svg></svg>'">${range(
  SIDE * SIDE,
)
  .map((index) => `<div data-index="${index}" style="height:17px;overflow:hidden"></div>`)
  .join('')}</div>`;

/** What it gives taps a cell with the CPU slowed four times, and times from the finger's lifting to just after the frame with the mark. */
async function tapping(page: Page): Promise<(cell: Cell) => Promise<number>> {
  const devTools = await page.context().newCDPSession(page);

  return async (cell) => {
    const square = page
      .getByRole('grid')
      .first()
      .locator(`[data-index="${cell.y * SIDE + cell.x}"]`);
    await pause(REST_MS);
    const timing = await square.evaluateHandle((element) => {
      const { x, y, width } = element.getBoundingClientRect();
      let lifted = 0;
      element.addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp));
      const shown = new Promise<number>((resolve) => {
        const afterFrame = (): void =>
          void scheduler.postTask(() => resolve(performance.now() - lifted), { priority: 'user-blocking' });
        new MutationObserver((_records, observer) => {
          observer.disconnect();
          requestAnimationFrame(afterFrame);
        }).observe(element.closest('[role=grid]')?.parentNode ?? element, {
          subtree: true,
          childList: true,
          attributeFilter: ['style'],
        });
      });
      return { point: { x: x + width / 2, y: y + width / 2 }, shown };
    });
    // A slowed page keeps a core busy even while it is idle, so only one is slowed at a time.
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [await timing.evaluate(({ point }) => point)],
    });
    await pause(TOUCH_MS);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await pause(REST_MS / 2);
    const taken = await timing.evaluate(({ shown }) => shown);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return taken;
  };
}

/** Each round a player aims, which zooms the board, and then corrects the aim. `fire` plays the round out. */
export async function benchTaps(battle: Page, bare: Page, fire: (cell: Cell) => Promise<void>): Promise<void> {
  await bare.goto('about:blank');
  await bare.setContent(BARE_GRID);
  const [tapBare, tap] = [await tapping(bare), await tapping(battle)];
  const times = { 'a bare grid': [] as number[], 'the first tap': [] as number[], 'a tap once zoomed': [] as number[] };
  for (const round of range(ROUNDS)) {
    // Too far apart to sink a ship, which would mark cells as water.
    const cell = { x: 2 + 3 * (round % 5), y: 3 + 3 * Math.floor(round / 5) };
    times['a bare grid'].push(await tapBare(cell));
    times['the first tap'].push(await tap({ ...cell, x: cell.x + 1 }));
    times['a tap once zoomed'].push(await tap(cell));
    await fire(cell);
  }
  console.table(
    Object.entries(times).map(([what, taken]) => ({
      what,
      'tap to mark, p50 ms': rounded(percentile(taken, 50)),
      'p95 ms': rounded(percentile(taken, 95)),
      ratio: rounded(percentile(taken, 50) / percentile(times['a bare grid'], 50)),
    })),
  );
}
