import type { Reviewer, SearchContext, Steps } from '../../bot';
import { MAN, WIN } from '../bots/scores';
import type { Engine } from '../bots/engine';
import type { Engines } from '../bots/levels';
import type { Checkers } from '../game';
import { endOf } from '../endings';
import { cutAt, type Line, positionAt } from '../line';
import { lineOn } from '../state';
import { type Assessment, MAX_LEAD } from './mistakes';

/** A depth and not a time, so that a review that is made on a busy server is as good as any. */
export const REVIEW_DEPTH = 12;

/** The engine must be a fresh one, so that a review does not depend on what was searched before. */
export function assess(engine: Engine, game: Line, { from, to }: Steps, context: SearchContext): Assessment[] {
  const findings: Assessment[] = [];
  // Backwards, so that what came of a move is in the table when the move is judged.
  for (let ply = to - 1; ply >= from; ply--) {
    const line = cutAt(game, ply);
    const end = endOf(line);
    const sign = (end?.winner ?? positionAt(line).turn) === 'black' ? 1 : -1;
    const result = end ? null : engine.analyse(line, context, { depth: REVIEW_DEPTH });
    const score = result?.score ?? (end?.winner ? WIN : 0);
    findings.unshift({
      lead: Math.max(-MAX_LEAD, Math.min(MAX_LEAD, (sign * score) / MAN)),
      best: result?.move.path ?? null,
    });
  }
  return findings;
}

export const checkersReviewer = (engines: Engines): Reviewer<Checkers, Assessment> => ({
  findings: ({ table }, steps, context) => assess(engines.fresh(true), lineOn(table), steps, context),
});
