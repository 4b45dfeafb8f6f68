import type { Command } from 'commander';
import type { ZodObject, ZodType } from 'zod';
import type { GameKind } from '@/lib/games';
import type { SiteOverview } from '@/lib/protocol/admin';
import type { PlayRequest } from '@/lib/protocol/room';
import type { GameRules } from '@/lib/room/events';
import type { RoomView } from '@/lib/room/view';
import type { Config } from '../config';
import type { ApiRequest, Route } from '../http/route';
import type { Services } from '../services';
import type { Workers } from '../workers/workers';

/** A move as the room takes it. A second one with the same id gets the first one's answer. */
export interface RoomMove {
  readonly move: unknown;
  readonly id: string | undefined;
}

export type CsvRow = readonly [rules: string, statistic: string, item: string | number, count: number];

/** What a game must provide to be served. `Asked` is its part of a request to create one, and `Sent` a move as clients send it. */
export interface GameApi<Asked = unknown, Sent = unknown> {
  /** The ids that `rules` may name, and whether quick match offers each. The first is the example in errors. */
  readonly presets: ReadonlyMap<string, { readonly suitsQuickMatch: boolean }>;
  /** It has `rules` and `ruleset`, and perhaps fields that only this game takes. */
  readonly createSchema: ZodObject & ZodType<Asked>;
  /** The rules that a new game stores. It throws `Refused` for those that make no game. */
  rulesFor(asked: Asked, request: ApiRequest): GameRules | Promise<GameRules>;

  /** The shared `playSchema`, with this game's `move`. */
  readonly playSchema: ZodType<PlayRequest<Sent>>;
  moveFor(request: PlayRequest<Sent>): RoomMove;
  /** Socket events of its own. Each schema turns its payload into what `play` takes. */
  readonly events?: Readonly<Record<string, ZodType<PlayRequest<Sent>>>>;

  readonly statusSchema: ZodType;
  /** A view, as scripts get it over HTTP. */
  statusOf(view: RoomView, now: number): object;

  readonly routes: readonly Route[];
  /** Those that have statistics, each under the key of its tallies. */
  countedRulesets(services: Services): Promise<SiteOverview['statistics']>;
  /** Its share of the statistics as CSV, and what narrows that. */
  readonly csv?: {
    readonly query?: ZodObject;
    rows(request: ApiRequest, services: Services): Promise<CsvRow[]>;
  };
}

export type GameApis = Readonly<Record<GameKind, GameApi>>;

/** A game's entry in the server's list. Beside it, the game's folder has a tasks.ts for the worker threads. */
export interface ServerGame {
  /** It throws `StartupError` for something that the host must put right. */
  readonly start: (config: Config, workers: Workers) => GameApi | Promise<GameApi>;
  /** Adds subcommands to `wardroom`. */
  readonly addCommands?: (program: Command) => void;
}
