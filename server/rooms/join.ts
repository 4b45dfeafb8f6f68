import type { ConnectRequest, Credentials, HandoffRequest, SeatCredentials } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { MemberCommand } from '@/lib/room/decide';
import type { Member, Person, RoomSettings } from '@/lib/room/events';
import type { Room } from '@/lib/room/room';
import { isSeat } from '@/lib/seat';
import { gameIdFor, hashToken, newToken } from '../runtime/secrets';
import type { Rooms, TokenHolder } from './rooms';

export interface AuthenticatedMember extends TokenHolder {
  readonly room: Room;
  readonly member: Member;
}

export interface NewGameRequest extends ConnectRequest {
  readonly public: boolean;
  readonly computer?: string | undefined;
}

export function hashBrowser(game: string, browser: string): string {
  return hashToken(`${game}:${browser}`);
}

function personFor({ game, session }: Credentials, { name, username, message, browser }: ConnectRequest): Person {
  const person = { name: name ?? username ?? '', message: message ?? '', tokenHash: hashToken(session) };
  return { type: 'person', ...person, ...(browser && { browserHash: hashBrowser(game, browser) }) };
}

function credentialsFor(game: string, { session = newToken() }: Pick<ConnectRequest, 'session'>): Credentials {
  return { game, session };
}

function issued<T>(credentials: T, result: Result<unknown>): Result<T> {
  return result.ok ? accept(credentials) : result;
}

/** With a `matchKey`, it is refused as `seat_taken` while another open game has the same one. */
export async function createGame(
  rooms: Rooms,
  settings: RoomSettings,
  request: NewGameRequest,
  matchKey?: string,
): Promise<Result<Credentials>> {
  const session = request.session ?? newToken();
  const credentials = { game: gameIdFor(session), session };
  const commands: MemberCommand[] = [{ type: 'sit', person: personFor(credentials, request) }];
  if (request.public) commands.push({ type: 'publish' });
  if (request.computer !== undefined) commands.push({ type: 'invite', level: request.computer });
  return issued(credentials, await rooms.open(credentials.game, settings, commands, matchKey));
}

export async function joinGame(rooms: Rooms, game: string, request: ConnectRequest): Promise<Result<Credentials>> {
  const credentials = credentialsFor(game, request);
  return issued(
    credentials,
    await rooms.submit(game, 'player', { type: 'sit', person: personFor(credentials, request) }),
  );
}

export async function watchGame(rooms: Rooms, game: string, request: ConnectRequest): Promise<Result<Credentials>> {
  const credentials = credentialsFor(game, request);
  return issued(
    credentials,
    await rooms.submitSystem(game, { type: 'watch', person: personFor(credentials, request) }),
  );
}

export async function takeHandoff(
  rooms: Rooms,
  game: string,
  request: HandoffRequest,
): Promise<Result<SeatCredentials>> {
  const credentials = credentialsFor(game, request);
  const tokenHash = hashToken(credentials.session);
  const taken = await rooms.submitSystem(game, { type: 'takeHandoff', codeHash: hashToken(request.code), tokenHash });
  const admitted = taken.ok ? await findMember(rooms, credentials) : taken;
  if (!admitted.ok) return admitted;
  const { member } = admitted.value;
  return isSeat(member) ? accept({ ...credentials, seat: member }) : refuse('session_in_use');
}

export async function findMember(rooms: Rooms, { game, session }: Credentials): Promise<Result<AuthenticatedMember>> {
  const room = await rooms.read(game);
  if (!room) return refuse('no_such_game');
  const tokenHash = hashToken(session);
  const member = room.membersByTokenHash.get(tokenHash);
  return member ? accept({ room, member, tokenHash }) : refuse('no_such_session');
}
