import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import { cutAt, moveNumberAt, positionAt } from '@/lib/checkers/line';
import { notationOf } from '@/lib/checkers/moves';
import { recordOfView } from '@/lib/checkers/pdn/record';
import { byPly } from '@/lib/checkers/pdn/times';
import { byColour, type Colour, COLOURS } from '@/lib/checkers/position';
import { type Assessment, MAX_LEAD, type Mistake, mistakesIn, winningChances } from '@/lib/checkers/review/mistakes';
import { lineOn, seatOf } from '@/lib/checkers/state';
import { opponentOf } from '@/lib/seat';
import { pointsOf, ReviewCard, StepChart, StepLink, useReview } from '../_room/replay/review';
import { useClocksAt } from '../_room/replay/times';
import { PlayerName } from '../_ui/player-name';
import { StatusBar } from '../_ui/status-bar';
import type { ReplayScreenProps } from '../game-ui';
import { DownloadButton, FlipTool, PlayOnTool } from './buttons';
import { CheckersLayout } from './checkers-layout';
import { useCommentary } from './commentary';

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

const SIGNS = { mistake: '?', blunder: '??' } as const;

export function CheckersReplay({ replay, step, side, onGo, outcome, links }: ReplayScreenProps<Checkers>): ReactNode {
  const t = useTranslations();
  const { table, seats } = replay;
  const line = useMemo(() => lineOn(table), [table]);
  const [last, ply] = [line.moves.length, Math.min(step, line.moves.length)];
  const { findings, meanwhile } = useReview<Assessment>(replay.game);
  const mistakes = useMemo(() => mistakesIn(line, findings ?? []), [line, findings]);
  const commentary = useCommentary();
  const clocks = useClocksAt(replay, byPly(replay.history, replay.times), ply);
  // The better move can be drawn only on the position that it was possible in.
  const [mistake, coming] = [ply, ply + 1].map((at) => mistakes.find((one) => one.ply === at));
  const nameOf = (colour: Colour): ReactNode => <PlayerName occupant={seats[seatOf(table.colours, colour)]} />;
  const verdictOn = ({ ply: at, severity, better }: Mistake): string =>
    t('review.slip', { severity, better: notationOf(positionAt(line, at - 1), better) });
  const told = coming ?? mistake;
  const detail = [
    coming && t('review.fromHere'),
    commentary.lastMove(cutAt(line, told?.ply ?? ply)),
    told && verdictOn(told),
  ]
    .filter(Boolean)
    .join(' ');

  return (
    <CheckersLayout
      line={line}
      ply={ply}
      onGo={onGo}
      near={table.colours[side]}
      hint={coming?.better.path}
      signs={new Map(mistakes.map((one) => [one.ply, SIGNS[one.severity]]))}
      names={{ black: nameOf('black'), white: nameOf('white') }}
      clocks={clocks && byColour((colour) => clocks[seatOf(table.colours, colour)])}
      status={
        <StatusBar
          status={{
            tone: told ? 'alarm' : 'calm',
            headline: t('checkers.plyOf', { ply, plies: last }),
            detail: ply === last && !mistake ? outcome : detail,
          }}
        />
      }
      controls={
        <div className="flex gap-1">
          <PlayOnTool line={cutAt(line, ply)} />
          <FlipTool onFlip={() => onGo(step, opponentOf(side))} />
        </div>
      }
    >
      {findings ? (
        <ReviewCard title={t('review.evaluation')}>
          <Evaluation findings={findings} mistakes={mistakes} ply={ply} onGo={onGo} />
          {COLOURS.map((colour) => {
            const count = (severity: Mistake['severity']): number =>
              mistakes.filter((one) => one.colour === colour && one.severity === severity).length;
            return (
              <p key={colour}>
                <strong className="font-semibold">{nameOf(colour)}</strong> ({t(`checkers.colours.${colour}`)}):{' '}
                {t('review.slips', { blunders: count('blunder'), mistakes: count('mistake') })}
              </p>
            );
          })}
          <ul className="border-t border-line pt-2 empty:hidden">
            {mistakes.map((one) => (
              <StepLink key={one.ply} onGo={() => onGo(one.ply - 1)}>
                <span className="font-medium text-accent-ink underline">
                  {moveNumberAt(line, one.ply - 1)}
                  {one.colour === 'black' ? '.' : '…'} {notationOf(positionAt(line, one.ply - 1), one.played)}
                  {SIGNS[one.severity]}
                </span>{' '}
                <strong className="font-semibold">{nameOf(one.colour)}</strong>{' '}
                <span className="block">{verdictOn(one)}</span>
              </StepLink>
            ))}
          </ul>
        </ReviewCard>
      ) : (
        meanwhile
      )}
      <div className="flex flex-wrap gap-2">
        {links}
        <DownloadButton record={() => recordOfView(replay)} />
      </div>
    </CheckersLayout>
  );
}
