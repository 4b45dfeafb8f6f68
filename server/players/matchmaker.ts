import type { Logger } from 'pino';
import type { Credentials, QuickMatchRequest, SeatCredentials } from '@/lib/protocol/room';
import { type Glicko, rested } from '@/lib/rating/glicko';
import { rangeAfter, ratingGap } from '@/lib/rating/matching';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { RoomSettings } from '@/lib/room/events';
import { isHeldBy } from '@/lib/room/join';
import { gameOf, personIn, playerIdOf, type Room, stageOf } from '@/lib/room/room';
import { type Admission, createGame, type Entrant, findMember, holderIn, joinGame, seatTokenOf } from '../rooms/join';
import type { Presence } from '../rooms/presence';
import { gameIdFor, hashToken, newToken } from '../runtime/secrets';
import type { OpenGame } from '../store/rows';
import type { Store } from '../store/store';
import type { OwnGames } from './own-games';
import { clockName, type GivenTime } from '@/lib/room/time-control';

const CANDIDATES = 500;
/** Each try that fails does so because others were matched, so only a large crowd needs many. */
const TRIES = 50;
/** Another process may not have heard yet that the host of so new a game is there. */
const NEW_GAME_MS = 5_000;

interface Seeker extends QuickMatchRequest, Entrant {
  readonly session: string;
}

interface Parts extends Admission {
  readonly presence: Presence;
  readonly ownGames: OwnGames;
  readonly now: () => number;
  readonly logger: Logger;
}

/** Quick match: seats someone with the host who is nearest in rating, or has them host. docs/players.md has the rules. */
export class Matchmaker {
  constructor(
    private readonly store: Pick<Store, 'gameTable' | 'ratingTable' | 'playerTable'>,
    private readonly parts: Parts,
  ) {}

  /** A game suits if it has one of these `presets`. One that has to be opened gets `settings`. */
  async match(
    settings: RoomSettings,
    presets: string[],
    asked: QuickMatchRequest & Entrant,
  ): Promise<Result<SeatCredentials>> {
    const { rooms, ownGames, now } = this.parts;
    const seeker = { ...asked, session: asked.session ?? newToken() };
    const unfinished = asked.caller && !asked.instead ? await ownGames.unfinished(asked.caller.playerId) : [];
    const earlier = await this.seatedBefore(seeker.session, unfinished);
    if (earlier) return accept(earlier);
    // It has dropped out of the lobby if its host has been away.
    const left = unfinished.find(
      (room) => room.seek && stageOf(room) === 'waiting' && presets.includes(room.rules) && hasTerms(room, seeker),
    );

    const matchKey = [
      settings.kind,
      settings.rules,
      ...paceOf(settings),
      ...(asked.ranked ? ['ranked'] : []),
      ...(asked.caller?.bot ? ['bots'] : []),
    ].join(':');
    for (let tries = 0; tries < TRIES; tries++) {
      const listed = await this.store.gameTable.open(settings.kind, presets, now(), CANDIDATES);
      const open = await this.attended(listed, seeker);
      const held = await this.heldBy(seeker.instead);
      // On a later try, it was this request that called the game off.
      if (seeker.instead && !held && tries === 0) return refuse('game_over');
      if (held && stageOf(held) !== 'waiting') return this.keep(held, seeker);
      const own =
        held ??
        (tries === 0 ? left : undefined) ??
        open.find((room) => room.seek && isHeldBy(room, 'owner', holderIn(room.id, seeker)));
      const hosts = await this.suitable(open, seeker, own);
      if (own && hosts.length === 0) return this.keep(own, seeker);
      // First, or the seeker could end up in two games.
      if (own && !(await rooms.submitSystem(own.id, { type: 'closeOpenGame' })).ok) {
        const taken = await rooms.read(own.id);
        if (taken && stageOf(taken) !== 'finished') return this.keep(taken, seeker);
      }
      for (const { id } of hosts) {
        const joined = await joinGame(rooms, id, seeker);
        if (joined.ok) return accept({ ...joined.value, seat: 'player' });
      }
      // Of two people who both found no game, the key lets one open it. The other looks again, and finds it.
      const seek = asked.patient ? 'patient' : 'still';
      const opened = await createGame(rooms, { ...settings, seek }, { ...seeker, public: true }, matchKey);
      if (opened.ok) return accept({ ...opened.value, seat: 'owner' });
      if (opened.code !== 'seat_taken') return opened;
      await this.store.gameTable.release(
        matchKey,
        listed.map(({ id }) => id),
        now(),
      );
    }
    return refuse('try_again');
  }

