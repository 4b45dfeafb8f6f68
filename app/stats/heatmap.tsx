import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellName } from '@/lib/battleship/grid';
import { Board } from '../_battleship/board/board';

interface Props {
  readonly label: string;
  /** `shares[y][x]`, from 0 to 1. */
  readonly shares: readonly (readonly number[])[];
}

export function Heatmap({ label, shares }: Props): ReactNode {
  const t = useTranslations('stats');
  const format = useFormatter();
  const highest = Math.max(...shares.flat());
  const percent = (share: number): string => format.number(share, { style: 'percent' });
  return (
    <div className="flex flex-col gap-3">
      <Board grid={{ width: shares[0]?.length ?? 0, height: shares.length }}>
        <div role="table" aria-label={label} className="text-[calc(var(--cell)*0.34)]">
          {shares.map((row, y) => (
            <div key={y} role="row" className="flex">
              {row.map((share, x) => (
                <div
                  key={x}
                  role="cell"
                  title={t('cell', { cell: cellName({ x, y }), share })}
                  aria-label={t('cell', { cell: cellName({ x, y }), share })}
                  className="grid size-(--cell) place-items-center border-s border-t border-transparent bg-clip-padding"
                  style={{
                    backgroundColor: `color-mix(in oklab, var(--color-heat) ${(share / highest) * 100}%, var(--color-sea))`,
                  }}
                >
                  {share > 0 && Math.round(share * 100)}
                </div>
              ))}
            </div>
          ))}
        </div>
      </Board>
      <div className="mx-auto flex w-full max-w-sm items-center gap-2 text-sm text-muted">
        {percent(0)}
        <span className="h-3 grow rounded-full border border-line bg-linear-to-r from-sea to-heat" />
        {percent(highest)}
      </div>
      <p className="text-center text-sm text-muted">{label}</p>
    </div>
  );
}
