import { daysAfter, passedEverywhereAt, streakOn, utcDateAt } from '@/lib/calendar';
import type { Credentials } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import { decideOpening } from '@/lib/room/decide';
import type { RoomSettings } from '@/lib/room/events';
import { advance } from '@/lib/room/fold';
import { DAY_MS, SHARED_SECRET_MS } from '@/lib/room/limits';
import { emptyRoom, type Room } from '@/lib/room/room';
import { personFor } from '../rooms/join';
import type { Rooms } from '../rooms/rooms';
import { KeyedQueue } from '../runtime/queues';
import { gameIdFor, isGameId, newToken, seatTokenFor, secureRandom } from '../runtime/secrets';
import type { HunterRow, HuntLine, HuntTable, StoredHunt } from '../store/hunt-table';
import type { Blocks } from './blocks';
import type { AuthenticatedDevice } from './devices';
import type { OwnGames } from './own-games';

export const MAX_HUNTERS = 500;
export const MAX_FLEETS_A_DAY = 20;
const FLEETS_LISTED = 50;
const DAYS_LISTED = 60;

export type Hunt = StoredHunt;

/** A game's rules for one side alone, and the move by which the other side sets itself up. */
export interface HuntSetup extends Pick<RoomSettings, 'kind' | 'rules' | 'ruleset'> {
  readonly move: unknown;
  /** The computer's score. It is asked for only once the move has been found legal. */
  readonly par: () => Promise<number | null>;
}

interface Attempt {
  readonly game: string;
  readonly shots: number | null;
  readonly isOver: boolean;
}

function attemptOf({ gameId, score, endedAt }: HunterRow): Attempt {
  return { game: gameId, shots: score, isOver: endedAt !== null };
}

/** The room as each hunter finds it, but without the hunter. */
export function roomOf({ settings, events }: Hunt): Room {
  return advance(emptyRoom(settings.hunt.id, settings), { by: 'owner', at: 0, events });
}

/** Keeps the set-ups that are hunted, and gives each player one game at each. It knows nothing of ships. */
export class Hunts {
  private readonly turns = new KeyedQueue();

  constructor(
    private readonly table: HuntTable,
    private readonly parts: { rooms: Rooms; ownGames: OwnGames; blocks: Blocks; now: () => number },
  ) {}

  get today(): string {
    return utcDateAt(this.parts.now());
  }

  /** Undefined until someone has asked to hunt it. */
  ofDay(date: string): Promise<Hunt | undefined> {
    return this.table.find(date);
  }

  /** Of processes that draw at the same moment, one stores its draw, and all read that one. */
  async drawnFor(date: string, draw: () => Promise<HuntSetup>): Promise<Result<Hunt>> {
    const latest = daysAfter(this.today, 1);
    if (date > latest) return refuse('date_ahead', { latest });
    return this.turns.run(date, async () => {
      const drawn = await this.table.find(date);
      return drawn
        ? accept(drawn)
        : this.add({ id: date, makerId: null, opensAt: passedEverywhereAt(date) }, await draw());
    });
  }

  async shared(id: string): Promise<Result<Hunt>> {
    const hunt = isGameId(id) && (await this.table.find(id));
    return hunt ? accept(hunt) : refuse('no_such_hunt');
  }

  /** A second request with the same `session` gets the same hunt. */
  share(makerId: string, setup: HuntSetup, session = newToken()): Promise<Result<Hunt>> {
    const id = gameIdFor(`hunt:${makerId}:${session}`);
    return this.turns.run(makerId, async () => {
      const earlier = await this.table.find(id);
      if (earlier) return accept(earlier);
      const [made, now] = [await this.table.madeBy(makerId, MAX_FLEETS_A_DAY), this.parts.now()];
      if (made.filter(({ createdAt }) => now - createdAt < DAY_MS).length === MAX_FLEETS_A_DAY)
        return refuse('too_many_fleets', { most: MAX_FLEETS_A_DAY });
      return this.add({ id, makerId, opensAt: now + SHARED_SECRET_MS }, setup);
    });
  }

