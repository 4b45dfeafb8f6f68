import { range } from '@/lib/arrays';
import { chartOf, type Mark, markAt } from '@/lib/battleship/chart';
import type { Battleship } from '@/lib/battleship/game';
import { adjoining, allCells, type Grid } from '@/lib/battleship/grid';
import { covers, type Ship } from '@/lib/battleship/ship';
import type { Replay } from '@/lib/protocol/room';
import { PICTURE_SIZE } from '@/lib/room/title';
import { type Seat, SEATS } from '@/lib/seat';
import { COLOURS, crownAt, logoAt, placed } from '../../workers/picture';

const BOARD_PX = 480;
const BETWEEN_BOARDS_PX = 140;
const ABOVE_BOARDS_PX = 105;

/** In a cell of 20 by 20, around its middle. */
const MARKS: Readonly<Partial<Record<Mark, string>>> = {
  miss: '<circle r="2.6" fill="#8fb7dc"/>',
  hit: '<path d="M0-8C1-4 6-2 6 2.5 6 9-6 9-6 2.5-6-1-3.5-2-3-4-2-2.5-2-6 0-8Z" fill="#f5861f"/><circle cy="3.5" r="2.6" fill="#ffdf70"/>',
  sunk: '<path d="M-3.5-3.5l7 7m0-7-7 7" stroke="#ff7a6e" stroke-width="2" stroke-linecap="round"/>',
};

/** A line with round ends through the middles of its cells, which suits a hull of any shape. */
function hull(grid: Grid, ship: Ship, colour: string): string {
  const joints = ship.flatMap((cell) =>
    [cell, ...adjoining(grid, cell).filter((other) => covers(ship, other))].map(
      ({ x, y }) => `M${cell.x + 0.5} ${cell.y + 0.5}L${x + 0.5} ${y + 0.5}`,
    ),
  );
  return `<path d="${joints.join('')}" stroke="${colour}" stroke-width="0.78" stroke-linecap="round"/>`;
}

/** One side's waters, with a cell as the unit. */
function waters({ ruleset, table, history, winner }: Replay<Battleship>, seat: Seat): string {
  const { width, height } = ruleset;
  const chart = chartOf(ruleset, history, seat);
  const lines = [...range(width).map((x) => `M${x} 0V${height}`), ...range(height).map((y) => `M0 ${y}H${width}`)];
  const isSunk = (ship: Ship): boolean => ship.some((cell) => markAt(chart, cell) === 'sunk');
  const edge = seat === winner ? COLOURS.gold : '#23486d';
  return [
    `<rect width="${width}" height="${height}" fill="#102c4a"/>`,
    `<path d="${lines.join('')}" stroke="#23486d" stroke-width="0.04"/>`,
    `<rect width="${width}" height="${height}" fill="none" stroke="${edge}" stroke-width="${Math.max(width, height) / 100}"/>`,
    ...(table.fleets[seat] ?? []).map((ship) => hull(ruleset, ship, isSunk(ship) ? '#5d3440' : '#9db0c8')),
    ...allCells(ruleset).map((cell) =>
      placed(MARKS[markAt(chart, cell) ?? 'unknown'] ?? '', cell.x + 0.5, cell.y + 0.5, 1 / 20),
    ),
  ].join('');
}

/** Both sides' waters, with a crown over the winner's. */
export function drawing(replay: Replay<Battleship>): string {
  const { width, height } = replay.ruleset;
  const cell = BOARD_PX / Math.max(width, height);
  const [middle, top] = [PICTURE_SIZE.width / 2, ABOVE_BOARDS_PX + (BOARD_PX - height * cell) / 2];
  const sides = SEATS.map((seat, index) => {
    const centre = middle + (index - 0.5) * (BOARD_PX + BETWEEN_BOARDS_PX);
    const crown = seat === replay.winner ? crownAt(centre, top - 42, 6) : '';
    return placed(waters(replay, seat), centre - (width * cell) / 2, top, cell) + crown;
  });
  return sides.join('') + logoAt(middle, ABOVE_BOARDS_PX + BOARD_PX / 2, 4);
}
