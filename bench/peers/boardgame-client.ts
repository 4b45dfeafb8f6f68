import { randomUUID } from 'node:crypto';
import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { type BenchClient, type OpenGame, Rounds } from '../speed/client';
import { battleship } from './boardgame-game';

async function join(server: string, matchID: string, seat: number): Promise<BenchClient> {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
  const client = Client({ game: battleship, multiplayer, matchID, playerID: String(seat), debug: false });
  // It has no acknowledgement: the first state that holds the shot stands for one.
  const [rounds, taken] = [new Rounds(), new Rounds()];
  client.subscribe((state) => {
    if (!state) return;
    taken.hear(state.G.round - Number(state.G.aims[seat] === null));
    rounds.hear(state.G.round);
  });
  client.start();
  await rounds.reach(1);
  return {
    fire(shot) {
      client.moves.fire(shot);
      return taken.reach(shot.round);
    },
    reach: rounds.reach,
    leave: () => client.stop(),
  };
}

export const openGame: OpenGame = async ([one, other]) => {
  const match = randomUUID();
  return [await join(one, match, 0), await join(other, match, 1)];
};
