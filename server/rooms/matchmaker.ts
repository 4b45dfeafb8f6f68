import type { Logger } from 'pino';
import type { ConnectRequest, SeatCredentials } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { RoomSettings } from '@/lib/room/events';
import { gameIdFor, hashToken, newToken } from '../runtime/secrets';
import type { GameTable } from '../store/game-table';
import { createGame, findMember, hashBrowser, joinGame } from './join';
import type { Rooms } from './rooms';

const CANDIDATES = 20;
/** Each try that fails does so because others were matched, so only a large crowd needs many. */
const TRIES = 50;

/** Quick match: seats someone in the oldest suitable open game, or opens one. */
export class Matchmaker {
  constructor(
    private readonly rooms: Rooms,
    private readonly gameTable: GameTable,
    private readonly now: () => number,
    private readonly logger: Logger,
  ) {}

  /** A game suits if it has one of these `presets`. One that has to be opened gets `settings`. */
  async match(settings: RoomSettings, presets: string[], asked: ConnectRequest): Promise<Result<SeatCredentials>> {
    const { rooms, gameTable } = this;
    const request = { ...asked, session: asked.session ?? newToken() };
    const earlier = await this.seatedBefore(request.session);
    if (earlier) return accept(earlier);

    const matchKey = `${settings.kind}:${settings.rules}`;
    const suitable = { kind: settings.kind, rules: { in: presets } };
    for (let tries = 0; tries < TRIES; tries++) {
      let hasOwnGame = false;
      for (const game of await gameTable.oldestOpen(suitable, this.now(), CANDIDATES)) {
        if (!(await this.isReadable(game))) continue;
        if (await this.isOwn(game, request)) hasOwnGame = true;
        else {
          const joined = await joinGame(rooms, game, request);
          if (joined.ok) return accept({ ...joined.value, seat: 'player' });
        }
      }
      // Of two people who both found no game, the key lets one open it. The other looks again, and finds it.
      const opened = await createGame(rooms, settings, { ...request, public: true }, hasOwnGame ? undefined : matchKey);
      if (opened.ok) return accept({ ...opened.value, seat: 'owner' });
      if (opened.code !== 'seat_taken') return opened;
      await gameTable.releaseIfUnlisted(matchKey, this.now());
    }
    return refuse('try_again');
  }

  /** The seat that an earlier request with this token got. */
  private async seatedBefore(session: string): Promise<SeatCredentials | null> {
    const hosted = { game: gameIdFor(session), session };
    if ((await findMember(this.rooms, hosted)).ok) return { ...hosted, seat: 'owner' };
    const game = await this.gameTable.joinedWith(hashToken(session));
    return game ? { game, session, seat: 'player' } : null;
  }

  /** One that is not is unlisted, which also frees its key for a new game. */
  private async isReadable(game: string): Promise<boolean> {
    try {
      return Boolean(await this.rooms.read(game));
    } catch (error) {
      this.logger.error({ err: error }, 'quick match passed over a game that cannot be read');
      await this.gameTable.keepListed([game], this.now());
      return false;
    }
  }

  private async isOwn(game: string, { browser }: ConnectRequest): Promise<boolean> {
    const host = browser && (await this.rooms.read(game))?.seats.owner;
    return Boolean(host && host.type === 'person' && host.browserHash === hashBrowser(game, browser));
  }
}
