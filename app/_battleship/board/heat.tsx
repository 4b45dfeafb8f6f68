import { memo, type ReactNode } from 'react';
import { type Chart, isTarget, markAt } from '@/lib/battleship/chart';
import { allCells, type Cell } from '@/lib/battleship/grid';
import { CERTAINTY } from '@/lib/battleship/review/marks';
import { covers } from '@/lib/battleship/ship';

export interface Heat {
  /** By cell, in thousandths. */
  readonly odds: readonly number[];
  readonly best: readonly Cell[];
}

/** A layer of the board with each cell's odds, as a colour and in per cent, and a ring on the best. */
export const HeatLayer = memo(function HeatLayer({
  chart,
  heat: { odds, best },
}: {
  chart: Chart;
  heat: Heat;
}): ReactNode {
  const highest = Math.max(1, ...odds);
  return (
    <div aria-hidden className="heat">
      {allCells(chart).map((cell, index) => {
        const chance = odds[index] ?? 0;
        const figure = chance > 0 && isTarget(markAt(chart, cell)) ? Math.round((100 * chance) / CERTAINTY) : undefined;
        return (
          <div
            key={index}
            data-odds={figure}
            data-best={covers(best, cell)}
            style={{ '--heat': `${Math.round(100 * (chance / highest) ** 1.5)}%` }}
          />
        );
      })}
    </div>
  );
});
