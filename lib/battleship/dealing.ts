import type { SearchContext } from '../budget';
import { refuse, type Result } from '../refusal';
import { readyMade } from './arsenal/plans';
import { shuffleFleet } from './layouts/shuffle';
import { layoutRulesFor, manifestOf, refusalOfManifest, roomyPartOf, type Manifest } from './manifest';
import type { LayoutRules, Ruleset } from './ruleset';
import { sizeOf, type Pose } from './ship';

const USUAL_FREE_FLEET = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

function usualManifest(rules: Ruleset): Manifest {
  if (rules.fleet === 'bought') return readyMade(rules, 'mixed');
  return rules.fleet === 'free' ? roomyPartOf(rules, USUAL_FREE_FLEET) : manifestOf(rules);
}

/** What a ruleset is judged by. Where players choose, one smallest ship is enough to make a game. */
export function minimalFleet(rules: Ruleset): LayoutRules {
  return rules.fleet === 'fixed' ? rules : layoutRulesFor(rules, [rules.fleet === 'free' ? 1 : sizeOf('dart')]);
}

/** A random layout of these ships, or of the fleet that a player starts from. */
export function randomFleet(rules: Ruleset, wanted: Manifest | undefined, context: SearchContext): Result<Pose[]> {
  const manifest = wanted ?? usualManifest(rules);
  const fleet = refusalOfManifest(rules, manifest) ?? shuffleFleet(layoutRulesFor(rules, manifest), context);
  return !fleet.ok && fleet.code.startsWith('rules_') && rules.fleet !== 'fixed' ? refuse('no_room') : fleet;
}
