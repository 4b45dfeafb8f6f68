import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { clockText } from '@/lib/room/time-control';
import { useDayText } from '../_browser/dates';
import { useIsPast, useStepsLeft } from '../_browser/stopwatch';
import type { LiveTournament } from './live';

/** From this near, a set start is counted down. */
const COUNTDOWN_MS = 60 * 60_000;

/** A round that has not begun this long after it was due is waiting for people to come back. */
const PAIRING_MS = 5_000;

function Countdown({ time }: { time: number }): ReactNode {
  return <span role="timer">{clockText(useStepsLeft(time, 1_000) ?? 0)}</span>;
}

export function useRoundName({ format, rounds }: LiveTournament): (round: number) => string {
  const t = useTranslations('tournament');
  return (round) =>
    format === 'knockout'
      ? t('knockoutRound', { round, left: (rounds ?? 0) - round })
      : t('round', { round, rounds: rounds ?? 0 });
}

/** Where the tournament has got to, and what is being waited for. */
export function useProgress(tournament: LiveTournament): { headline: ReactNode; detail: ReactNode } {
  const t = useTranslations('tournament');
  const [timeText, roundName] = [useDayText('short'), useRoundName(tournament)];
  const { stage, round, startsAt, endsAt, nextRoundAt, held, ending, standings, clockOffset, isLost } = tournament;
  const isNear = useIsPast(startsAt && startsAt - COUNTDOWN_MS - clockOffset);
  const isLate = useIsPast(startsAt && startsAt - clockOffset);
  const isStuck = useIsPast(nextRoundAt && nextRoundAt + PAIRING_MS - clockOffset);
  const until = (key: 'startsIn' | 'timeLeft' | 'nextRoundIn', time: number): ReactNode =>
    t.rich(key, { time: () => <Countdown time={time - clockOffset} /> });
  const inPlay = new Set(standings.flatMap(({ game }) => game ?? [])).size;

  function headline(): ReactNode {
    if (stage === 'running') return endsAt ? until('timeLeft', endsAt) : roundName(Math.max(1, round));
    if (stage === 'finished' || !startsAt) return t(`stages.${stage}`);
    if (isLate) return t('needsTwo');
    return isNear ? until('startsIn', startsAt) : t('startsAt', { time: timeText(startsAt) });
  }
  function detail(): ReactNode {
    if (ending) return ending !== 'played' && t(`endings.${ending}`);
    if (isLost) return t('lost');
    if (stage === 'open') return t('players', { count: standings.length });
    if (held) return t('held', { format: tournament.format });
    if (isStuck) return t('needsTwo');
    return nextRoundAt ? until('nextRoundIn', nextRoundAt) : t('inPlay', { count: inPlay });
  }
  return { headline: headline(), detail: detail() };
}
