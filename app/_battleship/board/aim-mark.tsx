import type { ReactNode } from 'react';
import type { Cell } from '@/lib/battleship/grid';
import { berthOf } from './berth';
import { Glyph } from './glyph';

/** It is always there, as a layer of its own, so that a tap moves it and has nothing painted. */
export function AimMark({ cell }: { cell: Cell | null | undefined }): ReactNode {
  return (
    <div className="berth aim-mark" style={cell ? berthOf([cell]) : { ...berthOf([{ x: 0, y: 0 }]), opacity: 0 }}>
      <Glyph shape="aimed" />
    </div>
  );
}
