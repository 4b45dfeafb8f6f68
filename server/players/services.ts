import type { Logger } from 'pino';
import type { Config } from '../config';
import type { RoomServices } from '../rooms/services';
import { newToken } from '../runtime/secrets';
import type { Store } from '../store/store';
import { Accounts } from './accounts';
import { Blocks } from './blocks';
import { Devices } from './devices';
import { Hunts } from './hunts';
import { Matchmaker } from './matchmaker';
import { Online } from './online';
import { OwnGames } from './own-games';
import { Passkeys } from './passkeys';
import { PersonalData } from './personal-data';
import { Profiles } from './profiles';
import { Ratings } from './ratings';
import { Sanctions } from './sanctions';

export interface PlayerServices {
  readonly devices: Devices;
  readonly accounts: Accounts;
  readonly passkeys: Passkeys;
  readonly profiles: Profiles;
  readonly ratings: Ratings;
  readonly ownGames: OwnGames;
  readonly blocks: Blocks;
  readonly sanctions: Sanctions;
  readonly hunts: Hunts;
  readonly matchmaker: Matchmaker;
  readonly online: Online;
  readonly personalData: PersonalData;
}

/** What they do by themselves stops with the rooms' jobs. */
export async function startPlayerServices(
  store: Store,
  roomServices: RoomServices,
  logger: Logger,
  config: Pick<Config, 'adminToken' | 'siteName'>,
): Promise<PlayerServices> {
  const { rooms, jobs, presence, reviews, longPolls } = roomServices;
  const { bus, credentialTable, playerTable } = store;
  const addressKey =
    config.adminToken && (await store.pushTable.secret('addresses', () => Promise.resolve(newToken())));
  const devices = new Devices(credentialTable, jobs, bus);
  const ratings = new Ratings(store, jobs);
  const ownGames = new OwnGames(store, rooms, bus, logger, jobs.now);
  const blocks = new Blocks(playerTable);
  for (const listener of [ratings, ownGames]) rooms.addListener(listener);
  ownGames.on('changed', (playerId) => longPolls.wake(playerId));
  return {
    devices,
    accounts: new Accounts(store, devices, jobs),
    passkeys: new Passkeys(credentialTable, jobs.now, config.siteName),
    profiles: new Profiles(store, rooms, reviews, jobs.now),
    ratings,
    ownGames,
    blocks,
    sanctions: new Sanctions(playerTable, jobs, addressKey),
    hunts: new Hunts(store.huntTable, { rooms, ownGames, blocks, now: jobs.now }),
    matchmaker: new Matchmaker(store, { rooms, devices, presence, ownGames, now: jobs.now, logger }),
    online: new Online(jobs, bus),
    personalData: new PersonalData(store, { rooms, devices, ratings, jobs }),
  };
}
