import { DAY_MS } from '@/lib/room/limits';
import type { Config } from '../config';
import type { PlayerServices } from '../players/services';
import type { RoomServices } from '../rooms/services';
import type { Store } from '../store/store';
import type { Workers } from '../workers/workers';
import { Absences } from './absences';
import { Director } from './director';
import { playersNamedBy } from './projections';
import { Tournaments } from './tournaments';
import { TournamentViews } from './views';

const CLEAN_UP_MS = 60 * 60_000;

export interface TournamentServices {
  readonly tournaments: Tournaments;
  readonly tournamentViews: TournamentViews;
  readonly director: Director;
}

interface Parts extends RoomServices, PlayerServices {
  readonly store: Store;
  readonly workers: Workers;
  readonly config: Pick<Config, 'retentionDays'>;
}

/** What they do by themselves stops with the rooms' jobs. */
export function startTournamentServices(parts: Parts): TournamentServices {
  const { store, rooms, presence, jobs, ownGames, personalData, config } = parts;
  const { tournamentTable } = store;
  const tournaments = new Tournaments(store, rooms, jobs.now);
  rooms.addListener(new Absences(rooms, presence, jobs));

  tournaments.on('changed', (_id, stored) => {
    if (!stored) return;
    const { after, entry } = stored;
    const isForAll = entry.events.some(({ type }) => type === 'finished' || type === 'chatSet');
    for (const player of isForAll ? after.entrants.keys() : playersNamedBy(after, entry)) ownGames.announce(player);
  });

  personalData.include({
    exported: async (playerId) => ({
      tournaments: (await tournamentTable.of(playerId)).map(({ founding: { id, name }, rank }) => ({
        tournament: id,
        name: parts.censor.name(name),
        podium: rank,
      })),
    }),
    async erase(playerId) {
      for (const id of await tournamentTable.idsOf(playerId)) await tournaments.erase(id, playerId);
    },
  });

  const { retentionDays } = config;
  if (retentionDays !== undefined)
    jobs.every(CLEAN_UP_MS, () => tournamentTable.removeFinished(jobs.now() - retentionDays * DAY_MS));

  return {
    tournaments,
    tournamentViews: new TournamentViews(store, tournaments, parts.censor, jobs.now),
    director: new Director({ ...parts, tournaments }),
  };
}
