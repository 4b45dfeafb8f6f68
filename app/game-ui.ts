import type { ComponentType, ReactNode } from 'react';
import type { GameTypes } from '@/lib/game';
import type { GameKind } from '@/lib/games';
import type { CreateRequest, PlayRequest, Replay } from '@/lib/protocol/room';
import type { Result } from '@/lib/refusal';
import type { ClockSetting, GameRules } from '@/lib/room/events';
import type { GivenTime } from '@/lib/room/time-control';
import type { RoomView } from '@/lib/room/view';
import type { Seat } from '@/lib/seat';
import type { UsualGame } from '@/lib/tournament/duration';
import type { Action } from './_browser/api';
import type { NewGameRequest } from './_browser/new-game';
import type { InWorker } from './_browser/worker';
import type { ComputerTasks } from './_device/searching';
import type { Choices } from './create/choices';

export interface RulesProps<T extends GameTypes = GameTypes> {
  readonly rules: string;
  readonly ruleset: T['ruleset'];
  readonly time: GivenTime;
  /** Whether the reader could take a seat. */
  readonly isOpen?: boolean;
}

/** Once the game is over, the screen renders the room's `AfterGame` in place of its controls. */
export interface PlayScreenProps<T extends GameTypes = GameTypes> {
  readonly view: RoomView<T>;
  /** The room's own panel, with the invitation and the chat, for the game to make space for. */
  readonly panel: ReactNode;
}

export interface ReplayScreenProps<T extends GameTypes = GameTypes> {
  readonly replay: Replay<T>;
  /** How many rounds, or plies, are shown. It may be more than there are. */
  readonly step: number;
  /** Whose side the game is seen from. */
  readonly side: Seat;
  readonly onGo: (step: number, side?: Seat) => void;
  /** Who won, and how. */
  readonly outcome: ReactNode;
  /** The room's links: to this step, and onwards. */
  readonly links: ReactNode;
}

/** What a link to /create asks for: its query. */
export type CreateLink = Readonly<Partial<Record<string, string>>>;

export interface CreateFormProps {
  readonly kind: GameKind;
  readonly link: CreateLink;
  /** What has been chosen so far. A game may keep fields of its own here, and must check them when it reads them. */
  readonly chosen: Choices;
  readonly choose: (change: Choices) => void;
  /** It outlasts a change of game, so that a request which is under way or unanswered is not made twice. */
  readonly newGame: Action<[NewGameRequest]>;
}

export interface StatisticsProps {
  /** Tells the page what to add to the query of its CSV download. */
  readonly onCsvQuery: (query: string) => void;
}

/** What a game must provide to be run by the browser, with no server. */
export interface DeviceGame<T extends GameTypes = GameTypes> {
  readonly rulesFor: (asked: Pick<CreateRequest, 'rules' | 'ruleset'>) => Promise<Result<GameRules>>;
  /** Turns what its screens send into what its rules take. */
  readonly moveOf: (request: PlayRequest) => T['move'];
  readonly inWorker: InWorker<ComputerTasks<T>>;
  /** By path, those of its own routes on the server that its screens cannot do without. */
  readonly routes?: Readonly<Partial<Record<string, (body: unknown) => Promise<Result<unknown>>>>>;
}

/** Rules that a tournament can be given. */
export interface TournamentPreset extends UsualGame {
  readonly id: string;
  readonly name: string;
  readonly isRankable: boolean;
}

/** A game's share of the pages that are for all games. Each is a module that only its page loads. */
export interface PageParts<T extends GameTypes = GameTypes> {
  /** The rules of one game, for someone who is about to join it. */
  readonly join: { readonly RulesCard: ComponentType<RulesProps<T>> };
  /** It renders `NewGameForm` around the game's own fields. */
  readonly create: { readonly CreateForm: ComponentType<CreateFormProps> };
  readonly rules: { readonly GuideLinks: ComponentType; readonly Guide: ComponentType };
  readonly statistics: { readonly Statistics: ComponentType<StatisticsProps> };
  /** What only its owner sees of a profile. */
  readonly profile: { readonly OwnPanels: ComponentType };
  readonly tournament: {
    /** The usual one comes first. */
    readonly Presets: ComponentType<{ readonly children: (presets: readonly TournamentPreset[]) => ReactNode }>;
    /** The boards and names alone, as a guest sees them. They keep within the height `--room`. */
    readonly WatchedGame: ComponentType<{ readonly view: RoomView<T> }>;
  };
  readonly settings: { readonly Settings: ComponentType };
  readonly device: { readonly onDevice: DeviceGame<T> };
}

/** What a game must provide to be shown. */
export interface GameUi<T extends GameTypes = GameTypes> {
  readonly PlayScreen: ComponentType<PlayScreenProps<T>>;
  readonly ReplayScreen: ComponentType<ReplayScreenProps<T>>;
  /** The rules of one game, for a list of games. */
  readonly RulesLine: ComponentType<RulesProps<T>>;
  /** In the form for a quick match, a choice among its presets, in a field named `rules`. */
  readonly QuickRules?: ComponentType;
  /** Those that the pages offer, quickest first. The third is the usual one. */
  readonly clocks: readonly ClockSetting[];
  readonly parts: { readonly [Page in keyof PageParts]?: () => Promise<PageParts<T>[Page]> };
}
