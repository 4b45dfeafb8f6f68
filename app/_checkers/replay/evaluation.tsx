import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Assessment, MOST_LEAD, prospectsOf, type Slip } from '@/lib/checkers/review/slips';
import { pointsOf, StepChart } from '../../_ui/step-chart';

interface Props {
  readonly findings: readonly Assessment[];
  readonly slips: readonly Slip[];
  readonly ply: number;
  readonly onGo: (ply: number) => void;
}

/** The more of the chart that is dark, the better Black stands. */
export function Evaluation({ findings, slips, ply, onGo }: Props): ReactNode {
  const t = useTranslations('review');
  const colours = useTranslations('checkers.colours');
  const heights = findings.map((finding) => (1 + prospectsOf(finding)) / 2);
  const last = findings.length - 1;
  const lead = findings[ply]?.lead ?? 0;
  const standing = Math.abs(lead) < 0.25 ? 'level' : Math.abs(lead) >= MOST_LEAD ? 'wins' : 'leads';
  return (
    <>
      <StepChart
        label={t('evaluationDetail')}
        axes={{ top: colours('white'), foot: colours('black'), across: t('steps'), end: last }}
        last={last}
        at={ply}
        onGo={onGo}
      >
        <rect width={last} height={1} fill="#e9dcbc" />
        <polygon points={`0,1 ${pointsOf(heights)} ${last},1`} fill="#38342f" />
        <path d={`M0 0.5h${last}`} stroke="#8c8477" strokeDasharray="3 3" />
        {slips.map((slip) => (
          <path
            key={slip.ply}
            d={`M${slip.ply} ${1 - (heights[slip.ply] ?? 0)}h0.001`}
            stroke={slip.gravity === 'blunder' ? '#e5383b' : '#f0a030'}
            strokeWidth={slip.gravity === 'blunder' ? 10 : 7}
            strokeLinecap="round"
          />
        ))}
      </StepChart>
      <p>
        {t(`standing.${standing}`, { colour: lead > 0 ? 'black' : 'white', men: Math.round(10 * Math.abs(lead)) / 10 })}
      </p>
    </>
  );
}
