import type { Refusal, RefusalCode, RefusalDetails } from '../../refusal';
import type { GivenTime } from '../../room/time-control';
import type { BySeat, Seat } from '../../seat';
import type { CheckersReport, CheckersRules, CheckersTable } from '../events';
import { type Line, positionAt } from '../line';
import { byColour, type Colour, type Position } from '../position';
import { lineOn, pliesByLot, seatOf } from '../state';
import { type VariantId, VARIANTS } from '../variants';
import { byPly, withTimes } from './times';

export const MAX_PDN_BYTES = 20_000_000;
export const MAX_NESTING = 100;
const MAX_SHOWN_TAG = 100;
/** What a byte that is not UTF-8 is read as. */
export const LOST_LETTER = '\ufffd';

/** `1-0` is a win for the side that moves first in the variant, and `0-0` a double forfeit. */
export type PdnResult = '1-0' | '0-1' | '1/2-1/2' | '0-0' | '*';

export interface GameRecord {
  readonly tags: ReadonlyMap<string, string>;
  readonly line: Line;
  readonly result: PdnResult;
  /** By the number of plies before them: comments, marks and variations, as PDN. Variations are checked only by ./tree.ts. */
  readonly notes: ReadonlyMap<number, readonly string[]>;
  /** Of a game that was read from a file. */
  readonly warnings?: readonly Warning[];
}

/** Something that reading a sound game had to settle or lose, and that its owner should know of. */
export interface Warning {
  readonly code:
    | 'lost_letters'
    | 'unknown_result'
    | 'two_results'
    | 'result_against_board'
    | 'first_mover'
    | 'unknown_turn'
    | 'continuation'
    | 'two_games';
  readonly details: Readonly<Record<string, string>>;
}

export interface Flaw {
  readonly code:
    | 'other_game'
    | 'light_square'
    | 'not_utf8'
    | 'unreadable'
    | 'broken_tag'
    | 'open_comment'
    | 'open_variation'
    | 'too_deep'
    | 'too_long'
    | 'too_wordy';
  readonly details: Readonly<Record<string, string | number>>;
}

/** Why a game cannot be read, and at which ply, from 1. That is 0 for a fault in its tags. */
export interface BadGame {
  readonly tags: ReadonlyMap<string, string>;
  readonly ply: number;
  /** As it was written, where a move is at fault. */
  readonly move?: string;
  readonly cause: Flaw | Refusal;
  /** Its tags name no variant, and it is sound in this one. */
  readonly suggestion?: VariantId;
}

const RESULTS = new Map<string, PdnResult>([
  ...(['1-0', '0-1', '1/2-1/2', '0-0', '*'] as const).map((result) => [result, result] as const),
  ['2-0', '1-0'],
  ['0-2', '0-1'],
  ...['1-1', '½-½', '0.5-0.5', '0,5-0,5', '1/2', '½', 'draw', 'drawn'].map(
    (spelling) => [spelling, '1/2-1/2'] as const,
  ),
]);

/** Null for a draw, and undefined for a game that has no result. */
export function resultOf(winner: Colour | null | undefined, variant: VariantId): PdnResult {
  if (winner === undefined) return '*';
  return winner === null ? '1/2-1/2' : winner === VARIANTS[variant].firstMover ? '1-0' : '0-1';
}

/** As PDN writes it, by the calendar of the device that this runs on, unless `isUtc`. */
export function dateOf(time: number, isUtc = false): string {
  const offset = isUtc ? 0 : new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10).replaceAll('-', '.');
}

/** A game that was played here. */
export function recordOf(
  line: Line,
  names: Readonly<Record<Colour, string>>,
  result: PdnResult,
  date: string,
): GameRecord {
  const tags = { Event: 'Wardroom', Date: date, Black: names.black, White: names.white };
  return { tags: new Map(Object.entries(tags)), line, result, notes: new Map() };
}

export function recordOfPosition(start: Position): GameRecord {
  return { tags: new Map(), line: { start, moves: [] }, result: '*', notes: new Map() };
}

/** Short enough to show. Empty for a tag that is missing, or says only that it is unknown. */
export function tagIn(tags: GameRecord['tags'], name: string): string {
  return (tags.get(name) ?? '').slice(0, MAX_SHOWN_TAG).replace(/^[?.\s-]*$|(\.\?\?)+$/, '');
}

export function resultIn(text: string): PdnResult | undefined {
  return RESULTS.get(
    text
      .replace(/\s/g, '')
      .replace(/[‐-―−]/, '-')
      .toLowerCase(),
  );
}

/** A room's game, as far as a record needs it. */
interface Played extends GivenTime {
  readonly ruleset: CheckersRules;
  readonly history: readonly CheckersReport[];
  readonly times: readonly BySeat<number>[];
  readonly table: CheckersTable;
  readonly seats: BySeat<{ readonly name: string } | null>;
  readonly winner: Seat | null;
  readonly ending: string | null;
  readonly since: number;
}

export function recordOfView(game: Played, isUtc = false): GameRecord {
  const { table, seats, winner, ending, since, history, times } = game;
  const nameOf = (colour: Colour): string => seats[seatOf(table.colours, colour)]?.name || '?';
  const line = lineOn(table);
  const result = resultOf(winner ? table.colours[winner] : ending === 'draw' ? null : undefined, line.start.variant);
  const untimed = Array<null>(pliesByLot(game.ruleset)).fill(null);
  const left = [...untimed, ...byPly(history, times)].map(
    (both, ply) => both && both[seatOf(table.colours, positionAt(line, ply).turn)],
  );
  return withTimes(recordOf(line, byColour(nameOf), result, dateOf(since, isUtc)), game, left);
}

type Translate = (
  key:
    | `pdn.${'badGame' | 'warnedGame' | 'suggestion' | `flaw.${Flaw['code']}` | `warning.${Warning['code']}`}`
    | `refusal.${RefusalCode}`,
  details: RefusalDetails,
) => string;

/** Names the game, from 1, the ply and the cause. */
export function describeBadGame(
  t: Translate,
  game: number,
  { ply, move, cause, suggestion }: Omit<BadGame, 'tags'>,
): string {
  const why = t('ok' in cause ? `refusal.${cause.code}` : `pdn.flaw.${cause.code}`, cause.details);
  const fault = t('pdn.badGame', { game: String(game), ply: String(ply), move: move ?? 'none', why });
  return suggestion ? `${fault} ${t('pdn.suggestion', { variant: suggestion })}` : fault;
}

export function describeWarning(t: Translate, game: number, { code, details }: Warning): string {
  return t('pdn.warnedGame', { game: String(game), why: t(`pdn.warning.${code}`, details) });
}
