import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellName } from '@/lib/battleship/grid';
import { Board } from '../board/board';

interface Props {
  readonly title?: string;
  readonly label: string;
  /** `shares[y][x]`, from -1 to 1. */
  readonly shares: readonly (readonly number[])[];
  /** The share that gets the deepest colour. */
  readonly highest: number;
  /** Whether the shares are differences, which may be below zero. */
  readonly isSigned?: boolean;
  /** A layer over the cells. */
  readonly children?: ReactNode;
}

function colourOf(share: number, highest: number): string {
  // Written out in full, as Tailwind keeps only the variables that it finds named.
  const hue = share < 0 ? 'var(--color-chill)' : 'var(--color-heat)';
  return `color-mix(in oklab, ${hue} ${Math.abs(share / highest) * 100}%, var(--color-sea))`;
}

export function Heatmap({ title, label, shares, highest, isSigned = false, children }: Props): ReactNode {
  const t = useTranslations('stats');
  const format = useFormatter();
  const signDisplay = isSigned ? 'exceptZero' : 'auto';
  const points = (share: number): string => format.number(share * 100, { maximumFractionDigits: 0, signDisplay });
  const amount = (share: number): string =>
    isSigned ? t('points', { points: points(share) }) : format.number(share, { style: 'percent' });
  const lowest = isSigned ? -highest : 0;
  const scale = [lowest, ...(isSigned ? [0] : []), highest].map((share) => colourOf(share, highest));
  return (
    <section className="flex flex-col gap-2">
      {title && <h2 className="text-center font-medium">{title}</h2>}
      <Board grid={{ width: shares[0]?.length ?? 0, height: shares.length }}>
        <div role="table" aria-label={label} className="text-[calc(var(--cell)*0.4)]">
          {shares.map((row, y) => (
            <div key={y} role="row" className="flex">
              {row.map((share, x) => (
                <div
                  key={x}
                  role="cell"
                  title={`${cellName({ x, y })}, ${amount(share)}`}
                  aria-label={`${cellName({ x, y })}, ${amount(share)}`}
                  className="grid size-(--cell) place-items-center border-s border-t border-transparent bg-clip-padding"
                  style={{ backgroundColor: colourOf(share, highest) }}
                >
                  {share !== 0 && points(share)}
                </div>
              ))}
            </div>
          ))}
        </div>
        {children}
      </Board>
      <div className="mx-auto flex w-full max-w-sm items-center gap-2 text-sm whitespace-nowrap text-muted">
        {amount(lowest)}
        <span
          className="h-3 grow rounded-full border border-line"
          style={{ backgroundImage: `linear-gradient(to right in oklab, ${scale.join()})` }}
        />
        {amount(highest)}
      </div>
      <p className="text-center text-sm text-balance text-muted">{label}</p>
    </section>
  );
}
