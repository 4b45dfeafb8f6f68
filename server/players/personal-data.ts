import type { Account } from '@/lib/protocol/account';
import { erasing, wordsIn } from '@/lib/room/erasure';
import { seatsOf } from '@/lib/room/room';
import { replayOf } from '@/lib/room/view';
import { eventsIn } from '../rooms/erasing';
import type { Rooms } from '../rooms/rooms';
import type { Jobs } from '../runtime/jobs';
import { KeyedQueue } from '../runtime/queues';
import type { Store } from '../store/store';
import type { Devices } from './devices';
import type { Ratings } from './ratings';

const GAMES_AT_ONCE = 50;
const ERASURES_AT_ONCE = 1_000;
/** Takes up an erasure whose process has died. */
const POLL_MS = 3_000;
/** A request that was under way may still seat the player somewhere, so their games are looked through for this long. */
const STRAGGLERS_MS = 60_000;

/** What a layer above this one stores about players. */
export interface PersonalRecords {
  /** More fields for the download. */
  exported(playerId: string): Promise<object>;
  /** It may be cut short, and is called again. */
  erase(playerId: string): Promise<void>;
}

/** All that is stored about a player, to be handed over or erased. Whatever else comes to be stored belongs in both. */
export class PersonalData {
  private readonly turns = new KeyedQueue();
  private readonly records: PersonalRecords[] = [];

  constructor(
    private readonly store: Pick<
      Store,
      'playerTable' | 'gameTable' | 'ratingTable' | 'resultTable' | 'pushTable' | 'huntTable'
    >,
    private readonly parts: { rooms: Rooms; devices: Devices; ratings: Ratings; jobs: Jobs },
  ) {
    parts.jobs.every(POLL_MS, () => this.carryOn());
  }

  include(records: PersonalRecords): void {
    this.records.push(records);
  }

  /** One JSON document, in pieces, as a player may have thousands of games. */
  async *exported(account: Account): AsyncGenerator<string> {
    const { playerTable, ratingTable, resultTable, pushTable, huntTable } = this.store;
    const playerId = account.player;
    const [player, ratings, ratingChanges, results, subscriptions] = await Promise.all([
      playerTable.find(playerId),
      ratingTable.of([playerId]),
      ratingTable.history(playerId),
      resultTable.all(playerId),
      pushTable.subscriptionsOf(playerId),
    ]);
    // Without the keys, which are of use only for sending.
    const notifications = subscriptions.map(({ deviceId, endpoint, locale, site }) => ({
      deviceId,
      endpoint,
      locale,
      site,
    }));
    const hunts = await huntTable.triesOf(playerId);
    const fleets = [];
    for (const { hunt, createdAt } of await huntTable.madeBy(playerId)) {
      const { settings, events } = (await huntTable.find(hunt)) ?? {};
      fleets.push({ hunt, createdAt, ruleset: settings?.ruleset, events });
    }
    const head = {
      ...account,
      bot: player?.bot,
      createdAt: player?.createdAt,
      bannedUntil: player?.bannedUntil,
      mutedUntil: player?.mutedUntil,
      addressHash: player?.addressHash,
      ratings,
      ratingChanges,
      results,
      notifications,
      hunts,
      fleets,
    };
    for (const records of this.records) Object.assign(head, await records.exported(playerId));
    yield `${JSON.stringify(head).slice(0, -1)},"games":[`;
    let separator = '';
    for await (const games of this.gamesOf(playerId)) {
      for (const game of await Promise.all(games.map((id) => this.partIn(id, playerId)))) {
        yield `${separator}\n${JSON.stringify(game)}`;
        separator = ',';
      }
    }
    yield ']}\n';
  }

  /** Resolves once the player can no longer act or be found. Their games follow. */
  async erase(playerId: string): Promise<void> {
    const { devices, jobs } = this.parts;
    await this.store.playerTable.beginErasure(playerId, jobs.now());
    await devices.changed(true);
    void jobs.run(() => this.turns.run('', () => this.eraseGames(playerId, false)));
  }

  /** The ids of all that a player has had a part in, some at a time. */
  async *gamesOf(playerId: string): AsyncGenerator<string[]> {
    for (let after = ''; !this.parts.jobs.isStopped;) {
      const games = await this.store.gameTable.idsOf(playerId, after, GAMES_AT_ONCE);
      if (games.length === 0) return;
      yield games;
      after = games.at(-1) ?? '';
    }
  }

  private async partIn(game: string, playerId: string): Promise<object> {
    const { rooms } = this.parts;
    try {
      const [room, stored] = [await rooms.read(game), await rooms.stored(game)];
      if (!room || !stored) return { game };
      const [seats, replay] = [seatsOf(room, playerId), replayOf(room)];
      return {
        game,
        seats,
        words: wordsIn(eventsIn(stored)).flatMap(({ player, text }) => (player === playerId ? text : [])),
        replay: replay.ok && seats.length > 0 ? replay.value : null,
      };
    } catch (error) {
      if (!(await rooms.isDamaged(game))) throw error;
      return { game, error: 'This game could not be read.' };
    }
  }

  private carryOn(): Promise<void> {
    const { jobs } = this.parts;
    return this.turns.run('', async () => {
      for (const { playerId, since } of await this.store.playerTable.erasures(ERASURES_AT_ONCE))
        await jobs.run(() => this.eraseGames(playerId, jobs.now() - since >= STRAGGLERS_MS));
    });
  }

  /** Resigns or calls off the game if it is not over, and takes the player's words out. False if its log is damaged. */
  private async leave(game: string, playerId: string): Promise<boolean> {
    const { rooms } = this.parts;
    try {
      await rooms.submitSystem(game, { type: 'leave', playerId });
    } catch (error) {
      if (await rooms.isDamaged(game)) return false;
      throw error;
    }
    await rooms.redact(game, erasing(playerId));
    return true;
  }

  /** It may be cut short anywhere, and run again by any process. */
  private async eraseGames(playerId: string, isLastPass: boolean): Promise<void> {
    const { rooms, ratings, jobs } = this.parts;
    const { gameTable, playerTable } = this.store;
    for (const records of this.records) await records.erase(playerId);
    for await (const games of this.gamesOf(playerId)) {
      const erased = await Promise.all(
        games.map(async (game) => {
          if (await this.leave(game, playerId)) return game;
          if (!isLastPass) return [];
          // Nobody can open such a game, and there is no other way to be rid of the words in it.
          await gameTable.delete([game]);
          rooms.forget(game, true);
          return [];
        }),
      );
      await gameTable.forgetMember(playerId, erased.flat());
    }
    if (!isLastPass || jobs.isStopped) return;
    // Their opponents' ratings are worked out from theirs.
    await ratings.settle();
    await playerTable.finishErasure(playerId);
  }
}
