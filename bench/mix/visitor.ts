import { setMaxListeners } from 'node:events';
import { Agent, type OutgoingHttpHeaders, request } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { io, type Socket } from 'socket.io-client';
import { range } from '@/lib/arrays';
import { cadetAim } from '@/lib/battleship/bots/cadet-and-captain';
import { chartOf } from '@/lib/battleship/chart';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { positionAt } from '@/lib/checkers/line';
import { legalMoves } from '@/lib/checkers/moves';
import type { CheckersView } from '@/lib/checkers/protocol';
import { lineOn } from '@/lib/checkers/state';
import { LOBBY_NAMESPACE, OWN_PAGE_HEADER, PLAYER_NAMESPACE } from '@/lib/protocol/limits';
import type { Credentials, Review } from '@/lib/protocol/room';
import type { Acknowledgement } from '@/lib/protocol/socket';
import { pick, type Random, randomBelow } from '@/lib/random';
import type { RoomView } from '@/lib/room/view';
import { opponentOf, type Seat } from '@/lib/seat';
import { seeded } from '@/lib/testing/seeded';
import { messageOf } from '@/server/runtime/errors';
import { type Served, serveWardroom } from '../serving';
import type { RecordedRequest } from '../speed/probe';

const GIVE_UP_MS = 25_000;
const REVIEW_POLL_MS = 500;
/** How long someone waits for a review before they leave. */
const REVIEW_PATIENCE_MS = 20_000;

/** What all the visitors of one run have met with. */
class Waits {
  /** From a move to its acknowledgement. */
  moves: number[] = [];
  /** From the start of the computer's turn to its move, including its usual pause. */
  replies: number[] = [];
  reviews: number[] = [];
  games = 0;
  /** By cause. */
  failures: Record<string, number> = {};

  reset(): void {
    Object.assign(this, new Waits());
  }
}

export interface Run {
  readonly url: string;
  readonly random: Random;
  readonly waits: Waits;
  /** How long a person takes over a move, on average. */
  readonly thinkingMs: number;
  readonly hasPlayers: boolean;
  /** Those of the players who are not here just now. */
  readonly cookies: string[];
  /** Aborted when the run is over. */
  readonly signal: AbortSignal;
}

