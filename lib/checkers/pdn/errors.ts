import type { RefusalCode, RefusalDetails } from '../../refusal';
import type { BadGame, Flaw, Warning } from './record';

type Translate = (
  key:
    | `pdn.${'badGame' | 'warnedGame' | `flaw.${Flaw['code']}` | `warning.${Warning['code']}`}`
    | `refusal.${RefusalCode}`,
  details: RefusalDetails,
) => string;

/** Names the game, from 1, the ply and the cause. */
export function describeBadGame(t: Translate, game: number, { ply, move, cause }: Omit<BadGame, 'tags'>): string {
  const why = t('ok' in cause ? `refusal.${cause.code}` : `pdn.flaw.${cause.code}`, cause.details);
  return t('pdn.badGame', { game: String(game), ply: String(ply), move: move ?? 'none', why });
}

export function describeWarning(t: Translate, game: number, { code, details }: Warning): string {
  return t('pdn.warnedGame', { game: String(game), why: t(`pdn.warning.${code}`, details) });
}