  /** The caller's game at this hunt, which is opened if they have none. */
  async start(hunt: Hunt, caller: AuthenticatedDevice, asked: string | undefined): Promise<Result<Credentials>> {
    const { rooms, ownGames, now } = this.parts;
    const { settings, events, secret } = hunt;
    const game = gameIdFor(`${secret}:${caller.playerId}`);
    const session = asked ?? seatTokenFor(caller.token, game);
    if (!(await rooms.read(game))) {
      const entered = await this.enter(hunt, caller.playerId, game);
      if (!entered.ok) return entered;
      const hunter = { type: 'seated', seat: 'owner', occupant: personFor({ game, session }, { caller }) } as const;
      // It is refused if another of the player's devices has just opened it, which is as good.
      await rooms.openWith(game, settings, { by: 'owner', at: now(), events: [hunter, ...events] });
    }
    const room = await rooms.read(game);
    const seated = room ? await ownGames.connect(room, caller, session) : refuse('try_again');
    return seated.ok ? accept({ game, session }) : seated;
  }

  async attemptAt(huntId: string, playerId: string): Promise<Attempt | null> {
    const hunter = await this.table.hunter(huntId, playerId);
    return hunter && attemptOf(hunter);
  }

  /** The computer's score says a little about the set-up, so it is kept from those who can still score. */
  async parFor({ settings: { hunt }, par }: Hunt, playerId: string | undefined): Promise<number | null> {
    if (this.parts.now() >= hunt.opensAt || playerId === hunt.makerId) return par;
    return playerId && (await this.attemptAt(hunt.id, playerId))?.isOver ? par : null;
  }

  async standings(huntId: string): Promise<{ hunters: number; results: HuntLine[] }> {
    return { hunters: await this.table.countHunters(huntId), results: await this.table.results(huntId) };
  }

  /** `today` is by the player's own calendar. */
  async daysOf(playerId: string, today: string): Promise<{ streak: number; days: Record<string, Attempt> }> {
    const tries = await this.table.triesOf(playerId, true);
    return {
      streak: streakOn(today, new Set(tries.flatMap(({ huntId, score }) => (score === null ? [] : huntId)))),
      days: Object.fromEntries(tries.slice(0, DAYS_LISTED).map((one) => [one.huntId, attemptOf(one)])),
    };
  }

  madeBy(makerId: string): ReturnType<HuntTable['madeBy']> {
    return this.table.madeBy(makerId, FLEETS_LISTED);
  }

  /** Shows the maker of `after` a hunt that one of its hunters has made in return. */
  async answer(after: Hunt, playerId: string, answerId: string): Promise<void> {
    const { id, makerId } = after.settings.hunt;
    await this.table.setAnswer(id, playerId, answerId);
    if (makerId) this.parts.ownGames.announce(makerId);
  }

  async markSeen({ id }: Hunt['settings']['hunt'], makerId: string): Promise<void> {
    await this.table.markSeen(id, this.parts.now());
    this.parts.ownGames.announce(makerId);
  }

  private async add(hunt: Hunt['settings']['hunt'], { move, par, ...rules }: HuntSetup): Promise<Result<Hunt>> {
    const [settings, now] = [{ ...rules, timer: 0, series: null, hunt }, this.parts.now()];
    const commands = [
      ['owner', { type: 'invite' }],
      ['player', { type: 'play', move }],
    ] as const;
    const opening = decideOpening(emptyRoom(hunt.id, settings), commands, now, secureRandom);
    if (!opening.ok) return opening;
    await this.table.add({ settings, events: opening.value.events, secret: newToken(), par: await par() }, now);
    const stored = await this.table.find(hunt.id);
    return stored ? accept(stored) : refuse('try_again');
  }

  private async enter({ settings: { hunt } }: Hunt, playerId: string, gameId: string): Promise<Result<null>> {
    const { id: huntId, makerId } = hunt;
    if (playerId === makerId) return refuse('own_fleet');
    const blocked = makerId && (await this.parts.blocks.refusalOf(playerId, [makerId]));
    if (blocked) return blocked;
    return this.turns.run(makerId ? huntId : gameId, async () => {
      const earlier = await this.table.hunter(huntId, playerId);
      // Its game has been deleted, and its player has seen the fleet.
      if (earlier) return earlier.endedAt ? refuse('no_such_game') : accept(null);
      if (makerId && (await this.table.countHunters(huntId)) >= MAX_HUNTERS)
        return refuse('hunt_full', { most: MAX_HUNTERS });
      await this.table.addHunter({ huntId, playerId, isDaily: !makerId, gameId });
      return accept(null);
    });
  }
}
