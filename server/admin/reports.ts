import type { NewReport, Report } from '@/lib/protocol/admin';
import type { ChatLine } from '@/lib/protocol/chat';
import { REPORT_DAYS } from '@/lib/protocol/site';
import { accept, refuse, type Result } from '@/lib/refusal';
import { wordsIn } from '@/lib/room/erasure';
import { DAY_MS } from '@/lib/room/limits';
import type { Profiles } from '../players/profiles';
import { eventsIn } from '../rooms/erasing';
import type { Rooms } from '../rooms/rooms';
import type { Jobs } from '../runtime/jobs';
import { newPublicId } from '../runtime/secrets';
import type { AdminTable } from '../store/admin-table';
import type { Tournaments } from '../tournaments/tournaments';

const LISTED = 500;

/** Visitors' complaints, until the host has dealt with them. */
export class Reports {
  constructor(
    private readonly table: AdminTable,
    private readonly parts: { rooms: Rooms; profiles: Profiles; tournaments: Tournaments; jobs: Jobs },
  ) {
    const { jobs } = parts;
    jobs.every(DAY_MS / 24, () => table.removeReports({ at: { lt: new Date(jobs.now() - REPORT_DAYS * DAY_MS) } }));
  }

  /** One of a line of chat is also of the player who wrote it. */
  async add({ game, player, tournament, line, reason, message }: NewReport): Promise<Result<string>> {
    const { rooms, profiles, tournaments, jobs } = this.parts;
    const room = game ? await rooms.read(game) : undefined;
    if (game && !room) return refuse('no_such_game');
    if (player && !(await profiles.find(player)).ok) return refuse('no_such_player');
    if (tournament && !(await tournaments.read(tournament))) return refuse('no_such_tournament');
    const said = room?.chat.find(({ time }) => time === line);
    const author = room && said && (await this.authorOf(room.id, said));
    const report = newPublicId();
    await this.table.addReport({
      ...{ report, game: game ?? null, player: author ?? player ?? null, tournament: tournament ?? null },
      ...{ line: said?.time ?? null, reason, message: message ?? '', at: jobs.now() },
    });
    return accept(report);
  }

  open(): Promise<Report[]> {
    return this.table.reports(LISTED);
  }

  dismiss(id: string): Promise<void> {
    return this.table.removeReports({ id });
  }

  /** From the log, as someone else may have the seat by now. */
  private async authorOf(game: string, line: ChatLine): Promise<string | null | undefined> {
    const stored = await this.parts.rooms.stored(game);
    if (!stored || !('by' in line)) return null;
    return wordsIn(eventsIn(stored)).find(
      ({ member, kind, text }) => kind === 'message' && member === line.by && text === line.message,
    )?.player;
  }
}
