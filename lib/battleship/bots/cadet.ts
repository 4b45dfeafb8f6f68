import { pick, type Random } from '../../random';
import { markAt, unknownCells, type Chart } from '../chart';
import { adjoining, type Cell } from '../grid';

export function cadetAim(chart: Chart, random: Random): Cell {
  const unknown = unknownCells(chart);
  const besideHits = unknown.filter((cell) => adjoining(chart, cell).some((next) => markAt(chart, next) === 'hit'));
  return pick(random, besideHits.length > 0 ? besideHits : unknown);
}
