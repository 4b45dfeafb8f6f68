import { chunk } from '@/lib/arrays';
import { FORMAT_VERSION, readSettings } from '@/lib/room/stored';
import { type TournamentEntry, tournamentEventSchema, tournamentSettingsSchema } from '@/lib/tournament/events';
import type { Founding, Tournament } from '@/lib/tournament/tournament';
import { type DatabaseConnection, type Statements } from './connection';
import { Prisma, type Tournament as Row } from './generated/sqlite/client';
import { statementsFor, writeUnlessConflict } from './log';
import type { NewGameRow } from './rows';

/** Under SQLite's limit on the values in one statement. */
const ROWS_PER_STATEMENT = 200;

export interface MemberRow {
  readonly playerId: string;
  readonly isActive: boolean;
  readonly rank: number | null;
}

export interface StoredTournament {
  readonly founding: Founding;
  readonly code: string | null;
  readonly stage: Tournament['stage'];
  readonly players: number;
  readonly changedAt: number;
}

/** One more entry of a tournament's log, with all that follows from it. The first also makes the tournament. */
export interface TournamentAppend extends Omit<StoredTournament, 'changedAt'> {
  readonly seq: number;
  readonly entry: TournamentEntry;
  readonly isNewStage: boolean;
  readonly checkAt: number | null;
  readonly members: readonly MemberRow[];
  readonly newGames: readonly NewGameRow[];
  /** A player who is being erased, and the id that takes the place of theirs. */
  readonly erased?: { readonly playerId: string; readonly alias: string } | undefined;
}

function storedOf({ id, name, settings, game, version, code, stage, players, changedAt }: Row): StoredTournament {
  const founding = {
    ...{ id, name, game: readSettings({ json: game, version }) },
    ...tournamentSettingsSchema.parse(JSON.parse(settings)),
  };
  return { founding, code, stage: stage as Tournament['stage'], players, changedAt: changedAt.getTime() };
}

const eventsSchema = tournamentEventSchema.array();

export class TournamentTable {
  constructor(private readonly database: DatabaseConnection) {}

  async find(id: string): Promise<StoredTournament | undefined> {
    const row = await this.database.reader.tournament.findUnique({ where: { id } });
    return row ? storedOf(row) : undefined;
  }

  async idWith(code: string): Promise<string | undefined> {
    return (await this.database.reader.tournament.findUnique({ where: { code }, select: { id: true } }))?.id;
  }

  /** From the entry of this number on. */
  async entriesFrom(tournamentId: string, seq: number): Promise<TournamentEntry[]> {
    const rows = await this.database.reader.tournamentEntry.findMany({
      where: { tournamentId, seq: { gte: seq } },
      orderBy: { seq: 'asc' },
    });
    return rows.map((row, index) => {
      if (row.seq !== seq + index) throw new Error(`Entry ${seq + index} of its log is missing`);
      return { at: row.at.getTime(), events: eventsSchema.parse(JSON.parse(row.events)) };
    });
  }

  /** All in one commit. False if one does not fit what is stored, as when another process has got there first. */
  append(...appends: readonly TournamentAppend[]): Promise<boolean> {
    return writeUnlessConflict(this.database, () => appends.flatMap((append) => this.statementsOf(append)));
  }

  async dueBy(time: number): Promise<string[]> {
    const where = { checkAt: { lte: new Date(time) } };
    return (await this.database.reader.tournament.findMany({ where, select: { id: true } })).map(({ id }) => id);
  }

  /** Public ones that have reached this stage, the latest first. */
  async listed(stage: Tournament['stage'], take: number): Promise<StoredTournament[]> {
    const where = { public: true, stage, ...(stage === 'finished' && { players: { gte: 2 } }) };
    const rows = await this.database.reader.tournament.findMany({ where, orderBy: { changedAt: 'desc' }, take });
    return rows.map(storedOf);
  }

  /** The ids of those that name a player. */
  async idsOf(playerId: string, isActive?: true): Promise<string[]> {
    const rows = await this.database.reader.tournamentMember.findMany({ where: { playerId, isActive } });
    return rows.map(({ tournamentId }) => tournamentId);
  }

  /** Those that name a player, the latest first. */
  async of(playerId: string, take?: number, arePodiums = false): Promise<(StoredTournament & MemberRow)[]> {
    const rows = await this.database.reader.tournamentMember.findMany({
      where: { playerId, ...(arePodiums && { rank: { not: null }, tournament: { public: true } }) },
      include: { tournament: true },
      orderBy: { tournament: { changedAt: 'desc' } },
      take,
    });
    return rows.map(({ tournament, isActive, rank }) => ({ ...storedOf(tournament), playerId, isActive, rank }));
  }

  /** Private ones too, the latest first. */
  async unfinished(take: number): Promise<StoredTournament[]> {
    const where = { checkAt: { gte: new Date(0) } };
    return (await this.database.reader.tournament.findMany({ where, orderBy: { changedAt: 'desc' }, take })).map(
      storedOf,
    );
  }

  async remove(id: string): Promise<void> {
    await this.database.write([this.database.writer.tournament.deleteMany({ where: { id } })]);
  }

  async removeFinished(before: number): Promise<void> {
    const where = { checkAt: null, changedAt: { lt: new Date(before) } };
    await this.database.write([this.database.writer.tournament.deleteMany({ where })]);
  }

  private statementsOf(append: TournamentAppend): Statements {
    const { writer } = this.database;
    const { founding, seq, entry, code, stage, players, checkAt, erased } = append;
    const [{ id, name, game }, at, version] = [founding, new Date(entry.at), FORMAT_VERSION];
    const summary = { name, code, stage, players, checkAt: checkAt === null ? null : new Date(checkAt) };
    const settings = { settings: JSON.stringify(tournamentSettingsSchema.parse(founding)), game: JSON.stringify(game) };
    const row = { id, version, ...settings, ...summary, public: founding.public, changedAt: at };
    const members = append.members.map((one) => Prisma.sql`(${one.playerId}, ${id}, ${one.isActive}, ${one.rank})`);
    return [
      seq === 1
        ? writer.tournament.createMany({ data: row })
        : writer.tournament.updateMany({
            where: { id },
            data: { ...summary, ...(append.isNewStage && { changedAt: at }) },
          }),
      writer.tournamentEntry.createMany({
        data: { tournamentId: id, seq, version, events: JSON.stringify(entry.events), at },
      }),
      ...chunk(members, ROWS_PER_STATEMENT).map(
        (part) => writer.$executeRaw`
          INSERT INTO "TournamentMember" ("playerId", "tournamentId", "isActive", "rank") VALUES ${Prisma.join(part)}
          ON CONFLICT ("playerId", "tournamentId") DO UPDATE SET "isActive" = excluded."isActive", "rank" = excluded."rank"`,
      ),
      ...statementsFor(
        writer,
        append.newGames.map((newGame) => ({ newGame })),
      ),
      ...(erased
        ? [
            writer.$executeRaw`
              UPDATE "TournamentEntry" SET "events" = REPLACE("events", ${erased.playerId}, ${erased.alias})
              WHERE "tournamentId" = ${id} AND "events" LIKE ${`%${erased.playerId}%`}`,
            writer.tournamentMember.deleteMany({ where: { playerId: erased.playerId, tournamentId: id } }),
          ]
        : []),
    ];
  }
}
