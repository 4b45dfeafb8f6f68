import type { Reviewer } from '../../bot';
import { MAN, WIN } from '../bots/scores';
import type { Engines } from '../bots/levels';
import type { Checkers } from '../game';
import { cutAt, endOf, positionAt } from '../line';
import { lineOn } from '../state';
import { type Assessment, MAX_LEAD } from './mistakes';

/** A depth and not a time, so that a review that is made on a busy server is as good as any. */
const DEPTH = 12;

export const checkersReviewer = (engines: Engines): Reviewer<Checkers, Assessment> => ({
  findings({ table }, { from, to }, context) {
    const game = lineOn(table);
    const engine = engines.full;
    engine.forget();
    const findings: Assessment[] = [];
    // Backwards, so that what came of a move is in the table when the move is judged.
    for (let ply = to - 1; ply >= from; ply--) {
      const line = cutAt(game, ply);
      const end = endOf(line);
      const sign = (end?.winner ?? positionAt(line).turn) === 'black' ? 1 : -1;
      const result = end ? null : engine.analyse(line, context, { depth: DEPTH });
      const score = result?.score ?? (end?.winner ? WIN : 0);
      findings.unshift({
        lead: Math.max(-MAX_LEAD, Math.min(MAX_LEAD, (sign * score) / MAN)),
        best: result?.move.path ?? null,
      });
    }
    return findings;
  },
});
