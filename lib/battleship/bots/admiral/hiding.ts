import type { Budget } from '../../../budget';
import type { Random } from '../../../random';
import { accept, type Result } from '../../../refusal';
import { shuffledMoorings } from '../../layouts/shuffle';
import { stir } from '../../odds/drift';
import { lean } from '../../odds/lean';
import type { Moorings } from '../../odds/moorings';
import type { LayoutRules } from '../../ruleset';
import { shipAt, type Pose } from '../../ship';
import { densityAim } from '../density';
import { shotsToSink } from '../rehearsal';

const EVENING_STEPS = 5;
const STIRS = 60;
/** Large fleets all last about as long, so it takes more draws to find one that stands out. */
const REHEARSALS_A_SHIP = 1.5;
/** On the largest boards a rehearsal takes long enough to keep a player waiting. */
const TIME_SHARE = 0.3;

/** Weighs the berths so that the fleet covers every cell about as often as any other. */
function evenOut(moorings: Moorings, random: Random): void {
  const { berths, weights } = moorings.evidence;
  const even = new Float64Array(berths.area).fill(1);
  for (let step = 0; step < EVENING_STEPS; step++) {
    const odds = new Float64Array(weights.length);
    for (let turn = 0; turn < STIRS; turn++) stir(moorings, random, odds);
    const covered = berths.spread(odds);
    for (const kind of berths.kinds) lean(berths, kind, weights, even, covered);
  }
}

/** Draws a few evenly spread fleets, has each one hunted down, and keeps the one that lasted longest. */
export function hiddenFleet(rules: LayoutRules, budget: Budget): Result<Pose[]> {
  const { random, spent } = budget;
  const shuffled = shuffledMoorings(rules, budget);
  if (!shuffled.ok) return shuffled;
  const moorings = shuffled.value;
  const drawn = (): Pose[] => moorings.evidence.berths.placementsAt(moorings.layout);
  evenOut(moorings, random);
  let best = { ships: drawn(), shots: 0 };
  for (let rehearsal = 0; rehearsal < REHEARSALS_A_SHIP * moorings.layout.length && spent() < TIME_SHARE; rehearsal++) {
    for (let turn = 0; turn < STIRS; turn++) stir(moorings, random);
    const ships = drawn();
    const shots = shotsToSink(rules, ships.map(shipAt), (chart) => densityAim(rules, chart, random));
    if (shots > best.shots) best = { ships, shots };
  }
  return accept(best.ships);
}
