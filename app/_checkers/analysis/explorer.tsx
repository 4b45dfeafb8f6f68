import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { fenOf } from '@/lib/checkers/fen';
import { type LegalMove, notationOf } from '@/lib/checkers/moves';
import { otherColour, type Position } from '@/lib/checkers/position';
import { VARIANTS } from '@/lib/checkers/variants';
import { ReviewCard } from '../../_room/replay/review';
import type { LoadedPdn } from '../pdn-import/pdn-file';
import { MOVE_BUTTON } from './written-moves';

const RESULTS = ['1-0', '1/2-1/2', '0-1'] as const;

interface Props {
  readonly collection: LoadedPdn;
  readonly position: Position;
  readonly onPick: (move: LegalMove) => void;
}

/** The moves that the open collection's games went on with, and how they ended. */
export function Explorer({ collection: { reader, id }, position, onPick }: Props): ReactNode {
  const t = useTranslations('checkers');
  const { data: continuations } = useSWR(
    [id, position.variant, fenOf(position)],
    () => reader.continuations(position),
    { revalidateOnFocus: false },
  );
  const { firstMover } = VARIANTS[position.variant];
  const headings = [
    t('study.move'),
    t('study.games'),
    t(`colours.${firstMover}`),
    t('study.draws'),
    t(`colours.${otherColour(firstMover)}`),
  ];
  return (
    <ReviewCard title={t('study.explorer')}>
      {continuations?.length === 0 && <p className="text-muted">{t('study.noGames')}</p>}
      {continuations?.[0] && (
        <table className="text-end tabular-nums">
          <thead className="text-xs text-muted">
            <tr>
              {headings.map((heading) => (
                <th key={heading} className="px-1 font-normal first:text-start">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {continuations.map(({ move, games, results }) => (
              <tr key={move.path.join()} className="*:px-1">
                <th scope="row" className="px-0! text-start">
                  <button
                    className={`${MOVE_BUTTON} font-medium text-accent-ink underline`}
                    onClick={() => onPick(move)}
                  >
                    {notationOf(position, move)}
                  </button>
                </th>
                <td>{games}</td>
                {RESULTS.map((result) => (
                  <td key={result}>{results[result]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </ReviewCard>
  );
}
