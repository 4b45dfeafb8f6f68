import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Assessment, MAX_LEAD, winningChances, type Mistake } from '@/lib/checkers/review/slips';
import { pointsOf, StepChart } from '../../_ui/step-chart';

interface Props {
  readonly findings: readonly Assessment[];
  readonly mistakes: readonly Mistake[];
  readonly ply: number;
  readonly onGo: (ply: number) => void;
}

/** The more of the chart that is dark, the better Black stands. */
export function Evaluation({ findings, mistakes, ply, onGo }: Props): ReactNode {
  const t = useTranslations('review');
  const colours = useTranslations('checkers.colours');
  const heights = findings.map((finding) => (1 + winningChances(finding)) / 2);
  const last = findings.length - 1;
  const lead = findings[ply]?.lead ?? 0;
  const standing = Math.abs(lead) < 0.25 ? 'level' : Math.abs(lead) >= MAX_LEAD ? 'wins' : 'leads';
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
        {mistakes.map((mistake) => (
          <path
            key={mistake.ply}
            d={`M${mistake.ply} ${1 - (heights[mistake.ply] ?? 0)}h0.001`}
            stroke={mistake.severity === 'blunder' ? '#e5383b' : '#f0a030'}
            strokeWidth={mistake.severity === 'blunder' ? 10 : 7}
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
