/** Every way in which a request can be refused, with its HTTP status. The sentences are in messages/. */
export const REFUSAL_STATUS = {
  malformed: 400,
  ack_required: 400,
  unknown_event: 400,
  unknown_preset: 400,
  unknown_level: 400,
  session_in_use: 400,
  rules_impossible: 400,
  rules_trivial: 400,
  rules_undecided: 400,
  off_board: 400,
  known_cell: 400,
  wrong_shot_count: 400,
  repeated_cell: 400,
  shells_only: 400,
  no_orders: 400,
  no_such_ship: 400,
  none_loaded: 400,
  ship_sunk: 400,
  ship_reloading: 400,
  ship_ordered_twice: 400,
  wrong_weapon: 400,
  no_direction: 400,
  known_footprint: 400,
  no_room: 400,
  no_fixed_fleet: 400,
  no_review: 400,
  not_for_quick_match: 400,
  no_such_square: 400,
  no_piece: 400,
  illegal_move: 400,
  must_capture: 400,
  capture_unfinished: 400,
  ambiguous_move: 400,
  fen_malformed: 400,
  fen_square_twice: 400,
  fen_uncrowned: 400,
  fen_empty: 400,
  fen_finished: 400,
  not_in_this_game: 400,
  seat_taken: 403,
  owner_only: 403,
  not_started: 403,
  fleet_locked: 403,
  already_fired: 403,
  not_your_turn: 403,
  all_reloading: 403,
  wrong_round: 403,
  game_over: 403,
  game_damaged: 403,
  players_only: 403,
  nothing_to_resign: 403,
  already_begun: 403,
  nothing_to_claim: 403,
  too_soon: 403,
  not_over: 403,
  still_playing: 403,
  no_opponent: 403,
  already_rematched: 403,
  no_offer: 403,
  nothing_to_take_back: 403,
  nothing_to_redo: 403,
  bad_code: 403,
  chat_full: 403,
  too_many_guests: 403,
  too_many_offers: 403,
  too_many_handoffs: 403,
  too_many_revisions: 403,
  no_such_game: 404,
  no_such_session: 404,
  no_such_route: 404,
  fleet_mismatch: 406,
  hulls_needed: 406,
  hulls_unwanted: 406,
  no_such_hull: 406,
  ship_count: 406,
  ship_too_long: 406,
  too_many_cells: 406,
  over_budget: 406,
  ship_off_board: 406,
  ships_overlap: 406,
  ships_touch: 406,
  map_wrong_size: 406,
  map_not_a_fleet: 406,
  map_ambiguous: 406,
  too_large: 413,
  too_fast: 429,
  too_busy: 429,
  try_again: 503,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;
export type RefusalDetails = Readonly<Record<string, string | number>>;

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly details: RefusalDetails;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: RefusalCode, details: RefusalDetails = {}): Refusal {
  return { ok: false, code, details };
}

/** For input that was checked before it was stored or sent, so that a refusal now is a fault. */
export function unwrapOrThrow<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Checked input was refused: ${result.code}`);
  return result.value;
}
