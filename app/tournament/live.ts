import { useEffect, useState } from 'react';
import type { Socket } from 'socket.io-client';
import { TOURNAMENT_NAMESPACE } from '@/lib/protocol/limits';
import type { TournamentEvents } from '@/lib/protocol/socket';
import type { StandingView, TournamentView } from '@/lib/protocol/tournaments';
import { api, type ApiError, problemOf, RETRYABLE } from '../_browser/api';
import { openSocket } from '../_browser/sockets';
import { untilLoaded } from '../_ui/lazy';
import { loadParts } from '../games';

const RETRY_MS = 2_000;

export const gameParts = untilLoaded(() => loadParts('tournament'));

export interface LiveTournament extends TournamentView {
  /** The server's clock, less this page's stopwatch. */
  readonly clockOffset: number;
  readonly isLost: boolean;
  /** Sends a command, and resolves once what came of it is shown. */
  readonly send: (verb: string, body?: object) => Promise<void>;
}

export function standingOf({ standings }: TournamentView, player: string | null): StandingView | undefined {
  return standings.find((one) => one.player === player);
}

/** Follows the tournament that has this id or code. */
export function useTournament(address: string): { tournament?: LiveTournament; problem: ApiError | null } {
  const [shown, setShown] = useState<Omit<LiveTournament, 'isLost'>>();
  const [isLost, setLost] = useState(false);
  const [problem, setProblem] = useState<ApiError | null>(null);

  useEffect(() => {
    let [id, isOver] = [address, false];
    let socket: Socket<TournamentEvents> | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;

    const read = async (): Promise<void> => show(await api<TournamentView>(`/tournaments/${id}?games=none`));
    async function send(verb: string, body: object = {}): Promise<void> {
      await api(`/tournaments/${id}/${verb}`, body);
      await problemOf(read());
    }
    function show(view: TournamentView): void {
      id = view.tournament;
      const clockOffset = view.now - performance.now();
      setShown((before) => (before && before.seq > view.seq ? before : { ...view, clockOffset, send }));
      setLost(false);
    }
    async function follow(): Promise<void> {
      const failure = await problemOf(read());
      if (isOver) return;
      setProblem(failure);
      if (failure && RETRYABLE.includes(failure.code)) retry = setTimeout(() => void follow(), RETRY_MS);
      if (failure) return;
      socket = openSocket(TOURNAMENT_NAMESPACE, { auth: { tournament: id } });
      socket.on('state', show).on('disconnect', (reason) => {
        setLost(true);
        // Reading it again tells whether it has been deleted.
        if (reason === 'io server disconnect') retry = setTimeout(() => void follow(), RETRY_MS);
      });
    }

    void follow();
    return () => {
      isOver = true;
      clearTimeout(retry);
      socket?.off().disconnect();
    };
  }, [address]);

  return { ...(shown && { tournament: { ...shown, isLost } }), problem };
}
