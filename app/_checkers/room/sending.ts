import { useMemo } from 'react';
import type { Line } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { lineOn } from '@/lib/checkers/state';
import type { CheckersView } from '@/lib/protocol/checkers';
import type { Problem } from '../../_browser/api';
import { useLapsing } from '../../_browser/lapsing';
import { newSecret } from '../../_browser/seats';
import { useConnection } from '../../_room/room-context';

export interface Sending {
  /** With this page's move in it from the moment that it is made. */
  readonly line: Line;
  readonly isSent: boolean;
  readonly refusal: Problem | null;
  readonly send: (move: LegalMove) => void;
}

export function useSending({ table: { start, moves }, round, stage }: CheckersView): Sending {
  const { socket } = useConnection();
  const [pending, setPending] = useLapsing<LegalMove>(round);
  const [refusal, setRefusal] = useLapsing<Problem>(round);
  const sent = stage === 'playing' ? pending : null;
  const line = useMemo(() => lineOn({ start, moves: sent ? [...moves, sent.path] : moves }), [start, moves, sent]);

  function send(move: LegalMove): void {
    setRefusal(null);
    setPending(move);
    void socket.emitWithAck('move', { id: newSecret(), round, move: move.path }).then((answer) => {
      if (answer.ok) return;
      setPending(null);
      setRefusal(answer);
    });
  }

  return { line, isSent: sent !== null, refusal, send };
}
