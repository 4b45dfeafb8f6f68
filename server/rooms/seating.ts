import type { ConnectRequest, Ticket } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { Command } from '@/lib/room/decide';
import type { Settings } from '@/lib/room/events';
import { seatOf, type Room } from '@/lib/room/room';
import type { Seat } from '@/lib/seat';
import type { Rooms } from './rooms';
import { gameIdFor, hashToken, newToken } from './tokens';

export interface Seated {
  readonly room: Room;
  readonly seat: Seat;
}

export interface OpeningRequest extends ConnectRequest {
  readonly public: boolean;
  readonly computer?: string | undefined;
}

function sitting({ name, username, message }: ConnectRequest, token: string): Command {
  const person = { name: name ?? username ?? '', message: message ?? '', tokenHash: hashToken(token) };
  return { type: 'sit', person: { type: 'person', ...person } };
}

export async function openGame(rooms: Rooms, settings: Settings, request: OpeningRequest): Promise<Result<Ticket>> {
  const session = request.session ?? newToken();
  const game = gameIdFor(session);
  const commands = [sitting(request, session)];
  if (request.public) commands.push({ type: 'publish' });
  if (request.computer !== undefined) commands.push({ type: 'invite', level: request.computer });
  const opened = await rooms.open(game, settings, commands);
  return opened.ok ? accept({ game, session }) : opened;
}

export async function joinGame(rooms: Rooms, game: string, request: ConnectRequest): Promise<Result<Ticket>> {
  const session = request.session ?? newToken();
  const joined = await rooms.submit(game, 'player', sitting(request, session));
  return joined.ok ? accept({ game, session }) : joined;
}

export async function findSeat(rooms: Rooms, { game, session }: Ticket): Promise<Result<Seated>> {
  const room = await rooms.read(game);
  if (!room) return refuse('no_such_game');
  const seat = seatOf(room, hashToken(session));
  return seat ? accept({ room, seat }) : refuse('no_such_session');
}
