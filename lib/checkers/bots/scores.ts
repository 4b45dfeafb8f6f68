// The scale of the engine's scores, which are always for the side to move. The AssemblyScript reads this file too.

/** What a man is worth, roughly. */
export const MAN = 100;
/** A lead of this much makes the odds of winning e to one. */
export const LOGIT = 45;
/** Less the plies that it takes. */
export const WIN = 30_000;
/** A win by the endgame tables, less the plies that it takes to reach them. */
export const TABLE_WIN = 20_000;
/** No evaluation comes near this. */
export const SURE_WIN = 19_000;
