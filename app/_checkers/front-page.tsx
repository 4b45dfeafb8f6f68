import { ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Piece } from '@/lib/checkers/position';
import { Link } from '../_ui/link';
import { Disc } from './board/disc';

/** A corner of a board, three squares each way. */
const PIECES: readonly (Piece & { readonly area: string })[] = [
  { area: '1/1', colour: 'white', isKing: false },
  { area: '2/2', colour: 'white', isKing: false },
  { area: '3/1', colour: 'black', isKing: true },
  { area: '3/3', colour: 'black', isKing: false },
];

export function CheckersCard(): ReactNode {
  const t = useTranslations('menu');
  return (
    <Link href="/checkers" className="button justify-start gap-3 rounded-xl p-1.5 text-start">
      <span
        data-squares
        data-pieces
        className="grid size-16.5 shrink-0 grid-cols-3 grid-rows-3 overflow-hidden rounded-lg bg-[repeating-conic-gradient(var(--light-square)_0_25%,var(--dark-square)_0_50%)] bg-size-[2.75rem_2.75rem]"
      >
        {PIECES.map(({ area, ...piece }) => (
          <span key={area} style={{ gridArea: area }}>
            <Disc {...piece} />
          </span>
        ))}
      </span>
      <span className="grow">
        <span className="block text-lg leading-6 font-semibold">{t('checkers')}</span>
        <span className="block text-sm leading-4.5 font-normal text-muted">{t('checkersDetail')}</span>
      </span>
      <ChevronRight />
    </Link>
  );
}
