import type { Game } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
import type { Aimed } from '../speed/client';
import { type Battle, fire, newBattle } from './battle';

export const battleship: Game<Battle> = {
  name: 'battleship',
  disableUndo: true,
  setup: newBattle,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    fire: {
      move: ({ G, playerID }, shot: Aimed) => (fire(G, Number(playerID), shot) ? undefined : INVALID_MOVE),
      client: false,
      redact: true,
      ignoreStaleStateID: true,
    },
  },
  playerView: ({ G, playerID }): Battle => ({
    round: G.round,
    seas: G.seas.map((sea, seat) => (seat === Number(playerID) ? sea : sea.map((cell) => (cell === 1 ? 0 : cell)))),
    aims: G.aims.map((aim, seat) => (seat === Number(playerID) ? aim : null)),
  }),
};
