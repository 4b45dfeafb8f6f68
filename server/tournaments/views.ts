import { LRUCache } from 'lru-cache';
import type { PlayerTournament } from '@/lib/protocol/socket';
import type { Podium, TournamentListing, TournamentView } from '@/lib/protocol/tournaments';
import { accept, refuse, type Result } from '@/lib/refusal';
import { gamesOf, type Tournament, TOURNAMENT_STAGES } from '@/lib/tournament/tournament';
import { gameView, listingOf, type Names, playersView, tournamentView } from '@/lib/tournament/view';
import type { Store } from '../store/store';
import type { StoredTournament } from '../store/tournament-table';
import type { Censor } from '../words/censor';
import type { Loaded, Tournaments } from './tournaments';

/** A change of name, or an erasure, shows after this long at most. */
const NAMES_MS = 5_000;
const CACHED_VIEWS = 200;
const LISTED = { open: 50, running: 50, finished: 10, own: 30, podiums: 30 };

interface Cached {
  readonly tournament: Tournament;
  readonly view: ReturnType<typeof tournamentView>;
  readonly names: Names;
  readonly namedAt: number;
}

function listed({ founding, stage, players }: StoredTournament): TournamentListing {
  return listingOf(founding, stage, players);
}

/** What can be read of tournaments. A view is worked out once for each change, however many ask for it. */
export class TournamentViews {
  private readonly cache = new LRUCache<string, Cached>({ max: CACHED_VIEWS });

  constructor(
    private readonly store: Pick<Store, 'tournamentTable' | 'playerTable'>,
    private readonly tournaments: Tournaments,
    private readonly censor: Censor,
    private readonly now: () => number,
  ) {}

  /** With all of its games, or with those of one player. */
  async of(id: string, player?: string): Promise<Result<TournamentView>> {
    const loaded = await this.tournaments.read(id);
    if (!loaded) return refuse('no_such_tournament');
    const games = player === undefined ? loaded.tournament.games : gamesOf(loaded.tournament, player);
    return accept({
      ...(await this.viewOf(loaded)),
      now: this.now(),
      games: games.map((game) => gameView(loaded.tournament, game)),
    });
  }

  async joinedBy(player: string): Promise<PlayerTournament[]> {
    const ids = await this.store.tournamentTable.idsOf(player, true);
    const loaded = await Promise.all(ids.map((id) => this.tournaments.read(id)));
    return loaded.flatMap((one) => (one && playersView(one.tournament, player)) ?? []).map(this.censor.named);
  }

  async public(): Promise<TournamentListing[]> {
    const lists = TOURNAMENT_STAGES.map((stage) => this.store.tournamentTable.listed(stage, LISTED[stage]));
    return (await Promise.all(lists)).flat().map(listed).map(this.censor.named);
  }

  /** Unfinished ones first. */
  async own(player: string): Promise<TournamentListing[]> {
    const rows = await this.store.tournamentTable.of(player, LISTED.own);
    return rows
      .filter(({ stage, isActive }) => isActive || stage !== 'open')
      .sort((a, b) => Number(b.isActive) - Number(a.isActive))
      .map(listed)
      .map(this.censor.named);
  }

  /** For the host, with their names as they were written. */
  async unfinished(): Promise<TournamentListing[]> {
    return (await this.store.tournamentTable.unfinished(LISTED.open)).map(listed);
  }

  async podiums(player: string): Promise<Podium[]> {
    const rows = await this.store.tournamentTable.of(player, LISTED.podiums, true);
    return rows.map((row) => ({ ...this.censor.named(listed(row)), rank: row.rank ?? 0, endedAt: row.changedAt }));
  }

  private async viewOf({ tournament, code }: Loaded): Promise<Cached['view']> {
    const cached = this.cache.get(tournament.id);
    const fresh = cached && this.now() - cached.namedAt < NAMES_MS ? cached : undefined;
    if (fresh?.tournament === tournament) return fresh.view;
    const names = new Map(fresh?.names);
    const unnamed = [...tournament.entrants.keys()].filter((player) => !names.has(player));
    for (const player of unnamed) names.set(player, { name: '', bot: false });
    if (unnamed.length > 0)
      for (const { id, name, bot } of await this.store.playerTable.findAll(unnamed))
        names.set(id, this.censor.named({ name, bot }));
    const view = this.censor.named(tournamentView(tournament, code, names));
    this.cache.set(tournament.id, { tournament, view, names, namedAt: fresh?.namedAt ?? this.now() });
    return view;
  }
}
