import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { range } from '@/lib/arrays';
import { cellName } from '@/lib/battleship/grid';
import { costliest, type JudgedShot, type ShotScores } from '@/lib/battleship/review/scores';
import { type BySeat, type Seat } from '@/lib/seat';
import { usePlayerId } from '../../_browser/player';
import { pointsOf, ReviewCard, StepChart, StepLink } from '../../_room/replay/review';
import { Toggle } from '../../_ui/fields';
import { Link } from '../../_ui/link';

const COSTLIEST_SHOTS = 3;
const STROKES = { owner: 'stroke-ink', player: 'stroke-heat' } as const;

interface Named {
  readonly firers: readonly Seat[];
  readonly names: BySeat<ReactNode>;
}

interface Scored extends Named {
  readonly scores: BySeat<ShotScores>;
}

export function Comparison({ shot: { chosen, best } }: { shot: JudgedShot }): ReactNode {
  const t = useTranslations('review');
  const values = { chosen: cellName(chosen), odds: chosen.odds, best: cellName(best), bestOdds: best.odds };
  return t(best === chosen ? 'wasBest' : 'wasNotBest', values);
}

export function RoundCard({
  shots,
  firers,
  names,
  showsOdds,
  onShowOdds,
}: Named & {
  shots: BySeat<readonly JudgedShot[]>;
  showsOdds: boolean;
  onShowOdds: (isOn: boolean) => void;
}): ReactNode {
  const t = useTranslations('review');
  return (
    <ReviewCard title={t('thisRound')}>
      <div className="min-h-20">
        {firers.map(
          (seat) =>
            shots[seat].length > 0 && (
              <p key={seat}>
                <strong className="font-semibold">{names[seat]}:</strong>{' '}
                {shots[seat].map((shot, index) => (
                  <span key={index}>
                    <Comparison shot={shot} />{' '}
                  </span>
                ))}
              </p>
            ),
        )}
      </div>
      <Toggle label={t('odds')} detail={t('oddsDetail')} isOn={showsOdds} onChange={onShowOdds} />
    </ReviewCard>
  );
}

function runningTotals({ shots }: ShotScores, last: number, figure: (shot: JudgedShot) => number): number[] {
  return range(last + 1).map((round) =>
    shots.reduce((total, shot) => total + (shot.round <= round ? figure(shot) : 0), 0),
  );
}

export function RaceCard({
  scores,
  firers,
  names,
  last,
  round,
  onGo,
}: Scored & { last: number; round: number; onGo: (round: number) => void }): ReactNode {
  const t = useTranslations('review');
  const most = Math.ceil(Math.max(1, ...firers.flatMap((seat) => [scores[seat].hits, scores[seat].expected])));
  const lines = useMemo(() => {
    return firers.map((seat) => (
      <g key={seat} className={STROKES[seat]}>
        <polyline
          points={pointsOf(runningTotals(scores[seat], last, ({ isHit }) => Number(isHit) / most))}
          strokeWidth={seat === 'owner' ? 1.5 : 3}
        />
        <polyline
          points={pointsOf(runningTotals(scores[seat], last, ({ chosen }) => chosen.odds / most))}
          strokeDasharray="2 3"
        />
      </g>
    ));
  }, [scores, firers, last, most]);
  return (
    <ReviewCard title={t('race')}>
      <StepChart
        label={t('raceDetail')}
        axes={{ top: most, foot: 0, across: t('rounds'), end: last }}
        last={last}
        at={round}
        onGo={onGo}
      >
        {lines.toReversed()}
      </StepChart>
      <p className="flex flex-wrap gap-x-3">
        {firers.map((seat) => (
          <span key={seat} className="flex items-center gap-1">
            <span className={clsx('w-4', seat === 'owner' ? 'h-0.5 bg-ink' : 'h-1 bg-heat')} />
            {names[seat]} {scores[seat].shots.filter((shot) => shot.isHit && shot.round <= round).length}
          </span>
        ))}
      </p>
      <p className="text-muted">{t('raceDetail')}</p>
    </ReviewCard>
  );
}

export function ScoresCard({ scores, firers, names }: Scored): ReactNode {
  const t = useTranslations('review');
  const format = useFormatter();
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const rows: Record<'accuracy' | 'hits' | 'expected' | 'luck', (side: ShotScores) => string> = {
    accuracy: ({ accuracy }) => (accuracy === null ? '–' : format.number(accuracy, { style: 'percent' })),
    hits: ({ hits }) => format.number(hits),
    expected: ({ expected }) => format.number(expected, tenths),
    luck: ({ hits, expected }) => format.number(hits - expected, { ...tenths, signDisplay: 'exceptZero' }),
  };
  return (
    <ReviewCard title={t('skillAndLuck')}>
      <table className="w-full table-fixed text-end">
        <thead>
          <tr>
            <td />
            {firers.map((seat) => (
              <th key={seat} className="truncate ps-1 text-end text-xs font-semibold *:max-w-full!">
                {names[seat]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(['accuracy', 'hits', 'expected', 'luck'] as const).map((row) => (
            <tr
              key={row}
              className={clsx(
                'border-t border-line *:py-1',
                (row === 'accuracy' || row === 'luck') && '[&_td]:text-lg [&_td]:font-semibold',
              )}
            >
              <th scope="row" className="text-start font-normal">
                {t(row)}
              </th>
              {firers.map((seat) => (
                <td key={seat}>{rows[row](scores[seat])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-muted">{t('skillAndLuckDetail')}</p>
    </ReviewCard>
  );
}

function PracticeLink(): ReactNode {
  const t = useTranslations('practice');
  return (
    usePlayerId() && (
      <Link href="/practice" className="button mt-auto">
        {t('open')}
      </Link>
    )
  );
}

export function CostliestCard({
  scores,
  firers,
  names,
  onGo,
}: Scored & { onGo: (round: number, side: Seat) => void }): ReactNode {
  const t = useTranslations('review');
  return (
    <ReviewCard title={t('costliest')}>
      {firers.map((seat) => {
        const shots = costliest(scores[seat], COSTLIEST_SHOTS);
        return (
          <div key={seat}>
            <h3 className="font-semibold">{names[seat]}</h3>
            {shots.length === 0 && <p className="px-1 text-muted">{t('noneCostly')}</p>}
            <ul>
              {shots.map((shot) => (
                <StepLink key={cellName(shot.chosen)} onGo={() => onGo(shot.round, seat)}>
                  <span className="font-medium text-accent-ink underline">{t('inRound', { round: shot.round })}:</span>{' '}
                  <Comparison shot={shot} />
                </StepLink>
              ))}
            </ul>
          </div>
        );
      })}
      <PracticeLink />
    </ReviewCard>
  );
}
