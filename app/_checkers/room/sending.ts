import { useMemo } from 'react';
import type { Line } from '@/lib/checkers/line';
import type { LegalMove, Path } from '@/lib/checkers/moves';
import { lineOn } from '@/lib/checkers/state';
import type { CheckersView } from '@/lib/protocol/checkers';
import type { ApiError } from '../../_browser/api';
import { useOutbox } from '../../_room/outbox';
import { useConnection } from '../../_room/room-context';

export interface OptimisticMove {
  /** With this page's move in it from the moment that it is made. */
  readonly line: Line;
  readonly isSent: boolean;
  readonly refusal: ApiError | null;
  readonly send: (move: LegalMove) => void;
}

export function useOptimisticMove({ table: { start, moves } }: CheckersView): OptimisticMove {
  const connection = useConnection();
  const { pending, refusal, send } = useOutbox<Path>((outgoing) => connection.play('move', outgoing));
  const line = useMemo(() => lineOn({ start, moves: pending ? [...moves, pending] : moves }), [start, moves, pending]);
  return { line, isSent: pending !== null, refusal, send: ({ path }) => send(path) };
}
