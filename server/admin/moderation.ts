import type { GameFile, PlayerFile } from '@/lib/protocol/admin';
import { FOR_EVER } from '@/lib/protocol/site';
import { accept, type Refusal, refuse, type Result } from '@/lib/refusal';
import { removing, renaming, wordsIn } from '@/lib/room/erasure';
import type { Member } from '@/lib/room/events';
import { isOnProfiles } from '@/lib/room/results';
import { playerIdOf, type Room, stageOf } from '@/lib/room/room';
import { SEATS } from '@/lib/seat';
import type { PlayerServices } from '../players/services';
import { CachedRoom } from '../rooms/cache';
import { eventsIn } from '../rooms/erasing';
import { isForTheLobby } from '../rooms/projections';
import type { RoomServices } from '../rooms/services';
import type { PlayerRow } from '../store/player-table';
import type { Store } from '../store/store';
import type { TournamentServices } from '../tournaments/services';
import { generatedName } from '../words/censor';

function playersIn(room: Room): string[] {
  return SEATS.flatMap((seat) => playerIdOf(room, seat) ?? []);
}

/** What the host can see of a game or a player, and do about them. */
export class Moderation {
  constructor(
    private readonly store: Store,
    private readonly parts: RoomServices & PlayerServices & TournamentServices,
  ) {
    store.bus?.listen('statistics', () => parts.computer.forgetStatistics());
  }

  async gameFile(game: string, line: number | undefined): Promise<Result<GameFile>> {
    const stored = await this.parts.rooms.stored(game);
    if (!stored) return refuse('no_such_game');
    const { room } = CachedRoom.load(game, stored.settings, stored.entries);
    const said = room.chat.find(({ time }) => time === line);
    const words = wordsIn(eventsIn(stored)).map((one) => ({
      ...one,
      isReported: said !== undefined && 'by' in said && said.by === one.member && said.message === one.text,
    }));
    const distinct = new Map(words.map((one) => [[one.member, one.kind, one.text].join(), one]));
    return accept({
      game,
      kind: room.kind,
      isListed: isOnProfiles(room) || isForTheLobby(room),
      words: [...distinct.values()],
    });
  }

  async playerFile(player: PlayerRow): Promise<PlayerFile> {
    const { addressHash, bannedUntil, mutedUntil, createdAt } = player;
    const inForce = (until: Date | number | null): number | null =>
      Number(until) > this.parts.jobs.now() ? Number(until) : null;
    return {
      ...(await this.parts.profiles.brief(player)),
      since: createdAt.getTime(),
      bannedUntil: inForce(bannedUntil),
      mutedUntil: inForce(mutedUntil),
      hasAddress: addressHash !== null,
      addressBannedUntil: inForce(addressHash ? await this.store.playerTable.addressBannedUntil(addressHash) : null),
    };
  }

  /** Takes it out of the lobby, and off its players' profiles. */
  async unlist(room: Room): Promise<void> {
    await this.parts.rooms.submitSystem(room.id, { type: 'unlist' });
    await this.store.resultTable.makePrivate(room.id, playersIn(room));
  }

  /** From its rematches too, which take names and greetings over. */
  async removeWords(game: string, member: Member, text: string): Promise<void> {
    const { rooms } = this.parts;
    for (let id: string | null | undefined = game; id; id = (await rooms.read(id))?.rematchId)
      await rooms.redact(id, removing(member, text, generatedName(text)));
  }

  /** It works for a game that cannot be read, too. */
  async deleteGame(game: string): Promise<Refusal | null> {
    const { rooms, ownGames, lobby, longPolls } = this.parts;
    if (!(await rooms.stored(game))) return refuse('no_such_game');
    const room = await rooms.read(game).catch(() => undefined);
    await this.store.gameTable.delete([game]);
    await this.store.adminTable.removeReports({ gameId: game });
    rooms.forget(game, true);
    longPolls.wake(game);
    lobby.emit('changed');
    for (const player of room ? [...playersIn(room), room.opponent ?? []].flat() : []) ownGames.announce(player);
    return null;
  }

  /** In every game that they have had a part in, too. */
  async rename({ id, name: before }: PlayerRow, name = generatedName(id + before)): Promise<void> {
    const { accounts, ownGames, personalData, rooms, jobs } = this.parts;
    await accounts.change(id, { name });
    ownGames.announce(id);
    for await (const games of personalData.gamesOf(id))
      await Promise.all(games.map((game) => jobs.run(() => rooms.redact(game, renaming(id, name)))));
  }

  /** When a sanction of so many hours lapses. */
  until(hours: number | null | undefined): number {
    return typeof hours === 'number' ? this.parts.jobs.now() + Math.round(hours * 3_600_000) : FOR_EVER;
  }

  mute(playerId: string, until: number | null): Promise<void> {
    return this.store.playerTable.change(playerId, { mutedUntil: until === null ? null : new Date(until) });
  }

  /** Their open games are called off, and they leave their tournaments. Games in play go on, unlisted. */
  async ban(playerId: string, until: number | null): Promise<void> {
    const { rooms, ownGames, tournaments } = this.parts;
    await this.store.playerTable.change(playerId, { bannedUntil: until === null ? null : new Date(until) });
    if (until === null) return;
    for (const room of await ownGames.unfinished(playerId)) {
      if (stageOf(room) === 'waiting') await rooms.submitSystem(room.id, { type: 'closeOpenGame' });
      else if (room.public) await this.unlist(room);
    }
    for (const id of await this.store.tournamentTable.idsOf(playerId, true))
      await tournaments.submit(id, playerId, { type: 'leave' });
  }

  async banAddress({ addressHash }: PlayerRow, until: number): Promise<Refusal | null> {
    if (!addressHash) return refuse('no_address');
    await this.store.playerTable.banAddress(addressHash, until);
    return null;
  }

  async deleteTournament(id: string): Promise<Refusal | null> {
    const removed = await this.parts.tournaments.remove(id);
    if (!removed.ok) return removed;
    await this.store.adminTable.removeReports({ tournamentId: id });
    for (const player of removed.value) this.parts.ownGames.announce(player);
    return null;
  }

  async resetStatistics(ruleset: string): Promise<void> {
    await this.store.removeTallies(ruleset);
    this.parts.computer.forgetStatistics();
    this.store.bus?.send('statistics', null);
  }
}
