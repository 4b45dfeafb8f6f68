import type { Account, PlayerChange } from '@/lib/protocol/account';
import { LINK_MINUTES } from '@/lib/protocol/limits';
import type { Named } from '@/lib/protocol/players';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { Caller } from '../rooms/join';
import type { Jobs } from '../runtime/jobs';
import { hashCode, newCode, newPublicId } from '../runtime/secrets';
import type { Store } from '../store/store';
import { type Devices, newDevice } from './devices';

const CLEAN_UP_MS = 10 * 60_000;

export interface SignedIn {
  readonly player: string;
  readonly token: string;
}

/** Makes players, and lets a player in on another device by a code. */
export class Accounts {
  constructor(
    private readonly store: Pick<Store, 'playerTable' | 'credentialTable'>,
    private readonly devices: Devices,
    private readonly jobs: Jobs,
  ) {
    jobs.every(CLEAN_UP_MS, () => store.credentialTable.removeExpiredCodes(jobs.now()));
  }

  async create(name: string, bot: boolean, label: string): Promise<SignedIn> {
    const id = newPublicId();
    const { token, device } = newDevice(id, label, this.jobs.now());
    await this.store.playerTable.add({ id, name, bot }, device);
    return { player: id, token };
  }

  async of({ playerId, deviceId }: Caller): Promise<Result<Account>> {
    const { playerTable, credentialTable } = this.store;
    const [player, devices, passkeys, hasRecoveryCode, blocked] = await Promise.all([
      playerTable.find(playerId),
      credentialTable.devicesOf(playerId),
      credentialTable.passkeysOf(playerId),
      credentialTable.hasRecoveryCode(playerId),
      playerTable.blockedBy(playerId),
    ]);
    if (!player) return refuse('no_player');
    return accept({
      ...{ player: playerId, name: player.name, hidesGames: player.hidesGames, hasRecoveryCode, blocked },
      devices: devices.map(({ id, label, createdAt, seenAt }) => ({
        ...{ id, label, createdAt: createdAt.getTime() },
        seenAt: seenAt.getTime(),
        isThis: id === deviceId,
      })),
      passkeys: passkeys.map(({ id, label, createdAt }) => ({ id, label, createdAt: createdAt.getTime() })),
    });
  }

  async change(playerId: string, change: PlayerChange): Promise<void> {
    await this.store.playerTable.change(playerId, change);
    if (change.name !== undefined) await this.devices.changed(false);
  }

  async newCode(playerId: string, purpose: 'link' | 'recovery'): Promise<string> {
    const code = newCode();
    const expiresAt = purpose === 'link' ? new Date(this.jobs.now() + LINK_MINUTES * 60_000) : null;
    await this.store.credentialTable.addCode({ hash: hashCode(code), purpose, playerId, expiresAt });
    return code;
  }

  /** Whose a code is. Asking does not spend it. */
  async ownerOf(code: string): Promise<Result<Named & { isSpentByUse: boolean }>> {
    const found = await this.store.credentialTable.code(hashCode(code), this.jobs.now());
    const player = found?.playerId && (await this.store.playerTable.find(found.playerId));
    if (!player) return refuse('wrong_code');
    return accept({ player: player.id, name: player.name, isSpentByUse: found.purpose === 'link' });
  }

  async signIn(code: string, label: string): Promise<Result<SignedIn>> {
    const owner = await this.ownerOf(code);
    if (!owner.ok) return owner;
    const { player, isSpentByUse } = owner.value;
    if (isSpentByUse && !(await this.store.credentialTable.spendCode(hashCode(code)))) return refuse('wrong_code');
    return accept({ player, token: await this.devices.add(player, label) });
  }
}
