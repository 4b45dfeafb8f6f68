import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { chunk } from '@/lib/arrays';
import type { ImportedSeat } from '@/lib/protocol/account';
import type { OwnGame } from '@/lib/protocol/players';
import type { SeatCredentials } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import { changedStandings, type Standing } from '@/lib/room/results';
import { playerIdOf, type Room, seatsOf, stageOf } from '@/lib/room/room';
import { overviewOf } from '@/lib/room/view';
import { type Caller, seatTokenOf } from '../rooms/join';
import type { RoomListener, Rooms } from '../rooms/rooms';
import { batchPerTick } from '../runtime/queues';
import { seatTokenFor } from '../runtime/secrets';
import { type Bus, ITEMS_PER_MESSAGE } from '../store/bus';
import type { ResultRow } from '../store/result-table';
import type { Store } from '../store/store';
import type { AuthenticatedDevice } from './devices';
import type { SystemCommand } from '@/lib/room/decide';
import type { PlayerState } from '@/lib/protocol/socket';
import { deadlineOf } from '@/lib/room/deadlines';
import { SHARED_SECRET_MS } from '@/lib/room/limits';
import { seatsKeepingAnotherWaiting } from '@/lib/room/notifications';
import { SEATS } from '@/lib/seat';

const MAX_LISTED = 200;
/** Nothing vouches for these, so they may not grow without end. */
const MAX_REPORTED = 5_000;

/** A game in which a player holds both seats is listed once, by the seat that is to move. */
export function ownGameOf(room: Room, playerId: string): OwnGame {
  const seats = seatsOf(room, playerId);
  const due = seats.find((seat) => room.progress.awaiting.includes(seat));
  return { game: room.id, kind: room.kind, seat: due ?? seats[0] ?? 'owner', yourMove: Boolean(due), seq: room.seq };
}

function turnsAmong(rooms: readonly Room[], playerId: string): string[] {
  return rooms
    .filter((room) => seatsKeepingAnotherWaiting(room).some((seat) => playerIdOf(room, seat) === playerId))
    .sort((a, b) => (deadlineOf(a) ?? Number.MAX_VALUE) - (deadlineOf(b) ?? Number.MAX_VALUE))
    .map(({ id }) => id);
}

function reportedResult(playerId: string, { game, record }: ImportedSeat): ResultRow[] {
  if (!record) return [];
  const { kind, against: level, result } = record;
  const unknown = {
    endedAt: 0,
    seat: 'owner',
    opponentId: null,
    rules: '',
    ending: 'abandoned',
    pool: null,
    setup: null,
  } as const;
  return [
    { ...unknown, playerId, gameId: game, kind, level, result, source: 'reported', counts: true, awaitsReview: false },
  ];
}

/** The games that a player is in or is challenged to. It says when those have `changed`, in whichever process. */
export class OwnGames extends EventEmitter<{ changed: [playerId: string] }> implements RoomListener {
  /** Announces that something of this player's has changed. */
  readonly announce: (playerId: string) => void;

  constructor(
    private readonly store: Pick<Store, 'gameTable' | 'resultTable' | 'huntTable'>,
    private readonly rooms: Rooms,
    bus: Bus | null,
    private readonly logger: Logger,
    private readonly now: () => number,
  ) {
    super();
    const hear = (players: readonly string[]): void => players.forEach((player) => this.emit('changed', player));
    bus?.listen('players', hear);
    this.announce = batchPerTick<string>((players) => {
      const distinct = [...new Set(players)];
      for (const part of chunk(distinct, ITEMS_PER_MESSAGE)) bus?.send('players', part);
      hear(distinct);
    });
  }

  changed(before: Room, after: Room, isOwn: boolean): void {
    if (!isOwn) return;
    for (const [playerId] of changedStandings(before, after)) this.announce(playerId);
    if (after.hunt?.makerId && (stageOf(before) !== stageOf(after) || before.seats !== after.seats))
      this.announce(after.hunt.makerId);
    const [was, is] = [seatsKeepingAnotherWaiting(before), seatsKeepingAnotherWaiting(after)];
    for (const seat of SEATS) {
      const playerId = was.includes(seat) !== is.includes(seat) && playerIdOf(after, seat);
      if (playerId) this.announce(playerId);
    }
  }