  /** The seat that an earlier request with this token got. */
  private async seatedBefore(session: string, unfinished: readonly Room[]): Promise<SeatCredentials | null> {
    const kept = unfinished.find((room) => room.membersByTokenHash.get(hashToken(session)) === 'owner');
    if (kept) return { game: kept.id, session, seat: 'owner' };
    const hosted = { game: gameIdFor(session), session };
    if ((await findMember(this.parts, hosted)).ok) return { ...hosted, seat: 'owner' };
    const game = await this.store.gameTable.joinedWith(hashToken(session));
    return game ? { game, session, seat: 'player' } : null;
  }

  /** The unfinished game that these credentials host. */
  private async heldBy(credentials: Credentials | undefined): Promise<Room | undefined> {
    const found = credentials && (await findMember(this.parts, credentials));
    const isHost = found?.ok && found.value.member === 'owner';
    return isHost && stageOf(found.value.room) !== 'finished' ? found.value.room : undefined;
  }

  /** The seeker stays the host of a game that they opened before. */
  private async keep({ id }: Room, seeker: Seeker): Promise<Result<SeatCredentials>> {
    const { instead, session, caller } = seeker;
    this.parts.presence.called(id, 'owner');
    if (instead?.game === id) return accept({ ...instead, seat: 'owner' });
    const [holder, token] = [holderIn(id, seeker), seatTokenOf(session, caller)];
    const added = await this.parts.rooms.submitSystem(id, { type: 'addToken', seat: 'owner', holder, token });
    return added.ok ? accept({ game: id, session, seat: 'owner' }) : added;
  }

  /** Those of the listed games whose host is there, or is the seeker. */
  private async attended(listed: readonly OpenGame[], seeker: Seeker): Promise<Room[]> {
    const { caller } = seeker;
    const { presence, now } = this.parts;
    const attended = listed.filter(
      ({ id, ownerId, createdAt }) =>
        presence.isListening(id, 'owner') || now() - createdAt.getTime() < NEW_GAME_MS || ownerId === caller?.playerId,
    );
    const rooms = await Promise.all(attended.map(({ id }) => this.read(id)));
    return rooms.flatMap((room) => (room && stageOf(room) === 'waiting' && hasTerms(room, seeker) ? room : []));
  }

  /** One that cannot be read is unlisted. */
  private async read(game: string): Promise<Room | undefined> {
    const { rooms, logger, now } = this.parts;
    try {
      return await rooms.read(game);
    } catch (error) {
      logger.error({ err: error }, 'quick match passed over a game that cannot be read');
      await this.store.gameTable.keepListed([game], now());
      return undefined;
    }
  }

  /** The games that the seeker may be seated in, best first. `own` tells how long the seeker has waited. */
  private async suitable(open: readonly Room[], seeker: Seeker, own: Room | undefined): Promise<Room[]> {
    const { caller, patient } = seeker;
    const others = open.filter(
      (room) =>
        room.id !== own?.id && !isOwn(room, seeker) && Boolean(personIn(room, 'owner')?.bot) === Boolean(caller?.bot),
    );
    if (others.length === 0) return [];
    const players = [caller?.playerId, ...others.map((room) => playerIdOf(room, 'owner'))].filter(
      (id) => id !== undefined,
    );
    const [ratings, estranged] = await Promise.all([
      players.length > 0 ? this.store.ratingTable.of(players) : [],
      caller && this.store.playerTable.estrangedFrom(caller.playerId),
    ]);
    const now = this.parts.now();
    function ratingOf(playerId: string | undefined, room: Room): Glicko {
      const pool = gameOf(room).poolOf(room.ruleset);
      return rested(
        ratings.find((one) => one.playerId === playerId && one.pool === pool),
        now,
      );
    }
    return others
      .filter((room) => !estranged?.has(playerIdOf(room, 'owner') ?? ''))
      .map((room) => ({
        room,
        gap: ratingGap(ratingOf(caller?.playerId, room), ratingOf(playerIdOf(room, 'owner'), room)),
      }))
      .filter(({ room, gap }) => {
        const waited = now - Math.min(room.turnStartedAt, own?.turnStartedAt ?? now);
        // If neither will ask again, they would wait side by side for ever.
        return gap <= rangeAfter(waited) || !(patient || room.seek === 'patient');
      })
      .sort((a, b) => a.gap - b.gap || a.room.turnStartedAt - b.room.turnStartedAt)
      .map(({ room }) => room);
  }
}

/** Seconds a round keep nobody apart. */
function paceOf({ clock, days }: GivenTime): string[] {
  return clock ? [clockName(clock)] : days ? [`${days} days`] : [];
}

function hasTerms(room: Room, seeker: Seeker): boolean {
  return Boolean(room.ranked) === seeker.ranked && paceOf(room).join() === paceOf(seeker).join();
}

function isOwn(room: Room, seeker: Seeker): boolean {
  const [host, { playerId, browserHash }] = [personIn(room, 'owner'), holderIn(room.id, seeker)];
  return (
    (playerId !== undefined && host?.playerId === playerId) ||
    (browserHash !== undefined && host?.browserHash === browserHash)
  );
}
