import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import { cutAt, moveNumberAt, positionAt } from '@/lib/checkers/line';
import { notationOf } from '@/lib/checkers/moves';
import { recordOfTable } from '@/lib/checkers/pdn/of-table';
import { type Colour, COLOURS } from '@/lib/checkers/position';
import { type Assessment, type Slip, slipsIn } from '@/lib/checkers/review/slips';
import { lineOn, seatOf } from '@/lib/checkers/state';
import { opponentOf } from '@/lib/seat';
import type { ReplayProps } from '../../_room/games';
import { Moment, ReviewCard, useReview } from '../../_room/replay/review';
import { StatusBar } from '../../_ui/status-bar';
import { Who } from '../../_ui/who';
import { useCommentary } from '../commentary';
import { CheckersFrame } from '../frame';
import { DownloadButton, FlipTool, PlayOnTool } from '../tools';
import { Evaluation } from './evaluation';

const SIGNS = { mistake: '?', blunder: '??' } as const;

export function CheckersReplay({ replay, step, side, onGo, outcome, links }: ReplayProps<Checkers>): ReactNode {
  const t = useTranslations();
  const { table, seats } = replay;
  const line = useMemo(() => lineOn(table), [table]);
  const [last, ply] = [line.moves.length, Math.min(step, line.moves.length)];
  const { findings, meanwhile } = useReview<Assessment>(replay.game);
  const slips = useMemo(() => slipsIn(line, findings ?? []), [line, findings]);
  const commentary = useCommentary();
  // The better move can be drawn only on the position that it was possible in.
  const [slip, coming] = [ply, ply + 1].map((at) => slips.find((one) => one.ply === at));
  const nameOf = (colour: Colour): ReactNode => <Who occupant={seats[seatOf(table.colours, colour)]} />;
  const verdictOn = ({ ply: at, gravity, better }: Slip): string =>
    t('review.slip', { gravity, better: notationOf(positionAt(line, at - 1), better) });
  const told = coming ?? slip;
  const detail = [
    coming && t('review.fromHere'),
    commentary.lastMove(cutAt(line, told?.ply ?? ply)),
    told && verdictOn(told),
  ]
    .filter(Boolean)
    .join(' ');

  return (
    <CheckersFrame
      line={line}
      ply={ply}
      onGo={onGo}
      near={table.colours[side]}
      hint={coming?.better.path}
      signs={new Map(slips.map((one) => [one.ply, SIGNS[one.gravity]]))}
      names={{ black: nameOf('black'), white: nameOf('white') }}
      status={
        <StatusBar
          status={{
            tone: told ? 'alarm' : 'calm',
            headline: t('checkers.plyOf', { ply, plies: last }),
            detail: ply === last && !slip ? outcome : detail,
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
          <Evaluation findings={findings} slips={slips} ply={ply} onGo={onGo} />
          {COLOURS.map((colour) => {
            const count = (gravity: Slip['gravity']): number =>
              slips.filter((one) => one.colour === colour && one.gravity === gravity).length;
            return (
              <p key={colour}>
                <strong className="font-semibold">{nameOf(colour)}</strong> ({t(`checkers.colours.${colour}`)}):{' '}
                {t('review.slips', { blunders: count('blunder'), mistakes: count('mistake') })}
              </p>
            );
          })}
          <ul className="border-t border-line pt-2 empty:hidden">
            {slips.map((one) => (
              <Moment key={one.ply} onGo={() => onGo(one.ply - 1)}>
                <span className="font-medium text-accent-ink underline">
                  {moveNumberAt(line, one.ply - 1)}
                  {one.colour === 'black' ? '.' : '…'} {notationOf(positionAt(line, one.ply - 1), one.played)}
                  {SIGNS[one.gravity]}
                </span>{' '}
                <strong className="font-semibold">{nameOf(one.colour)}</strong>{' '}
                <span className="block">{verdictOn(one)}</span>
              </Moment>
            ))}
          </ul>
        </ReviewCard>
      ) : (
        meanwhile
      )}
      <div className="flex flex-wrap gap-2">
        {links}
        <DownloadButton record={() => recordOfTable(replay)} />
      </div>
    </CheckersFrame>
  );
}
