import { type DatabaseConnection, isConflict } from './connection';
import type { Code, Device, Passkey } from './generated/sqlite/client';

export type NewDevice = Device;

export interface SignedInDevice {
  readonly deviceId: string;
  readonly seenAt: Date;
  readonly playerId: string;
  readonly name: string;
  readonly bot: boolean;
}

/** A `link` is good once, a `recovery` code until another replaces it, and a `challenge` is for a passkey to sign. */
type CodePurpose = 'link' | 'recovery' | 'challenge';
export type CodeRow = Code & { readonly purpose: CodePurpose };

/** What lets someone act as a player: devices, passkeys and codes. No secret is stored, only its hash. */
export class CredentialTable {
  constructor(private readonly database: DatabaseConnection) {}

  async deviceWith(tokenHash: string): Promise<SignedInDevice | undefined> {
    const [device] = await this.database.reader.$queryRaw<SignedInDevice[]>`
      SELECT "Device"."id" AS "deviceId", "seenAt", "playerId", "name", "bot"
      FROM "Device" JOIN "Player" ON "Player"."id" = "playerId" WHERE "tokenHash" = ${tokenHash} AND "erasedAt" IS NULL`;
    return device;
  }

  /** Those of these devices that are signed in. */
  async signedIn(ids: readonly string[]): Promise<Set<string>> {
    const devices = await this.database.reader.device.findMany({
      where: { id: { in: [...ids] } },
      select: { id: true },
    });
    return new Set(devices.map(({ id }) => id));
  }

  /** The one seen last comes first. */
  devicesOf(playerId: string): Promise<Omit<Device, 'tokenHash'>[]> {
    return this.database.reader.device.findMany({
      where: { playerId },
      omit: { tokenHash: true },
      orderBy: { seenAt: 'desc' },
    });
  }

  async addDevice(device: NewDevice): Promise<void> {
    await this.database.write([this.database.writer.device.createMany({ data: device })]);
  }

  async markSeen(id: string, now: number): Promise<void> {
    const data = { seenAt: new Date(now) };
    await this.database.write([this.database.writer.device.updateMany({ where: { id }, data })]);
  }

  /** Links that have not been used go too, as one of these devices may have made them. */
  async removeDevices(playerId: string, ids: readonly string[]): Promise<void> {
    const { writer } = this.database;
    await this.database.write([
      writer.device.deleteMany({ where: { playerId, id: { in: [...ids] } } }),
      writer.code.deleteMany({ where: { playerId, purpose: 'link' } }),
    ]);
  }

  /** A recovery code takes the place of the player's earlier one. */
  async addCode(code: CodeRow): Promise<void> {
    const { writer } = this.database;
    const { playerId, purpose } = code;
    await this.database.write([
      ...(purpose === 'recovery' ? [writer.code.deleteMany({ where: { playerId, purpose } })] : []),
      writer.code.createMany({ data: code }),
    ]);
  }

  /** Undefined for one that has expired, too. */
  async code(hash: string, now: number): Promise<CodeRow | undefined> {
    const code = await this.database.reader.code.findUnique({ where: { hash } });
    return code && (code.expiresAt?.getTime() ?? Infinity) > now ? (code as CodeRow) : undefined;
  }

  /** True for just one of those who try. */
  async spendCode(hash: string): Promise<boolean> {
    const [deleted] = await this.database.write([this.database.writer.code.deleteMany({ where: { hash } })]);
    return (deleted as { count: number }).count > 0;
  }

  async hasRecoveryCode(playerId: string): Promise<boolean> {
    return (await this.database.reader.code.count({ where: { playerId, purpose: 'recovery' } })) > 0;
  }

  async removeExpiredCodes(now: number): Promise<void> {
    await this.database.write([this.database.writer.code.deleteMany({ where: { expiresAt: { lte: new Date(now) } } })]);
  }

  passkey(id: string): Promise<Passkey | null> {
    return this.database.reader.passkey.findUnique({ where: { id } });
  }

  passkeysOf(playerId: string): Promise<Passkey[]> {
    return this.database.reader.passkey.findMany({ where: { playerId }, orderBy: { createdAt: 'asc' } });
  }

  /** False if there is one with its id. */
  async addPasskey(passkey: Passkey): Promise<boolean> {
    try {
      await this.database.write([this.database.writer.passkey.createMany({ data: passkey })]);
      return true;
    } catch (error) {
      if (isConflict(error)) return false;
      throw error;
    }
  }

  async countUse(id: string, counter: number): Promise<void> {
    await this.database.write([this.database.writer.passkey.updateMany({ where: { id }, data: { counter } })]);
  }

  async removePasskey(playerId: string, id: string): Promise<void> {
    await this.database.write([this.database.writer.passkey.deleteMany({ where: { playerId, id } })]);
  }
}
