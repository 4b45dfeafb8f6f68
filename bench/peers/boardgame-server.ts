import { Server } from 'boardgame.io/server';
import { battleship } from './boardgame-game';

const server = Server({ games: [battleship], origins: [] });
// Its `run` cannot be told an address, and would listen on all of them.
const listen = server.app.listen.bind(server.app);
server.app.listen = ((port: number, done: () => void) => listen(port, '127.0.0.1', done)) as typeof server.app.listen;
void server.run(Number(process.env.PORT), () => console.log(`Address: http://127.0.0.1:${process.env.PORT}`));
