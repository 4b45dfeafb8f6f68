import type { ConnectRequest, HandoffRequest, SeatedTicket, Ticket } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { MemberCommand } from '@/lib/room/decide';
import type { Person, Settings } from '@/lib/room/events';
import type { Member } from '@/lib/room/member';
import type { Room } from '@/lib/room/room';
import { isSeat } from '@/lib/seat';
import type { Rooms, TokenHolder } from './rooms';
import { gameIdFor, hashToken, newToken } from './tokens';

export interface Admitted extends TokenHolder {
  readonly room: Room;
  readonly member: Member;
}

export interface OpeningRequest extends ConnectRequest {
  readonly public: boolean;
  readonly computer?: string | undefined;
}

export function hashBrowser(game: string, browser: string): string {
  return hashToken(`${game}:${browser}`);
}

function personFor({ game, session }: Ticket, { name, username, message, browser }: ConnectRequest): Person {
  const person = { name: name ?? username ?? '', message: message ?? '', tokenHash: hashToken(session) };
  return { type: 'person', ...person, ...(browser && { browserHash: hashBrowser(game, browser) }) };
}

function ticketFor(game: string, { session = newToken() }: Pick<ConnectRequest, 'session'>): Ticket {
  return { game, session };
}

function issued<T>(ticket: T, result: Result<unknown>): Result<T> {
  return result.ok ? accept(ticket) : result;
}

/** With a `matchKey`, it is refused as `seat_taken` while another open game has the same one. */
export async function openGame(
  rooms: Rooms,
  settings: Settings,
  request: OpeningRequest,
  matchKey?: string,
): Promise<Result<Ticket>> {
  const session = request.session ?? newToken();
  const ticket = { game: gameIdFor(session), session };
  const commands: MemberCommand[] = [{ type: 'sit', person: personFor(ticket, request) }];
  if (request.public) commands.push({ type: 'publish' });
  if (request.computer !== undefined) commands.push({ type: 'invite', level: request.computer });
  return issued(ticket, await rooms.open(ticket.game, settings, commands, matchKey));
}

export async function joinGame(rooms: Rooms, game: string, request: ConnectRequest): Promise<Result<Ticket>> {
  const ticket = ticketFor(game, request);
  return issued(ticket, await rooms.submit(game, 'player', { type: 'sit', person: personFor(ticket, request) }));
}

export async function watchGame(rooms: Rooms, game: string, request: ConnectRequest): Promise<Result<Ticket>> {
  const ticket = ticketFor(game, request);
  return issued(ticket, await rooms.order(game, { type: 'watch', person: personFor(ticket, request) }));
}

export async function takeHandoff(rooms: Rooms, game: string, request: HandoffRequest): Promise<Result<SeatedTicket>> {
  const ticket = ticketFor(game, request);
  const tokenHash = hashToken(ticket.session);
  const taken = await rooms.order(game, { type: 'takeHandoff', codeHash: hashToken(request.code), tokenHash });
  const admitted = taken.ok ? await findMember(rooms, ticket) : taken;
  if (!admitted.ok) return admitted;
  const { member } = admitted.value;
  return isSeat(member) ? accept({ ...ticket, seat: member }) : refuse('session_in_use');
}

export async function findMember(rooms: Rooms, { game, session }: Ticket): Promise<Result<Admitted>> {
  const room = await rooms.read(game);
  if (!room) return refuse('no_such_game');
  const tokenHash = hashToken(session);
  const member = room.keys.get(tokenHash);
  return member ? accept({ room, member, tokenHash }) : refuse('no_such_session');
}
