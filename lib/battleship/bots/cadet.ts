import { pick, type Random } from '../../random';
import { markAt, targetsOn, type Chart } from '../chart';
import { adjoining, type Cell } from '../grid';

/** The cells where there is reason to think that a ship lies: sonar contacts, and those beside a hit. */
export function leadsOn(chart: Chart): Cell[] {
  return targetsOn(chart).filter(
    (cell) => markAt(chart, cell) === 'contact' || adjoining(chart, cell).some((next) => markAt(chart, next) === 'hit'),
  );
}

export function cadetAim(chart: Chart, random: Random): Cell {
  const leads = leadsOn(chart);
  return pick(random, leads.length > 0 ? leads : targetsOn(chart));
}
