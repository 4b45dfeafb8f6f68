import type { SearchContext } from '../../../bot';
import type { Random } from '../../../random';
import { type Aim, everyAim, footprintOf, type Weapon } from '../../arsenal/weapons';
import { type Chart, isTarget } from '../../chart';
import { type Cell, cellAt, indexOf } from '../../grid';
import { constraintsOf } from '../../odds/constraints';
import { oddsOf } from '../../odds/odds';
import { hasBit } from '../../odds/placements';
import type { LayoutRules } from '../../ruleset';
import type { VolleyStrategy } from '../cadet-and-captain';
import { Endgame } from './endgame';
import { scoreCells } from './score';
import { TUNED } from './tuning';

// A greedy choice by the posterior odds, with rollouts once few layouts are left.

const CERTAIN = 0.999_999;
/** Enough to break ties at random. */
const JITTER = 1e-6;
/** The endgame is played out for this many layouts and first shots together, within these numbers of shots. */
const PLAYOUTS = 3_000;
const MIN_TRIED = 3;
const MAX_TRIED = 24;

/** The share of the board that is known by the time that its aim is no longer varied. */
const OPENING = 0.15;

/** The first shots are worth about the same wherever they fall, and the very best could be learnt and dodged. */
function temperatureOn({ marks }: Chart, atFirst: number): number {
  if (marks.includes('hit') || marks.includes('contact')) return JITTER;
  const known = marks.filter((mark) => mark !== 'unknown').length / marks.length;
  return Math.max(JITTER, atFirst * (1 - known / OPENING));
}

/** Gumbel noise. The greatest of several worths is then drawn as often as its power of one over the temperature says. */
function varied(worth: number, temperature: number, random: Random): number {
  return worth * (-Math.log(random() || Number.MIN_VALUE)) ** -temperature;
}

/** `weights` say where it expects ships. Without them it takes every layout to be equally likely. */
export function admiralAim(
  rules: LayoutRules,
  chart: Chart,
  context: SearchContext,
  weights?: Float64Array,
  tuning = TUNED,
): Cell {
  const constraints = constraintsOf(rules, chart, weights);
  const { byPlacement, layouts } = oddsOf(constraints, context);
  const odds = constraints.table.spread(byPlacement);
  const possible = [...odds.keys()].filter((cell) => odds[cell]! > 0 && chart.marks[cell] === 'unknown');
  // A cell that is sure to be a hit has to be shot some time, and what it tells is worth most now.
  const certain = possible.find((cell) => odds[cell]! > CERTAIN);
  if (certain !== undefined) return cellAt(rules, certain);

  const temperature = layouts ? JITTER : temperatureOn(chart, tuning.temperatures.shot);
  const scores = scoreCells(constraints, byPlacement, odds, tuning).map((score) =>
    varied(score, temperature, context.random),
  );
  const ranked = possible.sort((a, b) => scores[b]! - scores[a]!);
  if (!layouts || context.spent() >= 1) return cellAt(rules, ranked[0]!);

  const endgame = new Endgame(
    constraints,
    layouts,
    scores.map((score, cell) => score / odds[cell]!),
  );
  const tried = ranked.slice(0, Math.max(MIN_TRIED, Math.min(MAX_TRIED, PLAYOUTS / layouts.length)));
  const misses = tried.map((cell, rank) => (rank === 0 || context.spent() < 1 ? endgame.missesAfter(cell) : Infinity));
  return cellAt(rules, tried[misses.indexOf(Math.min(...misses))]!);
}

/** What is left of a placement's worth once the volley covers it: a second shot there adds damage, but finds nothing new. */
const COVERED_ALREADY = 0.4;
/** From these odds on, a cell is as good as found. It keeps its worth, and sonar has nothing to add. */
const FOUND = 0.8;
/** Enough to break ties at random, and to keep a cell in play that the samples missed. */
const VOLLEY_JITTER = 1e-6;

/** Works out the odds once, and then lays each weapon where it covers most of what the others have left. */
export function admiralVolley(
  rules: LayoutRules,
  chart: Chart,
  context: SearchContext,
  weights?: Float64Array,
  tuning = TUNED,
): VolleyStrategy {
  const constraints = constraintsOf(rules, chart, weights);
  const { table } = constraints;
  const { byPlacement } = oddsOf(constraints, context);
  const odds = table.spread(byPlacement);
  const preferences = scoreCells(constraints, byPlacement, odds, tuning).map((score, cell) =>
    odds[cell]! > 0 ? score / odds[cell]! : 0,
  );
  const isOpen = chart.marks.map(isTarget);
  const cellsUnder = (aim: Aim): number[] => footprintOf(rules, aim).map((cell) => indexOf(rules, cell));
  const temperature = temperatureOn(chart, tuning.temperatures.volley);
  let left = byPlacement;

  function bestAim(weapon: Weapon): Aim {
    const worth = table.spread(left).map((fresh, cell) => {
      if (!isOpen[cell] || (weapon === 'sonar' && chart.marks[cell] !== 'unknown')) return 0;
      const chance = weapon === 'sonar' ? fresh * (1 - odds[cell]!) : odds[cell]! >= FOUND ? odds[cell]! : fresh;
      return Math.max(0, chance) * preferences[cell]! + VOLLEY_JITTER * (1 + context.random());
    });
    const aims = everyAim(rules, weapon);
    const totals = aims.map((aim) =>
      varied(
        cellsUnder(aim).reduce((total, cell) => total + worth[cell]!, 0),
        temperature,
        context.random,
      ),
    );
    return aims[totals.indexOf(Math.max(...totals))]!;
  }

  return (weapons) =>
    weapons.flatMap((weapon) => {
      if (!isOpen.includes(true)) return [];
      const hasFound = isOpen.some((open, cell) => open && (odds[cell]! >= FOUND || chart.marks[cell] === 'contact'));
      const aim = bestAim(weapon === 'sonar' && hasFound ? 'shell' : weapon);
      const taken = cellsUnder(aim).filter((cell) => isOpen[cell]);
      for (const cell of taken) isOpen[cell] = false;
      const probes = taken.filter((cell) => odds[cell]! < FOUND).map((cell) => table.covering[cell]!);
      left = left.map((chance, placement) =>
        probes.some((bits) => hasBit(bits, placement)) ? chance * COVERED_ALREADY : chance,
      );
      return [aim];
    });
}
