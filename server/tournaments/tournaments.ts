import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Level } from '@/lib/levels';
import type { Founded } from '@/lib/protocol/tournaments';
import { UNRATED } from '@/lib/rating/glicko';
import { accept, type Refusal, refuse, type Result } from '@/lib/refusal';
import { type Occupant, SYSTEM } from '@/lib/room/events';
import type { Room } from '@/lib/room/room';
import { decideInTournament, departureOf, type TournamentCommand } from '@/lib/tournament/decide';
import type { TournamentEntry, TournamentEvent } from '@/lib/tournament/events';
import { openingOf } from '@/lib/tournament/games';
import { CODE_LENGTH, MAX_TOURNAMENTS } from '@/lib/tournament/limits';
import { emptyTournament, entrantOf, fold, type Founding, levelOf, type Tournament } from '@/lib/tournament/tournament';
import type { Opening, Rooms } from '../rooms/rooms';
import { messageOf } from '../runtime/errors';
import { KeyedQueue } from '../runtime/queues';
import { hashToken, isGameId, newPublicId, newShortCode, newToken, plainCode } from '../runtime/secrets';
import type { Store } from '../store/store';
import type { TournamentAppend } from '../store/tournament-table';
import { appendOf } from './projections';
import { withLotsDrawn } from '@/lib/room/lots';

const CACHED_TOURNAMENTS = 1_000;
const IDLE_IN_MEMORY_MS = 30 * 60_000;

export interface Loaded {
  readonly tournament: Tournament;
  readonly code: string | null;
}

/** What to add to a log. */
interface Change {
  readonly events: readonly TournamentEvent[];
  readonly erased?: TournamentAppend['erased'];
  /** Another tournament, which is made in the same commit. */
  readonly founded?: TournamentAppend | undefined;
}

/** It is asked again if another process adds to the log first. */
type Decider = (tournament: Tournament) => Result<Change> | Promise<Result<Change>>;

function firstAppendOf(founding: Founding, organiser: string, levels: readonly Level[], at: number): TournamentAppend {
  const entered = [...new Set(levels)].map((level): TournamentEvent => ({
    type: 'entered',
    player: entrantOf(level),
    rating: UNRATED.rating,
    isScript: true,
  }));
  const [empty, entry] = [
    emptyTournament(founding),
    { at, events: [{ type: 'organised', player: organiser } as const, ...entered] },
  ];
  return appendOf(empty, fold(empty, [entry]), entry, newShortCode(CODE_LENGTH));
}

interface Events {
  /** `entry` is given where this process stored it. */
  changed: [id: string, stored?: { readonly after: Tournament; readonly entry: TournamentEntry }];
}

/** The path that every change of a tournament takes: decide, commit, and only then answer and tell the listeners. */
export class Tournaments extends EventEmitter<Events> {
  private readonly cache: LRUCache<string, Loaded>;
  private readonly queues = new KeyedQueue();
  /** Reads that have yet to begin, which later ones can share. */
  private readonly reads = new Map<string, Promise<Loaded | undefined>>();

  constructor(
    private readonly store: Pick<Store, 'tournamentTable' | 'playerTable' | 'bus'>,
    private readonly rooms: Rooms,
    private readonly now: () => number,
  ) {
    super();
    this.cache = new LRUCache({ max: CACHED_TOURNAMENTS, ttl: IDLE_IN_MEMORY_MS, ttlResolution: 0, perf: { now } });
    store.bus?.listen('tournament', (id: string) => this.emit('changed', id));
  }

  /** A repeat with the same id changes nothing. */
  async found(founding: Founding, organiser: string, levels: readonly Level[]): Promise<Founded> {
    // The only other conflict is a code that is taken.
    while (!(await this.read(founding.id)))
      await this.store.tournamentTable.append(firstAppendOf(founding, organiser, levels, this.now()));
    this.emit('changed', founding.id);
    return this.addressOf(founding.id);
  }

  /** Founds another with the same name and settings, once. */
  async repeat(id: string, organiser: string): Promise<Result<Founded>> {
    const repeated = await this.execute(id, (before) => {
      const next = newPublicId();
      const decision = decideInTournament(before, organiser, { type: 'repeat', next }, this.now());
      if (!decision.ok) return decision;
      const levels = [...before.entrants.keys()].flatMap((player) => levelOf(player) ?? []);
      const founded = firstAppendOf({ ...before, id: next, startsAt: null }, organiser, levels, this.now());
      return accept({ events: decision.value, founded });
    });
    return repeated.ok ? accept(await this.addressOf(repeated.value.next ?? '')) : repeated;
  }

  /** For a player who wants a part in one more. */
  async refusalOfAnother(player: string, id: string): Promise<Refusal | null> {
    const others = (await this.store.tournamentTable.idsOf(player, true)).filter((other) => other !== id);
    return others.length < MAX_TOURNAMENTS ? null : refuse('too_many_tournaments', { most: MAX_TOURNAMENTS });
  }

  async idWith(typed: string): Promise<Result<string>> {
    const code = plainCode(typed);
    const id = code.length === CODE_LENGTH && (await this.store.tournamentTable.idWith(code));
    return id ? accept(id) : refuse('no_such_tournament');
  }

  /** As the log has it now. */
  read(id: string): Promise<Loaded | undefined> {
    const waiting = this.reads.get(id) ?? this.serially(id, () => (this.reads.delete(id), this.latest(id)));
    this.reads.set(id, waiting);
    return waiting;
  }

