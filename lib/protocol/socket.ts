import type { Operation } from 'fast-json-patch';
import { z } from 'zod';
import type { GameTypes } from '../game';
import type { Member } from '../room/events';
import type { RoomView } from '../room/view';
import type { BySeat, GameResult, Seat, Viewer } from '../seat';
import type { ChatLine } from './chat';
import type { ErrorBody, Listing, LiveListing, Overview, PlayRequest } from './room';
import type { TournamentView } from './tournaments';
import type { Announcement } from './site';

export const handshakeSchema = z.object({
  game: z.string(),
  session: z.string(),
  /** Asks for only the newest lines of the chat, and for no event that repeats what `update` says. */
  compact: z.boolean().catch(false),
});
export const earlierChatSchema = z.object({ before: z.int().min(0) });

/** Some lines of the chat, and how many came before them. */
export interface ChatPart {
  readonly chat: readonly ChatLine[];
  readonly earlierLines: number;
}

export const syncSchema = z.object({ seq: z.int() });
export const visibilitySchema = z.object({
  hidden: z.boolean(),
  /** How long ago its player was last seen to be there. */
  milliseconds: z.int().min(0).default(0),
});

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
  /** Asks for the lines of chat that come before the line of this number. */
  chat(asked: z.infer<typeof earlierChatSchema>, acknowledge: (answer: Acknowledgement<ChatPart>) => void): void;
  /** Says which seq the client holds. If that is not the latest, `init` comes again. */
  sync(held: z.infer<typeof syncSchema>, acknowledge: (answer: Acknowledgement<PresenceState>) => void): void;
  /** Says whether the page is out of sight. Its player is then sent notifications, and in a tournament is away. */
  visibility(told: z.input<typeof visibilitySchema>, acknowledge: (answer: Acknowledgement) => void): void;
}

export interface ServerEvents<T extends GameTypes = GameTypes> {
  connected(notice: { game: string; you: Viewer; member: Member }): void;
  waiting(notice: { seq: number }): void;
  joined(notice: { seat: Seat }): void;
  left(notice: { seat: Seat }): void;
  attendance(attendance: PresenceState): void;
  /** The seat was reopened, and this token is void. The connection is then closed. */
  unseated(notice: { seq: number }): void;
  init(view: RoomView<T> & PresenceState & Partial<ChatPart>): void;
  /** The JSON Patch that takes the viewer's view from seq - 1 to seq. */
  update(change: { seq: number; patch: Operation[] }): void;
  round(notice: { seq: number; number: number }): void;
  announce(report: { seq: number } & T['report']): void;
  game_result(notice: { seq: number; result: GameResult; ending: RoomView['ending'] }): void;
  /** It comes on the other namespaces too, except that for changes. Null takes it back. */
  announcement(announcement: Announcement | null): void;
  /** The refusal of an event that came with no callback to answer. */
  refused(refusal: { ok: false } & ErrorBody): void;
}

/** The first page of each of the lobby's lists. */
export interface LobbyLists {
  readonly open: readonly Listing[];
  readonly live: readonly LiveListing[];
}

export interface ListChange<Row> {
  /** Games that are new to the list, or whose entries have changed. */
  readonly added: readonly Row[];
  readonly removed: readonly string[];
}

/** A client that connects with `push` gets the last three, and any other the first. */
export interface LobbyEvents {
  /** The lists of games are no longer what they were. */
  changed(): void;
  lists(lists: LobbyLists): void;
  update(change: { open: ListChange<Listing>; live: ListChange<LiveListing> }): void;
  /** How many people have a page of this site open. */
  online(count: number): void;
}

export interface ChangesEvents {
  /** These games are worth reading again. */
  changed(change: { games: string[] }): void;
}

export interface TournamentEvents {
  /** On connecting, and after a change. Its `games` is empty. */
  state(tournament: TournamentView): void;
}

export interface PlayerTournament {
  readonly tournament: string;
  readonly name: string;
  /** The game that the player is in. */
  readonly game: string | null;
  /** Whether they have missed a game, and must join again to be paired. */
  readonly isAbsent: boolean;
  readonly hasChat: boolean;
}

export interface PlayerState {
  readonly player: string;
  readonly name: string;
  /** The ids of the unfinished games in which the player holds a seat. */
  readonly games: readonly string[];
  /** Those without a timer or clock in which another person is waiting for this one, soonest deadline first. */
  readonly turns: readonly string[];
  readonly challenges: readonly Overview[];
  /** The unfinished ones that the player has joined. */
  readonly tournaments: readonly PlayerTournament[];
  /** For each of the player's shared fleets, the latest result that they have not seen, with any hunt that was made in return. */
  readonly hunted: readonly {
    readonly hunt: string;
    readonly name: string;
    readonly shots: number;
    readonly answer: string | null;
  }[];
}

export interface PlayerEvents {
  /** On connecting, and whenever one of these lists has changed. */
  state(state: PlayerState): void;
  /** The connection is then closed. */
  signed_out(): void;
}
