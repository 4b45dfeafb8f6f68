import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { cutAt, type Line, positionAt, takenBy } from '@/lib/checkers/line';
import { notationOf } from '@/lib/checkers/moves';
import { type Colour, otherColour } from '@/lib/checkers/position';
import { ClockFace } from '../_ui/clock-face';
import { Playback } from '../_ui/playback';
import { type BoardProps, CheckersBoard } from './board/board';
import { Disc } from './board/disc';
import { MoveList } from './move-list';
import { checkersPreferences } from './preferences';

interface PlayerBarProps {
  readonly line: Line;
  readonly colour: Colour;
  readonly name: ReactNode;
  readonly clock: ComponentProps<typeof ClockFace> | undefined;
  readonly children?: ReactNode;
}

/** A side's name, the pieces that it has taken, and its clock. */
export function PlayerBar({ line, colour, name, clock, children }: PlayerBarProps): ReactNode {
  const t = useTranslations('checkers');
  const taken = takenBy(line, colour);
  return (
    <div
      className="flex h-7 items-center gap-1.5 text-sm roomy:h-8 roomy:text-base"
      data-pieces={checkersPreferences.use().pieces}
    >
      <Disc colour={colour} isKing={false} className="size-6 shrink-0" />
      <h2 className={clsx('me-auto truncate rounded px-1 font-semibold', positionAt(line).turn === colour && 'bg-due')}>
        {name}
      </h2>
      {children}
      {taken > 0 && (
        <span
          role="img"
          aria-label={t('taken', { taken })}
          className="flex shrink-0 items-center text-muted max-sm:[&>svg:nth-child(n+4)]:hidden"
        >
          {Array.from({ length: Math.min(taken, 12) }, (_, index) => (
            <Disc key={index} colour={otherColour(colour)} isKing={false} className="-ms-2.5 size-5 first:ms-0" />
          ))}
          <span className="ms-0.5 min-w-3 text-end">{taken}</span>
        </span>
      )}
      {clock && (
        <ClockFace {...clock} className="min-w-17 text-xl leading-6 roomy:min-w-20 roomy:text-2xl roomy:leading-7" />
      )}
    </div>
  );
}

interface CheckersLayoutProps extends Omit<BoardProps, 'line'> {
  /** The whole game, and how much of it is shown. */
  readonly line: Line;
  readonly ply: number;
  readonly onGo: (ply: number) => void;
  /** How many of its first plies were drawn by lot. */
  readonly pliesByLot?: number;
  readonly signs?: ReadonlyMap<number, string>;
  readonly names: Readonly<Record<Colour, ReactNode>>;
  readonly clocks?: Readonly<Record<Colour, PlayerBarProps['clock']>> | null | undefined;
  readonly status: ReactNode;
  readonly controls: ReactNode;
  /** Off where the controls show the moves in their own way. */
  readonly listsMoves?: boolean;
  /** Goes above the list of moves, and `children` below it. */
  readonly lead?: ReactNode;
  readonly children?: ReactNode;
}

/** How checkers is laid out, wherever it is played or looked at. */
export function CheckersLayout({
  line,
  ply,
  onGo,
  pliesByLot = 0,
  signs,
  names,
  clocks,
  status,
  controls,
  listsMoves = true,
  lead,
  children,
  ...board
}: CheckersLayoutProps): ReactNode {
  const t = useTranslations('checkers');
  const shown = cutAt(line, ply);
  const drawn = line.moves.slice(0, pliesByLot).map((move, at) => notationOf(positionAt(line, at), move));
  const far = otherColour(board.near);
  return (
    <div className="checkers">
      <div className="flex flex-col gap-2 [grid-area:status]">{status}</div>
      <div className="[grid-area:play]">
        <PlayerBar line={shown} colour={far} name={names[far]} clock={clocks?.[far]} />
        <CheckersBoard line={shown} {...board} />
        <PlayerBar line={shown} colour={board.near} name={names[board.near]} clock={clocks?.[board.near]}>
          <span className="truncate text-xs text-muted">{t(`variants.${line.start.variant}.rules`)}</span>
        </PlayerBar>
      </div>
      <div className="flex flex-col gap-1 [grid-area:controls]">{controls}</div>
      <div className="flex flex-col gap-2 [grid-area:aside]">
        {drawn.length > 0 && <p className="text-sm text-muted">{t('ballot.drawn', { moves: drawn.join(' ') })}</p>}
        {lead}
        <Playback
          at={ply}
          last={line.moves.length}
          valueText={t('plyOf', { ply, plies: line.moves.length })}
          onGo={onGo}
        />
        {listsMoves && <MoveList signs={signs} line={line} ply={ply} onGo={onGo} />}
        {children}
      </div>
    </div>
  );
}
