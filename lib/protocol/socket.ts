import type { Operation } from 'fast-json-patch';
import { z } from 'zod';
import type { GameTypes } from '../game';
import type { Member } from '../room/events';
import type { RoomView } from '../room/view';
import type { BySeat, GameResult, Seat, Viewer } from '../seat';
import type { ErrorBody, PlayRequest } from './room';

export const handshakeSchema = z.object({ game: z.string(), session: z.string() });

export const syncSchema = z.object({ seq: z.int() });

export type Acknowledgement<Extra = unknown> = ({ ok: true } & Extra) | ({ ok: false } & ErrorBody);

/** Who is here now. It is outside the log, and so outside the view. */
export interface PresenceState {
  present: BySeat<boolean>;
  awaySince: BySeat<number | null>;
  /** The places, in the view's list, of the guests who are here. */
  watching: number[];
  /** The server's clock, by which all times are given. */
  now: number;
}

/** A game may add events of its own, as short ways to say `play`. */
export interface ClientEvents {
  play(request: PlayRequest, acknowledge: (answer: Acknowledgement) => void): void;
  /** Says which seq the client holds. If that is not the latest, `init` comes again. */
  sync(held: z.infer<typeof syncSchema>, acknowledge: (answer: Acknowledgement<PresenceState>) => void): void;
}

export interface ServerEvents<T extends GameTypes = GameTypes> {
  connected(notice: { game: string; you: Viewer; member: Member }): void;
  waiting(notice: { seq: number }): void;
  joined(notice: { seat: Seat }): void;
  left(notice: { seat: Seat }): void;
  attendance(attendance: PresenceState): void;
  /** The seat was reopened, and this token is void. The connection is then closed. */
  unseated(notice: { seq: number }): void;
  init(view: RoomView<T> & PresenceState): void;
  /** The JSON Patch that takes the viewer's view from seq - 1 to seq. */
  update(change: { seq: number; patch: Operation[] }): void;
  round(notice: { seq: number; number: number }): void;
  announce(report: { seq: number } & T['report']): void;
  game_result(notice: { seq: number; result: GameResult; ending: RoomView['ending'] }): void;
  /** The refusal of an event that came with no callback to answer. */
  refused(refusal: { ok: false } & ErrorBody): void;
}

export interface LobbyEvents {
  /** The lists of games are no longer what they were. */
  changed(): void;
}
