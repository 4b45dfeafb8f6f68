import type { ReactNode } from 'react';
import type { Aim } from '@/lib/battleship/arsenal/weapons';
import { blankChart, markAt, plot } from '@/lib/battleship/chart';
import { layoutRulesFor } from '@/lib/battleship/fleet';
import { allCells, cellName } from '@/lib/battleship/grid';
import { rosterOf } from '@/lib/battleship/roster';
import type { BoardRules } from '@/lib/battleship/ruleset';
import { kindOf, type Pose, shipAt } from '@/lib/battleship/ship';
import { resultsOf } from '@/lib/battleship/shots';
import { Board } from './board';
import { Glyph } from './glyph';
import { Footprints } from './overlays';
import { cellBoxStyle, Ships } from './ships';

export interface DiagramProps {
  readonly board: BoardRules;
  readonly ships: readonly Pose[];
  /** Fire that has landed. */
  readonly fired?: readonly Aim[];
  /** Fire that is about to. */
  readonly aimed?: readonly Aim[];
}

/** A picture of a board. Its marks are what the game's own rules make of the fire. */
export function Diagram({ board, ships, fired = [], aimed = [] }: DiagramProps): ReactNode {
  const rules = layoutRulesFor(board, ships.map(kindOf));
  const fleet = ships.map(shipAt);
  const strikes = resultsOf({ ...rules, namesHits: false }, { fleet, chart: blankChart(board) }, fired);
  const chart = plot(blankChart(board), strikes, board.spacing);
  return (
    <div aria-hidden>
      <Board grid={board}>
        <Ships roster={rosterOf(rules, chart, fleet)} />
        {allCells(board).map((cell) => {
          const mark = markAt(chart, cell) ?? 'unknown';
          return (
            mark !== 'unknown' && (
              <div key={cellName(cell)} className="cell-box" style={cellBoxStyle([cell])}>
                <Glyph shape={mark} />
              </div>
            )
          );
        })}
        <Footprints grid={board} aims={fired.filter(({ weapon }) => weapon !== 'shell')} tense="past" />
        <Footprints grid={board} aims={aimed} tense="aimed" />
      </Board>
    </div>
  );
}
