import { useState } from 'react';
import { markAt, type Chart } from '@/lib/battleship/chart';
import { refusalOfShot } from '@/lib/battleship/firing';
import { clampToGrid, indexOf, sameCell, step, type Cell } from '@/lib/battleship/grid';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { refuse } from '@/lib/refusal';
import type { Problem } from '../../_browser/api';
import { preferences } from '../../_browser/preferences';
import { newSecret } from '../../_browser/seats';
import { useConnection } from '../../_room/room-context';
import { notes, notesKey } from '../notes';

export interface Gunnery {
  /** Where the player is aiming, with the shot still to be fired. */
  readonly aim: Cell | null;
  /** This round's shot, from the moment of firing. */
  readonly fired: Cell | null;
  readonly refusal: Problem | null;
  readonly pencilled: readonly number[];
  readonly isPencilling: boolean;
  readonly pick: (cell: Cell, byTouch: boolean) => void;
  readonly nudge: (direction: Cell) => void;
  readonly fire: (cell: Cell) => void;
  readonly pencil: (cell: Cell) => void;
  readonly togglePencilling: () => void;
}

/** Something that holds for one round, and lapses with it. */
function useThisRound<T>(round: number): [T | null, (value: T | null) => void] {
  const [held, setHeld] = useState<{ round: number; value: T | null } | null>(null);
  return [held?.round === round ? held.value : null, (value) => setHeld({ round, value })];
}

/** Aiming, firing and pencilling on the enemy's chart. `isCramped`: its cells are too small to fire at in one tap. */
export function useGunnery(view: BattleshipView, target: Chart, isCramped: boolean): Gunnery {
  const { socket } = useConnection();
  const key = notesKey(view);
  const pencilled = notes.use().pencilled[key] ?? [];
  const [isPencilling, setPencilling] = useState(false);
  const [aim, setAim] = useState<Cell | null>(null);
  const [sent, setSent] = useThisRound<Cell>(view.round);
  const [refusal, setRefusal] = useThisRound<Problem>(view.round);
  const isOver = view.stage === 'finished';
  const fired = isOver ? null : (view.table.orders?.[0] ?? sent);

  function fire(cell: Cell): void {
    const objection = fired ? refuse('already_fired') : refusalOfShot(target, cell);
    setRefusal(objection);
    if (objection) return;
    setAim(null);
    setSent(cell);
    void socket.emitWithAck('shot', { id: newSecret(), round: view.round, x: cell.x, y: cell.y }).then((answer) => {
      if (answer.ok) return;
      setSent(null);
      setRefusal(answer);
    });
  }

  function aimAt(cell: Cell): void {
    setAim(cell);
    setRefusal(refusalOfShot(target, cell));
  }

  function pencil(cell: Cell): void {
    if (markAt(target, cell) !== 'unknown') return;
    const index = indexOf(target, cell);
    const marks = pencilled.includes(index) ? pencilled.filter((other) => other !== index) : [...pencilled, index];
    notes.update((all) => ({ pencilled: { ...all.pencilled, [key]: marks } }));
  }

  function pick(cell: Cell, byTouch: boolean): void {
    const takesTwoTaps = byTouch && (preferences.get().aimFirst || isCramped);
    if (isPencilling) pencil(cell);
    else if (takesTwoTaps && !(aim && sameCell(aim, cell))) aimAt(cell);
    else fire(cell);
  }

  function nudge(direction: Cell): void {
    const lastShot = view.you === 'guest' ? undefined : view.history.at(-1)?.[view.you].at(-1);
    aimAt(clampToGrid(target, step(aim ?? fired ?? lastShot ?? { x: 0, y: 0 }, direction)));
  }

  function togglePencilling(): void {
    setPencilling(!isPencilling);
    setAim(null);
    setRefusal(null);
  }

  const open = { aim: isOver ? null : aim, refusal: isOver ? null : refusal };
  return { ...open, fired, pencilled, isPencilling, pick, nudge, fire, pencil, togglePencilling };
}
