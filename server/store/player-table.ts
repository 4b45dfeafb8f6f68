import type { PlayerChange } from '@/lib/protocol/account';
import type { Named } from '@/lib/protocol/players';
import type { DatabaseConnection } from './connection';
import type { NewDevice } from './credential-table';
import type { Player } from './generated/sqlite/client';
import { eraseHunts } from './hunt-table';

export type PlayerRow = Player;

/** Players, and whom they have blocked. */
export class PlayerTable {
  constructor(private readonly database: DatabaseConnection) {}

  async add(player: Pick<Player, 'id' | 'name' | 'bot'>, device: NewDevice): Promise<void> {
    const { writer } = this.database;
    await this.database.write([
      writer.player.createMany({ data: { ...player, hidesGames: false, createdAt: device.createdAt } }),
      writer.device.createMany({ data: device }),
    ]);
  }

  /** Null for one that is being erased, too. */
  async find(id: string): Promise<Player | null> {
    const player = await this.database.reader.player.findUnique({ where: { id } });
    return player?.erasedAt ? null : player;
  }

  async findAll(ids: readonly string[]): Promise<Player[]> {
    // Asked for `erasedAt: null`, SQLite would take that index, and read every player.
    const players = await this.database.reader.player.findMany({ where: { id: { in: [...ids] } } });
    return players.filter(({ erasedAt }) => !erasedAt);
  }

  async change(
    id: string,
    data: PlayerChange | Partial<Pick<Player, 'bannedUntil' | 'mutedUntil' | 'addressHash' | 'addressAt'>>,
  ): Promise<void> {
    await this.database.write([this.database.writer.player.updateMany({ where: { id, erasedAt: null }, data })]);
  }

  /** Zero for an address that has never been banned. */
  async addressBannedUntil(hash: string): Promise<number> {
    return Number((await this.database.reader.addressBan.findUnique({ where: { hash } }))?.until ?? 0);
  }

  async banAddress(hash: string, until: number): Promise<void> {
    const ban = { hash, until: new Date(until) };
    await this.database.write([this.database.writer.addressBan.upsert({ where: { hash }, create: ban, update: ban })]);
  }

  /** Those that were last used before `usedBefore`, and those whose ban has lapsed. */
  async forgetAddresses(usedBefore: number, now: number): Promise<void> {
    const { writer } = this.database;
    const data = { addressHash: null, addressAt: null };
    await this.database.write([
      writer.player.updateMany({ where: { addressAt: { lt: new Date(usedBefore) } }, data }),
      writer.addressBan.deleteMany({ where: { until: { lt: new Date(now) } } }),
    ]);
  }

  async block(playerId: string, blockedId: string): Promise<void> {
    await this.database.write([
      this.database.writer.$executeRaw`
        INSERT INTO "Block" ("playerId", "blockedId") VALUES (${playerId}, ${blockedId}) ON CONFLICT DO NOTHING`,
    ]);
  }

  async unblock(playerId: string, blockedId: string): Promise<void> {
    await this.database.write([this.database.writer.block.deleteMany({ where: { playerId, blockedId } })]);
  }

  blockedBy(playerId: string): Promise<Named[]> {
    return this.database.reader.$queryRaw`
      SELECT "id" AS "player", "name" FROM "Block" JOIN "Player" ON "id" = "blockedId"
      WHERE "playerId" = ${playerId} ORDER BY "name", "id"`;
  }

  async isBlocked(blockedId: string, byAnyOf: readonly string[]): Promise<boolean> {
    return (await this.database.reader.block.count({ where: { blockedId, playerId: { in: [...byAnyOf] } } })) > 0;
  }

  /** Those whom this player has blocked, and those who have blocked this player. */
  async estrangedFrom(id: string): Promise<Set<string>> {
    const blocks = await this.database.reader.block.findMany({ where: { OR: [{ playerId: id }, { blockedId: id }] } });
    return new Set(blocks.map(({ playerId, blockedId }) => (playerId === id ? blockedId : playerId)));
  }

  /** From this commit on, the player can neither act nor be found. */
  async beginErasure(playerId: string, now: number): Promise<void> {
    const { writer } = this.database;
    const where = { playerId };
    await this.database.write([
      writer.player.updateMany({
        where: { id: playerId, erasedAt: null },
        data: { name: '', erasedAt: new Date(now) },
      }),
      writer.device.deleteMany({ where }),
      ...eraseHunts(writer, playerId),
      writer.passkey.deleteMany({ where }),
      writer.report.deleteMany({ where: { playerId, gameId: null, tournamentId: null } }),
      writer.report.updateMany({ where, data: { playerId: null } }),
      writer.code.deleteMany({ where }),
      writer.block.deleteMany({ where: { OR: [where, { blockedId: playerId }] } }),
      writer.rating.updateMany({ where, data: { board: null, listedUntil: null } }),
    ]);
  }

  /** Oldest first, with when each began. */
  async erasures(take: number): Promise<{ playerId: string; since: number }[]> {
    const players = await this.database.reader.player.findMany({
      where: { erasedAt: { gte: new Date(0) } },
      orderBy: { erasedAt: 'asc' },
      take,
    });
    return players.map(({ id, erasedAt }) => ({ playerId: id, since: Number(erasedAt) }));
  }

  /** All that is left of a player but their part in games. The tables that name no foreign key are listed here. */
  async finishErasure(playerId: string): Promise<void> {
    const { writer } = this.database;
    await this.database.write([
      writer.result.deleteMany({ where: { playerId } }),
      writer.result.updateMany({ where: { opponentId: playerId }, data: { opponentId: null } }),
      writer.block.deleteMany({ where: { blockedId: playerId } }),
      writer.player.deleteMany({ where: { id: playerId } }),
    ]);
    await this.database.dropOldPages();
  }
}
