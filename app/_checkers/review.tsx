import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { fenOf } from '@/lib/checkers/fen';
import { cutAt, type Line, positionAt } from '@/lib/checkers/line';
import { type LegalMove, notationOf } from '@/lib/checkers/moves';
import { type Colour, COLOURS } from '@/lib/checkers/position';
import { type Assessment, MAX_LEAD, type Mistake, winningChances } from '@/lib/checkers/review/mistakes';
import { pointsOf, ReviewCard, StepChart, StepLink } from '../_room/replay/review';
import { numbered, PickableMoves } from './analysis/written-moves';
import { inEngine } from './engine/engine';

interface Props {
  readonly findings: readonly Assessment[];
  readonly mistakes: readonly Mistake[];
  readonly ply: number;
  readonly onGo: (ply: number) => void;
}

/** The more of the chart that is dark, the better Black stands. */
function Evaluation({ findings, mistakes, ply, onGo }: Props): ReactNode {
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

export const SIGNS = { mistake: '?', blunder: '??' } as const;

export function useVerdict(line: Line): (mistake: Mistake) => string {
  const t = useTranslations('review');
  return ({ ply, severity, better }) => t('slip', { severity, better: notationOf(positionAt(line, ply - 1), better) });
}

interface ReviewProps extends Props {
  readonly line: Line;
  readonly names: Readonly<Record<Colour, ReactNode>>;
  /** Shows these moves as a variation after that many plies of the game. */
  readonly onVariation: (ply: number, moves: readonly LegalMove[], shown: number) => void;
}

/** The better move, and the best play after it. The engine in this browser works it out. */
function Proof({
  line,
  mistake: { ply, better },
  onVariation,
}: Pick<ReviewProps, 'line' | 'onVariation'> & { mistake: Mistake }): ReactNode {
  const before = cutAt(line, ply - 1);
  const { data: [reply] = [] } = useSWR(
    ['proof', better.after.variant, fenOf(better.after)],
    () => inEngine((tasks) => tasks.reviewLines({ ...line, moves: [...before.moves, better] }, 1)),
    { revalidateOnFocus: false, revalidateIfStale: false, shouldRetryOnError: false },
  );
  const moves = [better, ...(reply?.moves ?? [])];
  return (
    <p className="flex h-6 flex-wrap overflow-hidden text-accent-ink">
      <PickableMoves line={before} moves={moves} onPick={({ length }) => onVariation(ply - 1, moves, length)} />
    </p>
  );
}

export function CheckersReview({ line, names, onVariation, ...chart }: ReviewProps): ReactNode {
  const t = useTranslations();
  const verdictOn = useVerdict(line);
  const { mistakes, onGo } = chart;
  return (
    <ReviewCard title={t('review.evaluation')}>
      <Evaluation {...chart} />
      {COLOURS.map((colour) => {
        const count = (severity: Mistake['severity']): number =>
          mistakes.filter((one) => one.colour === colour && one.severity === severity).length;
        return (
          <p key={colour}>
            <strong className="font-semibold">{names[colour]}</strong> ({t(`checkers.colours.${colour}`)}):{' '}
            {t('review.slips', { blunders: count('blunder'), mistakes: count('mistake') })}
          </p>
        );
      })}
      <ul className="border-t border-line pt-2 empty:hidden">
        {mistakes.map((one) => (
          <StepLink
            key={one.ply}
            onGo={() => onGo(one.ply - 1)}
            after={<Proof line={line} mistake={one} onVariation={onVariation} />}
          >
            <span className="font-medium text-accent-ink underline">
              {numbered({
                start: line.start,
                before: positionAt(line, one.ply - 1),
                ply: one.ply - 1,
                move: one.played,
                beginsLine: true,
              })}
              {SIGNS[one.severity]}
            </span>{' '}
            <strong className="font-semibold">{names[one.colour]}</strong>{' '}
            <span className="block">{verdictOn(one)}</span>
          </StepLink>
        ))}
      </ul>
    </ReviewCard>
  );
}