  submit(id: string, player: string, command: TournamentCommand): Promise<Result<Tournament>> {
    return this.execute(id, (tournament) => {
      const decision = decideInTournament(tournament, player, command, this.now());
      return decision.ok ? accept({ events: decision.value }) : decision;
    });
  }

  /** Gives the player's place in it to an id that is nobody's. */
  async erase(id: string, playerId: string): Promise<void> {
    await this.execute(id, (tournament) =>
      accept({
        events: [...departureOf(tournament, playerId), { type: 'erased' }],
        erased: { playerId, alias: newPublicId() },
      }),
    );
  }

  /** Its games go on. Gives those who were in it. */
  remove(id: string): Promise<Result<string[]>> {
    return this.serially(id, async () => {
      const loaded = await this.latest(id);
      if (!loaded) return refuse('no_such_tournament');
      await this.store.tournamentTable.remove(id);
      this.cache.delete(id);
      this.store.bus?.send('tournament', id);
      this.emit('changed', id);
      return accept([...loaded.tournament.entrants.keys()]);
    });
  }

  async refusalOfChat({ tournament }: Room): Promise<Refusal | null> {
    return tournament && (await this.read(tournament.id))?.tournament.hasChat === false ? refuse('chat_off') : null;
  }

  /** Gives the tournament as it is afterwards. */
  execute(id: string, decider: Decider): Promise<Result<Tournament>> {
    return this.serially(id, async () => {
      for (;;) {
        const loaded = await this.latest(id);
        if (!loaded) return refuse('no_such_tournament');
        const change = await decider(loaded.tournament);
        if (!change.ok) return change;
        const after = change.value.events.length > 0 ? await this.commit(loaded, change.value) : loaded.tournament;
        if (after) return accept(after);
      }
    });
  }

  private async addressOf(id: string): Promise<Founded> {
    return { tournament: id, code: (await this.read(id))?.code ?? '' };
  }

  private serially<T>(id: string, job: () => Promise<T>): Promise<T> {
    return this.queues.run(id, job).catch((cause: unknown) => {
      // A write that failed may have been stored.
      this.cache.delete(id);
      throw new Error(`Tournament ${id}: ${messageOf(cause)}`, { cause });
    });
  }

  private async latest(id: string): Promise<Loaded | undefined> {
    const { tournamentTable, bus } = this.store;
    const known = this.cache.get(id);
    if (known && !bus) return known;
    // With the last entry that is known, whose absence shows that the tournament has been deleted.
    const [last, ...later] = known ? await tournamentTable.entriesFrom(id, known.tournament.seq) : [];
    if (known && last && !later.some(({ events }) => events.some(({ type }) => type === 'erased')))
      return later.length > 0 ? this.keep({ ...known, tournament: fold(known.tournament, later) }) : known;
    this.cache.delete(id);
    // The log comes first, so that a name is never older than the entry that erases it.
    const entries = isGameId(id) ? await tournamentTable.entriesFrom(id, 1) : [];
    const stored = entries.length > 0 ? await tournamentTable.find(id) : undefined;
    return stored && this.keep({ tournament: fold(emptyTournament(stored.founding), entries), code: stored.code });
  }

  private keep(loaded: Loaded): Loaded {
    this.cache.set(loaded.tournament.id, loaded);
    return loaded;
  }

  /** Its games are opened in the same commit. Null if another entry got there first. */
  private async commit({ tournament: before, code }: Loaded, change: Change): Promise<Tournament | null> {
    const { events, erased, founded } = change;
    const entry = { at: this.now(), events };
    const after = { ...fold(before, [entry]), ...(erased?.playerId === before.founder && { name: '' }) };
    const isStored = await this.rooms.openTogether(await this.openingsOf(before, after, entry.at), (newGames) =>
      this.store.tournamentTable.append(
        { ...appendOf(before, after, entry, code), newGames, erased },
        ...(founded ? [founded] : []),
      ),
    );
    if (isStored && !erased) this.keep({ tournament: after, code });
    else if (isStored || !this.store.bus) this.cache.delete(after.id);
    if (!isStored) return null;
    this.store.bus?.send('tournament', after.id);
    this.emit('changed', after.id, { after, entry });
    return after;
  }

  private async openingsOf(before: Tournament, after: Tournament, at: number): Promise<Opening[]> {
    const games = after.games.slice(before.games.length);
    if (games.length === 0) return [];
    const found = await this.store.playerTable.findAll(games.flatMap(({ players }) => players));
    function occupantOf(playerId: string): Occupant {
      const [level, player] = [levelOf(playerId), found.find(({ id }) => id === playerId)];
      if (level) return { type: 'computer', level };
      const known = player && { name: player.name, playerId, ...(player.bot && { bot: true }) };
      return { type: 'person', name: '', message: '', tokenHash: hashToken(newToken()), ...known };
    }
    return games.map((game) => {
      const seats = { owner: occupantOf(game.players[0]), player: occupantOf(game.players[1]) };
      const { settings, events } = openingOf(after, game, seats);
      // A drawn knockout game is played again from the same opening.
      const pairing = [after.id, game.round, ...game.players.toSorted()].join(' ');
      return {
        id: game.game,
        settings: withLotsDrawn(settings, after.format === 'knockout' ? pairing : game.game),
        logEntry: { by: SYSTEM, at, events },
      };
    });
  }
}
