import { type Client, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Aimed } from '../speed/client';
import { fire, newBattle } from './battle';

/** Messages and not synchronised state, which would hold each round back until the next patch. */
class BattleRoom extends Room {
  override maxClients = 2;
  private readonly battle = newBattle();

  override onCreate(): void {
    this.onMessage('shot', (client: Client, shot: Aimed) => {
      const { battle } = this;
      client.send('ack', { round: shot.round, ok: fire(battle, this.clients.indexOf(client), shot) });
      if (battle.round > shot.round)
        this.broadcast('round', { number: battle.round, results: battle.seas.map((sea) => sea[shot.round - 1]) });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('battle', BattleRoom);
void server
  .listen(Number(process.env.PORT), '127.0.0.1')
  .then(() => console.log(`Address: http://127.0.0.1:${process.env.PORT}`));
