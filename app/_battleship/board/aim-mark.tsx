import type { ReactNode } from 'react';
import type { Cell } from '@/lib/battleship/grid';
import { cellBoxStyle } from './berth';
import { Glyph } from './glyph';

/** It is always there, as a layer of its own, so that a tap moves it and has nothing painted. */
export function AimMark({ cell }: { cell: Cell | null | undefined }): ReactNode {
  return (
    <div
      className="cell-box aim-mark"
      style={cell ? cellBoxStyle([cell]) : { ...cellBoxStyle([{ x: 0, y: 0 }]), opacity: 0 }}
    >
      <Glyph shape="aimed" />
    </div>
  );
}
