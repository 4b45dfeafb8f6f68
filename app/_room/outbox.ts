import { useEffect, useEffectEvent, useMemo } from 'react';
import * as v from 'valibot';
import { type ApiError, RETRYABLE } from '../_browser/api';
import { useKeyedState } from '../_browser/keyed-state';
import { persisted } from '../_browser/persisted';
import { newToken } from '../_browser/seats';
import { useRoom, useView } from './connection';

const RESEND_MS = 1_000;
const KEPT_MOVES = 50;

/** At most one for each seat, newest first. Each is kept as JSON text, so that it stays the same value when read again. */
const unsent = persisted(
  'outbox',
  'browser',
  v.looseObject({
    moves: v.fallback(v.array(v.object({ seat: v.string(), id: v.string(), round: v.number(), json: v.string() })), []),
  }),
);

type Unsent = ReturnType<typeof unsent.get>['moves'][number];

export interface Outgoing<Move> {
  /** The server acts on an id once, however often and from whichever tab it comes. */
  readonly id: string;
  readonly round: number;
  readonly move: Move;
}

export interface Outbox<Move> {
  /** The move that was made in this round, and that the server has not answered yet. */
  readonly pending: Move | null;
  readonly refusal: ApiError | null;
  readonly setRefusal: (problem: ApiError | null) => void;
  readonly send: (move: Move) => void;
}

function useUnsent(): { seat: string; entry: Unsent | undefined; isAwaited: boolean } {
  const { game, you, round, stage } = useView();
  const seat = `${game}:${you}`;
  // A fleet is of no use once play has begun. A move of a past round is still sent, to learn whether it was the one played.
  const entry = unsent.use().moves.find((one) => one.seat === seat && (one.round === 0) === (round === 0));
  return { seat, entry, isAwaited: entry?.round === round && stage !== 'finished' };
}

export function useHasUnsentMove(): boolean {
  return useUnsent().isAwaited;
}

/** Keeps a move in the browser, through a lost connection or a reload, and sends it until the server has answered. */
export function useOutbox<Move>(deliver: (outgoing: Outgoing<Move>) => Promise<ApiError | null>): Outbox<Move> {
  const { round } = useView();
  const isOpen = useRoom(({ status }) => status === 'open');
  const { seat, entry, isAwaited } = useUnsent();
  const { id, json } = entry ?? {};
  const move = useMemo(() => (json === undefined ? null : (JSON.parse(json) as Move)), [json]);
  const [refusal, setRefusal] = useKeyedState<ApiError>(round);

  /** False if it is worth another try. */
  const attempt = useEffectEvent(async (): Promise<boolean> => {
    if (!entry || move === null) return true;
    const problem = await deliver({ id: entry.id, round: entry.round, move });
    if (problem && RETRYABLE.includes(problem.code)) return false;
    unsent.update(({ moves }) => ({ moves: moves.filter((one) => one.id !== id) }));
    if (problem && isAwaited) setRefusal(problem);
    return true;
  });

  useEffect(() => {
    if (!id || !isOpen) return;
    let resend: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    async function keepSending(): Promise<void> {
      if (!(await attempt()) && isCurrent) resend = setTimeout(() => void keepSending(), RESEND_MS);
    }
    void keepSending();
    return () => {
      isCurrent = false;
      clearTimeout(resend);
    };
  }, [id, isOpen]);

  function send(next: Move): void {
    const made = { seat, id: newToken(), round, json: JSON.stringify(next) };
    setRefusal(null);
    unsent.update(({ moves }) => ({ moves: [made, ...moves.filter((one) => one.seat !== seat)].slice(0, KEPT_MOVES) }));
  }

  return { pending: isAwaited ? move : null, refusal, setRefusal, send };
}
