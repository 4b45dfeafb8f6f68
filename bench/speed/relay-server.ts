import { createServer } from 'node:http';
import { Server } from 'socket.io';

// The transport's ceiling: it acknowledges a shot and passes it on, and knows no rules.
const http = createServer().listen(Number(process.env.PORT), '127.0.0.1', () =>
  console.log(`Address: http://127.0.0.1:${process.env.PORT}`),
);
new Server(http).on('connection', (socket) => {
  const game = String(socket.handshake.auth.game);
  void socket.join(game);
  socket.on('shot', (shot: unknown, acknowledge: (answer: object) => void) => {
    acknowledge({ ok: true });
    socket.to(game).emit('shot', shot);
  });
});
