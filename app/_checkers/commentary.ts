import { useTranslations } from 'next-intl';
import { nearestDraw } from '@/lib/checkers/endings';
import { isCrowning, type Line, positionAt } from '@/lib/checkers/line';
import { beginsWith, notationOf } from '@/lib/checkers/moves';
import { countOf } from '@/lib/checkers/squares';
import type { MoveInput } from './board/move-input';
import type { Hint } from './hint';

/** How soon before a count draws the game the players are told of it. */
const WARNING_PLIES = { quiet: 10, ending: 30 };

export interface Commentary {
  /** What the last move of a line did. */
  readonly lastMove: (line: Line) => string;
  /** What the side to move should know or do next. */
  readonly advice: (line: Line, input: MoveInput, hint: Hint) => string;
  readonly objection: (input: MoveInput) => string | undefined;
}

export function useCommentary(): Commentary {
  const t = useTranslations('checkers');

  function lastMove(line: Line): string {
    const move = line.moves.at(-1);
    const before = positionAt(line, line.moves.length - 1);
    if (!move) return '';
    const played = t('played', { colour: before.turn, move: notationOf(before, move), taken: countOf(move.taken) });
    return isCrowning(before, move) ? `${played} ${t('crowned')}` : played;
  }

  function advice(line: Line, { legal, entered }: MoveInput, hint: Hint): string {
    const landings = new Set(
      legal.filter(({ path }) => beginsWith(path, entered)).map(({ path }) => path[entered.length]),
    );
    if (entered.length > 1) return t(landings.size > 1 ? 'advice.fork' : 'advice.goOn');
    if (hint.isThinking) return t('advice.thinking');
    if (hint.move) return t('advice.hint', { move: notationOf(positionAt(line), hint.move) });
    if (legal[0]?.taken) return `${lastMove(line)} ${t('advice.capture')}`;
    const draw = nearestDraw(line);
    const warning =
      draw.plies <= WARNING_PLIES[draw.by] && t(`advice.${draw.by}`, { moves: Math.ceil(draw.plies / 2) });
    return warning ? `${lastMove(line)} ${warning}` : lastMove(line) || t('advice.first');
  }

  return {
    lastMove,
    advice,
    objection: ({ objection, legal: [move] }) =>
      objection && objection !== 'notNow'
        ? t(`objection.${objection}`, { variant: move?.after.variant ?? 'english' })
        : undefined,
  };
}
