import { z } from 'zod';
import type { Replay } from '../../protocol/room';
import { type Seat, SEATS } from '../../seat';
import { fenOf } from '../fen';
import type { Checkers } from '../game';
import { positionAt } from '../line';
import { lineOn, pliesByLot } from '../state';
import { VARIANT_IDS } from '../variants';
import { type Assessment, mistakesIn } from './mistakes';

const FROM_EACH_GAME = 3;

const blunderSchema = z.object({
  game: z.string(),
  seat: z.enum(SEATS),
  /** How many were played before it. */
  plies: z.int(),
  variant: z.enum(VARIANT_IDS),
  /** The position before it. */
  fen: z.string(),
  played: z.array(z.int()).readonly(),
});
export type Blunder = z.infer<typeof blunderSchema>;

export const blundersSchema = z.object({ exercises: z.array(blunderSchema), pending: z.int() });
export type Blunders = z.infer<typeof blundersSchema>;

/** A seat's first blunders in a finished game. */
export function blundersIn(
  { game, table, ruleset }: Replay<Checkers>,
  findings: readonly Assessment[],
  seat: Seat,
): Blunder[] {
  const line = lineOn(table);
  return mistakesIn(line, findings, pliesByLot(ruleset))
    .filter(({ colour, severity }) => colour === table.colours[seat] && severity === 'blunder')
    .slice(0, FROM_EACH_GAME)
    .map(({ ply, played }) => {
      const position = positionAt(line, ply - 1);
      return { game, seat, plies: ply - 1, variant: position.variant, fen: fenOf(position), played: played.path };
    });
}
