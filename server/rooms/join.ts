import type { ConnectRequest, Credentials, HandoffRequest, SeatCredentials } from '@/lib/protocol/room';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { MemberCommand } from '@/lib/room/decide';
import type { Member, Person, RoomSettings } from '@/lib/room/events';
import { refusalOfGuest } from '@/lib/room/guests';
import type { Holder, SeatToken } from '@/lib/room/join';
import type { Room } from '@/lib/room/room';
import { isSeat } from '@/lib/seat';
import { gameIdFor, hashToken, newToken } from '../runtime/secrets';
import type { Rooms, TokenHolder } from './rooms';
import { withLotsDrawn } from '@/lib/room/lots';

export interface AuthenticatedMember extends TokenHolder {
  readonly room: Room;
  readonly member: Member;
  /** The device that the token was given to, if it was a player's. */
  readonly deviceId: string | undefined;
}

/** The player that a request comes from, and the device of theirs that sent it. */
export interface Caller {
  readonly playerId: string;
  readonly deviceId: string;
  readonly name: string;
  readonly bot: boolean;
}

/** Someone who asks for a place in a game. Without a `caller`, they have given a name. */
export interface Entrant extends ConnectRequest {
  readonly caller?: Caller | undefined;
}

export interface NewGameRequest extends Entrant {
  readonly public: boolean;
  readonly computer?: string | undefined;
}

export interface Admission {
  readonly rooms: Rooms;
  readonly devices: { isSignedIn(deviceId: string): Promise<boolean> };
}

export function holderIn(game: string, { browser, caller }: Entrant): Holder {
  return {
    ...(browser && { browserHash: hashToken(`${game}:${browser}`) }),
    ...(caller && { playerId: caller.playerId }),
  };
}

export function seatTokenOf(session: string, caller: Caller | undefined): SeatToken {
  return { tokenHash: hashToken(session), ...(caller && { deviceId: caller.deviceId }) };
}

export function personFor({ game, session }: Credentials, entrant: Entrant): Person {
  const { name, username, message, caller } = entrant;
  return {
    type: 'person',
    name: name ?? username ?? caller?.name ?? '',
    message: message ?? '',
    ...seatTokenOf(session, caller),
    ...holderIn(game, entrant),
    ...(caller?.bot && { bot: true }),
  };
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
  return issued(
    credentials,
    await rooms.open(credentials.game, withLotsDrawn(settings, credentials.game), commands, matchKey),
  );
}

export async function joinGame(rooms: Rooms, game: string, request: Entrant): Promise<Result<Credentials>> {
  const credentials = credentialsFor(game, request);
  return issued(
    credentials,
    await rooms.submit(game, 'player', { type: 'sit', person: personFor(credentials, request) }),
  );
}

export async function watchGame(rooms: Rooms, game: string, request: Entrant): Promise<Result<Credentials>> {
  const credentials = credentialsFor(game, request);
  return issued(
    credentials,
    await rooms.submitSystem(game, { type: 'watch', person: personFor(credentials, request) }),
  );
}

export async function takeHandoff(
  admission: Admission,
  game: string,
  request: HandoffRequest,
): Promise<Result<SeatCredentials>> {
  const credentials = credentialsFor(game, request);
  const tokenHash = hashToken(credentials.session);
  const taken = await admission.rooms.submitSystem(game, {
    type: 'takeHandoff',
    codeHash: hashToken(request.code),
    tokenHash,
  });
  const admitted = taken.ok ? await findMember(admission, credentials) : taken;
  if (!admitted.ok) return admitted;
  const { member } = admitted.value;
  return isSeat(member) ? accept({ ...credentials, seat: member }) : refuse('session_in_use');
}

export async function findMember(
  { rooms, devices }: Admission,
  { game, session }: Credentials,
): Promise<Result<AuthenticatedMember>> {
  const room = await rooms.read(game);
  if (!room) return refuse('no_such_game');
  const tokenHash = hashToken(session);
  const member = room.membersByTokenHash.get(tokenHash);
  const deviceId = room.devicesByTokenHash.get(tokenHash);
  const isVoid = deviceId !== undefined && !(await devices.isSignedIn(deviceId));
  if (!member || isVoid) return refuse('no_such_session');
  return (isSeat(member) ? null : refusalOfGuest(room)) ?? accept({ room, member, tokenHash, deviceId });
}