/** One person's browser, from an address of its own. It asks of the server what the pages would. */
export class Visitor {
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 6, timeout: GIVE_UP_MS });
  private readonly from: Record<string, string>;
  private readonly sockets: Socket[] = [];
  /** It stays open from page to page. */
  private playerSocket: Socket | undefined;

  constructor(private readonly run: Run) {
    const address = [10, ...range(3).map(() => randomBelow(run.random, 256))].join('.');
    this.from = { 'x-forwarded-for': address, [OWN_PAGE_HEADER]: '1' };
  }

  /** The page first, and then all that it brings with it. */
  async load([page, ...files]: readonly RecordedRequest[], game = ''): Promise<void> {
    const get = ({ path, headers }: RecordedRequest): Promise<unknown> =>
      this.send(
        path.replace(/(?<=^\/game\/)\w+/, (recorded) => game || recorded),
        headers,
      );
    if (page) await get(page);
    await Promise.all(files.map(get));
  }

  async api<Reply>(path: string, body?: unknown): Promise<Reply> {
    return JSON.parse(await this.send(`/api${path}`, {}, body)) as Reply;
  }

  /** Comes back as an earlier visitor's player, if there is one to spare. */
  resumePlayer(): void {
    const cookie = this.run.cookies.shift();
    if (!cookie) return;
    this.from.cookie = cookie;
    this.listenAsPlayer();
  }

  /** As before a game. A version that has no players is played without. */
  async ensurePlayer(): Promise<void> {
    if (this.playerSocket || !this.run.hasPlayers) return;
    await this.api('/players', { name: 'Ada', cookie: true });
    this.listenAsPlayer();
  }

  private listenAsPlayer(): void {
    this.connect(PLAYER_NAMESPACE, {});
    this.playerSocket = this.sockets.pop();
  }

  /** An older version pushes nothing, and its pages read both lists on each change. */
  async watchLobby(): Promise<void> {
    const read = (): Promise<unknown> => Promise.all([this.api('/games?page=1'), this.api('/games/live')]);
    this.connect(LOBBY_NAMESPACE, { push: true }).on('changed', () => void read().catch(() => undefined));
    await read();
  }

  /** Connects to a game. What it gives resolves with the view, as soon as the view meets a condition. */
  enter(credentials: Credentials): {
    socket: Socket;
    until: (isMet: (view: RoomView) => boolean) => Promise<RoomView>;
  } {
    const socket = this.connect('', { ...credentials, compact: true });
    let view: RoomView | undefined;
    let turn: { round: number; since: number } | null = null;
    let check = (): void => undefined;
    const show = (shown: RoomView): void => {
      view = shown;
      const isThinking = Boolean(view.seats.player?.computer) && view.awaiting.includes('player');
      if (turn && (!isThinking || turn.round !== view.round)) {
        this.run.waits.replies.push(performance.now() - turn.since);
        turn = null;
      }
      if (isThinking) turn ??= { round: view.round, since: performance.now() };
      check();
    };
    socket.on('init', show).on('update', ({ seq, patch }: { seq: number; patch: Operation[] }) => {
      if (view?.seq === seq - 1) show(jsonPatch.applyPatch(view, patch).newDocument);
    });
    const until = (isMet: (view: RoomView) => boolean): Promise<RoomView> =>
      new Promise((resolve, reject) => {
        check = () => (view && isMet(view) ? resolve(view) : !socket.active && reject(new Error('A socket was lost')));
        check();
      });
    socket.on('disconnect', () => check()).on('connect_error', () => queueMicrotask(check));
    return { socket, until };
  }

  /** Plays a game to its end, or resigns after that many moves. */
  async play(credentials: Credentials, mostMoves = Infinity): Promise<void> {
    const { random, waits, thinkingMs, signal } = this.run;
    const { socket, until } = this.enter(credentials);
    const path = `/games/${credentials.game}/${credentials.session}`;
    const { kind, ruleset } = await until(() => true);
    if (kind === 'battleship') {
      const placing = { id: 'fleet', move: await this.api('/rules/shuffle', ruleset) };
      const answer = (await socket.timeout(GIVE_UP_MS).emitWithAck('play', placing)) as Acknowledgement;
      if (!answer.ok) throw new Error(answer.code);
    }
    for (let moves = 0, played = 0; !signal.aborted; moves++) {
      const view = await until(
        ({ stage, round, awaiting, you }) =>
          stage === 'finished' || (round > played && awaiting.some((seat) => seat === you)),
      );
      if (view.stage === 'finished') return;
      if (moves >= mostMoves) return void (await this.api(`${path}/resign`, {}));
      played = view.round;
      await pause(thinkingMs * (0.5 + random()));
      const [event, move] = moveIn(view, random);
      const start = performance.now();
      const answer = (await socket
        .timeout(GIVE_UP_MS)
        .emitWithAck(event, { id: `${played}`, round: played, ...move })) as Acknowledgement;
      waits.moves.push(performance.now() - start);
      if (!answer.ok && answer.code !== 'game_over') throw new Error(answer.code);
    }
  }

  async review(game: string, patienceMs = REVIEW_PATIENCE_MS): Promise<void> {
    await this.api(`/games/${game}/replay`);
    const start = performance.now();
    while (!(await this.api<Review>(`/games/${game}/review`)).findings && performance.now() - start < patienceMs)
      await pause(REVIEW_POLL_MS);
    this.run.waits.reviews.push(performance.now() - start);
  }

  closeSockets(): void {
    for (const socket of this.sockets.splice(0)) socket.disconnect();
  }

  leave(): void {
    this.closeSockets();
    this.playerSocket?.disconnect();
    if (this.from.cookie) this.run.cookies.push(this.from.cookie);
    this.agent.destroy();
  }

  private connect(namespace: string, auth: object): Socket {
    const options = { auth, extraHeaders: this.from, transports: ['websocket'], forceNew: true, reconnection: false };
    const socket = io(this.run.url + namespace, options);
    this.sockets.push(socket);
    return socket;
  }

  /** Only the API's replies are kept. */
  private send(path: string, headers: OutgoingHttpHeaders, body?: unknown): Promise<string> {
    return new Promise((resolve, reject) => {
      const options = {
        agent: this.agent,
        method: body === undefined ? 'GET' : 'POST',
        headers: { ...headers, ...this.from },
      };
      const sent = request(this.run.url + path, options, (response) => {
        const chunks: Buffer[] = [];
        const cookies = response.headers['set-cookie']?.map((cookie) => cookie.split(';')[0]);
        if (cookies && path.startsWith('/api/')) this.from.cookie = cookies.join('; ');
        response.on('data', (chunk: Buffer) => path.startsWith('/api/') && chunks.push(chunk)).on('error', reject);
        response.on('end', () => {
          const [text, status = 0] = [Buffer.concat(chunks).toString(), response.statusCode];
          if (status < 400) resolve(text);
          else reject(new Error(/"code":"(\w+)"/.exec(text)?.[1] ?? `${status} for ${path}`));
        });
      });
      sent.on('error', reject).on('timeout', () => sent.destroy(new Error('A request timed out')));
      sent.end(JSON.stringify(body));
    });
  }
}

/** By the events that every version has. People finish off a ship that they have hit, and play checkers at random. */
function moveIn(view: RoomView, random: Random): [event: string, move: object] {
  if (view.kind === 'checkers')
    return ['move', { move: pick(random, legalMoves(positionAt(lineOn((view as CheckersView).table)))).path }];
  const { ruleset, history, you } = view as BattleshipView;
  return ['shot', cadetAim(chartOf(ruleset, history, opponentOf(you as Seat)), random)];
}

/** Runs one person's visit, and counts it as a failure if it throws while the run is on. */
export async function visiting(run: Run, visit: (visitor: Visitor) => Promise<unknown>): Promise<boolean> {
  const visitor = new Visitor(run);
  const leave = (): void => visitor.leave();
  run.signal.addEventListener('abort', leave);
  try {
    await visit(visitor);
    return true;
  } catch (error) {
    if (!run.signal.aborted) run.waits.failures[messageOf(error)] = (run.waits.failures[messageOf(error)] ?? 0) + 1;
    return false;
  } finally {
    run.signal.removeEventListener('abort', leave);
    leave();
  }
}

/** Starts a version as a host would, behind a proxy, and stops it and all its visitors when `work` is done. */
export async function withServer<T>(
  folder: string,
  work: (server: Served, run: Run) => Promise<T>,
  environment: Record<string, string> = {},
): Promise<T> {
  const server = await serveWardroom(
    { RATE_LIMITS: '', BOT_DELAY_MS: '', TRUST_PROXY: 'loopback', ...environment },
    folder,
  );
  const over = new AbortController();
  setMaxListeners(0, over.signal);
  try {
    return await work(server, {
      url: server.url,
      random: seeded(1),
      waits: new Waits(),
      thinkingMs: 3_000,
      hasPlayers: (await fetch(`${server.url}/api/leaderboard`)).ok,
      cookies: [],
      signal: over.signal,
    });
  } finally {
    over.abort();
    await server.stop();
  }
}
