export const MAX_NAME_LENGTH = 40;
export const MAX_MESSAGE_LENGTH = 500;
/** A name or a message must have one. */
export const VISIBLE_CHARACTER = /[^\s\p{Default_Ignorable_Code_Point}]/u;
export const MAX_COMMAND_ID_LENGTH = 64;
export const MAX_BODY_BYTES = 100_000;
export const LOBBY_PAGE_SIZE = 50;

export const LOBBY_NAMESPACE = '/lobby';
/** What `rules` says of a game that follows no preset. */
export const CUSTOM_RULES = 'custom';

export const DEFAULT_PRESET = 'standard';

/** An update shows that a view was current, so a page asks whether it is behind only after this long without one. */
export const SYNC_INTERVAL_MS = 10_000;

/** On it, a menu hears of changes in this many of its games at most. */
export const CHANGES_NAMESPACE = '/changes';
export const MAX_FOLLOWED_GAMES = 20;

/** On it, a page follows one tournament. */
export const TOURNAMENT_NAMESPACE = '/tournament';

/** On it, a page hears what concerns its player. */
export const PLAYER_NAMESPACE = '/me';
/** The pages send this header, which another site cannot send along with a visitor's cookie. */
export const OWN_PAGE_HEADER = 'x-wardroom-page';
/** It holds the player's public id, so that a page knows at once whose browser it is in. */
export const PLAYER_COOKIE = 'wardroom_player';

export const RESULTS_PAGE_SIZE = 50;
export const LEADERBOARD_PAGE_SIZE = 100;
export const MAX_IMPORTED_AT_ONCE = 50;
export const LINK_MINUTES = 10;
