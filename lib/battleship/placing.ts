import { range } from '../arrays';
import type { Decision } from '../game';
import type { Random } from '../random';
import { accept, refuse, type Result } from '../refusal';
import { opponentOf, type Seat } from '../seat';
import type { BattleshipEvent } from './events';
import { newSalt } from './fair-play/commitment';
import { checkFleet, layoutRulesFor } from './fleet';
import { adjoining, allCells, type Cell, cellAt, cellName, indexOf, onGrid } from './grid';
import type { BattleshipMove } from './requests';
import { type LayoutRules, type Ruleset, sizesOf, SOLO } from './ruleset';
import { covers, findHull, type Pose, shipAt, type StraightPose } from './ship';
import type { BattleshipState } from './state';

/** Reading a map happens on the event loop, so a tangle of touching ships is sent back for the list form. */
const MAX_SPLIT_STEPS = 5_000;

type Covered = (cell: Cell) => boolean;

/** Where ships lie apart, each run of cells is one ship. A bent one comes out as two that touch. */
function runsOf(rules: LayoutRules, covered: Covered): StraightPose[] {
  const taken = new Set<number>();
  const isLeft: Covered = (cell) => covered(cell) && !taken.has(indexOf(rules, cell));
  return allCells(rules).flatMap(({ x, y }) => {
    if (!isLeft({ x, y })) return [];
    const vertical = !isLeft({ x: x + 1, y }) && isLeft({ x, y: y + 1 });
    let size = 1;
    while (isLeft(vertical ? { x, y: y + size } : { x: x + size, y })) size++;
    const run = { x, y, size, vertical };
    for (const cell of shipAt(run)) taken.add(indexOf(rules, cell));
    return [run];
  });
}

function onlySplit(rules: LayoutRules, covered: Covered): Result<StraightPose[]> {
  const left = allCells(rules).map(covered);
  const unplaced = new Map(rules.ships);
  const placed: StraightPose[] = [];
  const splits: StraightPose[][] = [];
  let steps = 0;

  function split(from: number): void {
    const first = left.indexOf(true, from);
    if (first === -1) return void splits.push([...placed]);
    const { x, y } = cellAt(rules, first);
    for (const [size, count] of unplaced) {
      for (const vertical of size === 1 ? [false] : [false, true]) {
        if (count === 0 || (vertical ? y + size > rules.height : x + size > rules.width)) continue;
        const cells = range(size).map((offset) => first + offset * (vertical ? rules.width : 1));
        if (!cells.every((index) => left[index])) continue;
        if (splits.length > 1 || ++steps > MAX_SPLIT_STEPS) return;
        for (const index of cells) left[index] = false;
        unplaced.set(size, count - 1);
        placed.push({ x, y, size, vertical });
        split(first);
        placed.pop();
        unplaced.set(size, count);
        for (const index of cells) left[index] = true;
      }
    }
  }

  const sizes = sizesOf(rules.ships);
  if (left.filter(Boolean).length === sizes.reduce((cells, size) => cells + size)) split(0);
  if (splits.length > 1 || steps > MAX_SPLIT_STEPS) return refuse('map_ambiguous');
  return splits[0] ? accept(splits[0]) : refuse('map_not_a_fleet', { expected: sizes.join(', ') });
}

/** The groups of cells that are joined side to side, in reading order of their first cells. */
function patchesOf(rules: LayoutRules, covered: Covered): Cell[][] {
  const patches: Cell[][] = [];
  for (const first of allCells(rules).filter(covered)) {
    if (patches.some((patch) => covers(patch, first))) continue;
    const patch = [first];
    for (const cell of patch)
      patch.push(...adjoining(rules, cell).filter((next) => covered(next) && !covers(patch, next)));
    patches.push(patch);
  }
  return patches;
}

function hullsIn(patches: readonly Cell[][]): Result<Pose[]> {
  const [stray] = patches.find((patch) => !findHull(patch)) ?? [];
  return stray
    ? refuse('no_such_hull', { cell: cellName(stray) })
    : accept(patches.flatMap((patch) => findHull(patch) ?? []));
}

/** Reads `map[y][x]`, 1 for a ship's cell, as ships. They are still to be checked as a fleet. */
function readMap(rules: Ruleset, map: readonly (readonly number[])[]): Result<Pose[]> {
  if (map.length !== rules.height || map.some((row) => row.length !== rules.width)) {
    return refuse('map_wrong_size', { width: rules.width, height: rules.height });
  }
  const covered: Covered = (cell) => onGrid(rules, cell) && map[cell.y]?.[cell.x] === 1;
  if (rules.fleet === 'fixed')
    return rules.spacing === 'apart' ? accept(runsOf(rules, covered)) : onlySplit(rules, covered);
  // With no list of sizes to go by, cells that adjoin could be one ship or several.
  if (rules.spacing === 'touching' && patchesOf(rules, covered).some(({ length }) => length > 1))
    return refuse('map_ambiguous');
  return rules.fleet === 'free' ? accept(runsOf(rules, covered)) : hullsIn(patchesOf(rules, covered));
}

export function place(
  state: BattleshipState,
  seat: Seat,
  move: Exclude<BattleshipMove, { type: 'fire' }>,
  random: Random,
): Result<Decision<BattleshipEvent>> {
  if (state.round > 0) return refuse('fleet_locked');
  const other = state.sides[opponentOf(seat)];
  if (move.type === 'copy') {
    const mayCopy = state.ruleset.fleet === 'free' && !other.isCopying && !state.sides[seat].fleet;
    return mayCopy ? accept({ events: [{ type: 'copying', seat }], answer: 'ok' }) : refuse('fleet_locked');
  }
  const placements = move.type === 'map' ? readMap(state.ruleset, move.map) : accept(move.ships);
  if (!placements.ok) return placements;
  const rules: Ruleset = state.sides[seat].isCopying
    ? { ...state.ruleset, ...layoutRulesFor(state.ruleset, other.manifest), fleet: 'fixed' }
    : state.ruleset;
  const fleet = checkFleet(rules, placements.value);
  if (!fleet.ok) return fleet;

  const arranged = move.type === 'place' && move.arranged;
  const events: BattleshipEvent[] = [{ type: 'placed', seat, ships: fleet.value, arranged, salt: newSalt(random) }];
  if (other.fleet || rules.turns === SOLO) events.push({ type: 'began' });
  return accept({ events, answer: 'ok' });
}
