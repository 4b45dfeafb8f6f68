import type messages from './messages/en.json';
/** Why a request was refused. Each code has its sentence under `refusal` in the messages. */
export type RefusalCode = Exclude<
  keyof (typeof messages)['refusal'],
  'offline' | 'not_kept' | 'nothing_found' | `push_${string}`
>;
/** By code, the HTTP status that a refusal is answered with. */
export type RefusalStatuses = Readonly<Partial<Record<RefusalCode, 400 | 401 | 403 | 404 | 406 | 413 | 429 | 503>>>;

/** Those that belong to no one game. */
export const SHARED_REFUSALS: RefusalStatuses = {
  malformed: 400,
  ack_required: 400,
  unknown_event: 400,
  unknown_preset: 400,
  unknown_level: 400,
  session_in_use: 400,
  no_review: 400,
  not_for_quick_match: 400,
  not_in_this_game: 400,
  not_rankable: 400,
  not_yourself: 400,
  date_ahead: 400,
  start_out_of_range: 400,
  unknown_push_service: 400,
  no_player: 401,
  no_admin: 401,
  banned: 403,
  address_banned: 403,
  muted: 403,
  unlisted: 403,
  phrases_only: 403,
  guests_out: 403,
  guests_quiet: 403,
  not_private: 403,
  no_address: 403,
  seat_taken: 403,
  seat_reserved: 403,
  no_seat: 403,
  own_game: 403,
  bots_apart: 403,
  not_when_ranked: 403,
  blocked: 403,
  wrong_code: 403,
  passkey_refused: 403,
  has_player: 403,
  own_pages_only: 403,
  too_many: 403,
  not_in_a_hunt: 403,
  still_secret: 403,
  own_fleet: 403,
  maker_only: 403,
  hunt_full: 403,
  not_in_a_tournament: 403,
  organiser_only: 403,
  removed_from_tournament: 403,
  people_only: 403,
  entries_closed: 403,
  tournament_full: 403,
  too_few_players: 403,
  tournament_not_started: 403,
  tournament_not_over: 403,
  tournament_over: 403,
  too_many_tournaments: 403,
  chat_off: 403,
  owner_only: 403,
  not_started: 403,
  not_your_turn: 403,
  wrong_round: 403,
  game_over: 403,
  out_of_time: 403,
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
  bad_code: 403,
  chat_full: 403,
  too_many_guests: 403,
  too_many_offers: 403,
  too_many_handoffs: 403,
  too_many_revisions: 403,
  no_such_game: 404,
  no_such_session: 404,
  no_such_player: 404,
  no_such_hunt: 404,
  no_such_tournament: 404,
  no_such_route: 404,
  too_large: 413,
  too_fast: 429,
  too_busy: 429,
  too_many_fleets: 429,
  computer_busy: 429,
  try_again: 503,
};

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
