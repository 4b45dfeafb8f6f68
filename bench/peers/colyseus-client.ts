import { Client, type Room } from 'colyseus.js';
import { type BenchClient, type OpenGame, Rounds } from '../speed/client';

function clientIn(room: Room): BenchClient {
  const [rounds, taken] = [new Rounds(), new Rounds()];
  rounds.hear(1);
  room.onMessage('round', ({ number }: { number: number }) => rounds.hear(number));
  room.onMessage('ack', ({ round, ok }: { round: number; ok: boolean }) => ok && taken.hear(round));
  return {
    fire(shot) {
      room.send('shot', shot);
      return taken.reach(shot.round);
    },
    reach: rounds.reach,
    leave: () => room.leave(),
  };
}

export const openGame: OpenGame = async ([one, other]) => {
  const room = await new Client(one).create('battle');
  return [clientIn(room), clientIn(await new Client(other).joinById(room.roomId))];
};
