import fc from 'fast-check';
import { HULL_IDS } from '../battleship/arsenal/hulls';
import { buyFrom } from '../battleship/arsenal/preset-fleets';
import { roomyPartOf } from '../battleship/fleet';
import { rulesetSchema } from '../battleship/requests';
import { SPACINGS, TURN_ORDERS } from '../battleship/ruleset';
import { shuffledFleet, smallRulesets } from './battles';

const turns = fc.constantFrom(...TURN_ORDERS);
const side = fc.integer({ min: 4, max: 9 });
const sea = { width: side, height: side, spacing: fc.constantFrom(...SPACINGS), namesHits: fc.boolean() };

function fixed(options) {
  return fc
    .tuple(smallRulesets, fc.record({ namesHits: fc.boolean(), ...options }))
    .map(([ruleset, chosen]) => rulesetSchema.parse({ ...ruleset, ...chosen }));
}

function chosen(fleet, options) {
  return fc.record({ ...sea, ...options }).map((settings) => rulesetSchema.parse({ ...settings, fleet }));
}

/** Small rulesets of every kind, by the name of their mode. */
export const MODES = {
  simultaneous: fixed({}),
  alternate: fixed({ turns: fc.constant('alternate') }),
  streak: fixed({ turns: fc.constant('streak') }),
  salvo: fixed({ salvo: fc.constant(true), turns: fc.constantFrom('simultaneous', 'alternate') }),
  free: chosen('free', { turns }),
  arsenal: chosen('bought', { budget: fc.integer({ min: 40, max: 120 }) }),
};

const choices = fc.record({
  sizes: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6 }),
  hulls: fc.array(fc.constantFrom(...HULL_IDS), { minLength: 1, maxLength: 5 }),
});

function manifestFor(ruleset, { sizes, hulls }) {
  if (ruleset.fleet === 'fixed') return undefined;
  return ruleset.fleet === 'free' ? roomyPartOf(ruleset, sizes) : buyFrom(ruleset, hulls);
}

/** A ruleset of this mode, with a fleet for each seat. Where players choose, the two differ. */
export function battlesOf(mode) {
  return fc.tuple(MODES[mode], fc.nat(), choices, choices).map(([ruleset, seed, ...wished]) => ({
    ruleset,
    seed,
    fleets: wished.map((wish, index) => shuffledFleet(ruleset, seed + index, manifestFor(ruleset, wish))),
  }));
}
