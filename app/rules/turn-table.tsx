import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { firstTurn, turnAfter } from '@/lib/battleship/turns';
import { SEATS, type BySeat, type Seat } from '@/lib/seat';
import { Glyph } from '../_battleship/board/glyph';

type Result = 'hit' | 'miss';

/** What each side's shot would do in each round, if it has one. */
const LUCK: readonly BySeat<Result>[] = [
  { owner: 'hit', player: 'miss' },
  { owner: 'hit', player: 'miss' },
  { owner: 'miss', player: 'hit' },
  { owner: 'miss', player: 'miss' },
  { owner: 'miss', player: 'hit' },
];

/** Who fires in each round. Null is both. */
function turnsUnder(turns: Ruleset['turns']): (Seat | null)[] {
  let next = firstTurn(turns, 0);
  return LUCK.map((luck) => {
    const turn = next;
    next = turn && turnAfter(turns, turn, [{ x: 0, y: 0, result: luck[turn] }]);
    return turn;
  });
}

export function TurnTable({ turns }: { turns: Ruleset['turns'] }): ReactNode {
  const t = useTranslations();
  const firers = turnsUnder(turns);
  return (
    <table className="w-fit text-sm text-muted">
      <tbody className="[&_th]:font-normal">
        <tr>
          <th scope="row" className="pe-2 text-start">
            {t('battle.round')}
          </th>
          {LUCK.map((_, round) => (
            <th key={round} scope="col">
              {round + 1}
            </th>
          ))}
        </tr>
        {SEATS.map((seat) => (
          <tr key={seat}>
            <th scope="row" className="pe-2 text-start">
              {t(`guide.sides.${seat}`)}
            </th>
            {LUCK.map((luck, round) => (
              <td key={round} className="size-8 border border-grid">
                {(firers[round] ?? seat) === seat && (
                  <span role="img" aria-label={t(`battle.result.${luck[seat]}`)} className="block size-8 bg-sea">
                    <Glyph shape={luck[seat]} />
                  </span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