  /** The one that has waited longest comes first. */
  async unfinished(playerId: string): Promise<Room[]> {
    const rooms = await this.read(await this.store.gameTable.current(playerId, MAX_LISTED), 'playing');
    return rooms.filter((room) => seatsOf(room, playerId).length > 0);
  }

  /** Of each challenger's challenges it has the latest. */
  async outline(playerId: string): Promise<Pick<PlayerState, 'games' | 'turns' | 'challenges' | 'hunted'>> {
    const current = await this.store.gameTable.current(playerId, MAX_LISTED);
    const challenges = new Map<string, Room>();
    for (const room of await this.read(current, 'challenged')) {
      const challenger = playerIdOf(room, 'owner');
      if (challenger && stageOf(room) === 'waiting') challenges.set(challenger, room);
    }
    const unseen = await this.store.huntTable.unseenBy(playerId, this.now() - 2 * SHARED_SECRET_MS, MAX_LISTED);
    return {
      hunted: unseen.filter(({ hunt }, index) => unseen.findIndex((other) => other.hunt === hunt) === index),
      games: current.flatMap(({ gameId, standing }) => (standing === 'playing' ? gameId : [])),
      turns: turnsAmong(await this.read(current, 'playing'), playerId),
      challenges: [...challenges.values()].map(overviewOf),
    };
  }

  async declineAllFrom(challenger: string, playerId: string): Promise<void> {
    for (const room of await this.read(await this.store.gameTable.current(playerId, MAX_LISTED), 'challenged'))
      if (playerIdOf(room, 'owner') === challenger)
        await this.rooms.submitSystem(room.id, { type: 'declineChallenge', playerId });
  }

  /** A token for the seat that the caller holds. */
  async connect(room: Room, caller: AuthenticatedDevice, asked: string | undefined): Promise<Result<SeatCredentials>> {
    const { playerId } = caller;
    const [seat] = seatsOf(room, playerId);
    if (!seat) return refuse('no_seat');
    const session = asked ?? seatTokenFor(caller.token, room.id);
    const token = seatTokenOf(session, caller);
    const added = await this.rooms.submitSystem(room.id, { type: 'addToken', seat, holder: { playerId }, token });
    return added.ok ? accept({ game: room.id, session, seat }) : added;
  }

  /** Seats that were taken without a player become the caller's. A seat that is another player's stays theirs. */
  async adopt(caller: Caller, seats: readonly ImportedSeat[]): Promise<void> {
    const { playerId } = caller;
    const reported = await Promise.all(
      seats.map(async (seat) => {
        const token = seatTokenOf(seat.session, caller);
        const outcome = await this.attribute(seat.game, { type: 'attribute', playerId, token });
        return !outcome.ok && outcome.code === 'no_such_game' ? reportedResult(playerId, seat) : [];
      }),
    );
    if (reported.flat().length > 0) await this.store.resultTable.addReported(playerId, reported.flat(), MAX_REPORTED);
  }

  /** A token works in its game's rematches too, which this browser may never have opened. */
  private async attribute(game: string, command: SystemCommand): Promise<Result<string>> {
    const outcome = await this.rooms.submitSystem(game, command);
    const next = outcome.ok && (await this.rooms.read(game))?.rematchId;
    if (next) await this.attribute(next, command);
    return outcome;
  }

  private async read(current: readonly { gameId: string; standing: Standing }[], wanted: Standing): Promise<Room[]> {
    const rooms = await Promise.all(
      current
        .filter(({ standing }) => standing === wanted)
        .map(({ gameId }) =>
          this.rooms.read(gameId).catch(async (error: unknown) => {
            if (!(await this.rooms.isDamaged(gameId))) throw error;
            this.logger.error({ err: error }, 'a game cannot be read, and is left out of its player’s list');
          }),
        ),
    );
    return rooms
      .flatMap((room) => (room && stageOf(room) !== 'finished' ? room : []))
      .sort((a, b) => a.turnStartedAt - b.turnStartedAt);
  }
}
