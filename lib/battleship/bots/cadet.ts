import { pick, type Random } from '../../random';
import { markAt, type Chart } from '../chart';
import { adjoining, allCells, type Cell } from '../grid';

export function cadetAim(chart: Chart, random: Random): Cell {
  const unknown = allCells(chart).filter((cell) => markAt(chart, cell) === 'unknown');
  const besideHits = unknown.filter((cell) => adjoining(chart, cell).some((next) => markAt(chart, next) === 'hit'));
  return pick(random, besideHits.length > 0 ? besideHits : unknown);
}
