import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { cutAt, type Line, positionAt } from '@/lib/checkers/line';
import { isCrowning } from '@/lib/checkers/pieces';
import { type Colour, otherColour } from '@/lib/checkers/position';
import { playSound } from '../_browser/sound';
import { Playback } from '../_ui/playback';
import { type BoardProps, CheckersBoard } from './board/board';
import { MoveList } from './move-list';
import { PlayerBar } from './player-bar';

interface Props extends Omit<BoardProps, 'line'> {
  /** The whole game, and how much of it is shown. */
  readonly line: Line;
  readonly ply: number;
  readonly onGo: (ply: number) => void;
  readonly signs?: ReadonlyMap<number, string>;
  readonly names: Readonly<Record<Colour, ReactNode>>;
  readonly status: ReactNode;
  readonly controls: ReactNode;
  /** Goes above the list of moves, and `children` below it. */
  readonly lead?: ReactNode;
  readonly children?: ReactNode;
}

function useMoveSounds(line: Line, ply: number): void {
  const heard = useRef(ply);
  const sound = useEffectEvent(() => {
    const move = line.moves[ply - 1];
    if (move) playSound(isCrowning(positionAt(line, ply - 1), move) ? 'crown' : move.taken ? 'capture' : 'move');
  });
  useEffect(() => {
    if (ply > heard.current) sound();
    heard.current = ply;
  }, [ply]);
}

/** How checkers is laid out, wherever it is played or looked at. */
export function CheckersLayout({
  line,
  ply,
  onGo,
  signs,
  names,
  status,
  controls,
  lead,
  children,
  ...board
}: Props): ReactNode {
  const t = useTranslations('checkers');
  const shown = cutAt(line, ply);
  const far = otherColour(board.near);
  useMoveSounds(line, ply);
  return (
    <div className="checkers">
      <div className="flex flex-col gap-2 [grid-area:status]">{status}</div>
      <div className="[grid-area:play]">
        <PlayerBar line={shown} colour={far} name={names[far]} />
        <CheckersBoard line={shown} {...board} />
        <PlayerBar line={shown} colour={board.near} name={names[board.near]} />
      </div>
      <div className="flex flex-col gap-1 [grid-area:controls]">{controls}</div>
      <div className="flex flex-col gap-2 [grid-area:aside]">
        {lead}
        <Playback
          at={ply}
          last={line.moves.length}
          valueText={t('plyOf', { ply, plies: line.moves.length })}
          onGo={onGo}
        />
        <MoveList signs={signs} line={line} ply={ply} onGo={onGo} />
        {children}
      </div>
    </div>
  );
}
