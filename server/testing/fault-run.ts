import { setTimeout as pause } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { range } from '@/lib/arrays';
import { chartOf, targetsOn } from '@/lib/battleship/chart';
import type { RoundReport } from '@/lib/battleship/events';
import { cellName } from '@/lib/battleship/grid';
import type { BattleshipStatus, BattleshipView, HeatmapReply } from '@/lib/battleship/protocol';
import type { ChatEntry } from '@/lib/protocol/chat';
import type { Credentials } from '@/lib/protocol/room';
import type { Acknowledgement } from '@/lib/protocol/socket';
import { randomBelow } from '@/lib/random';
import { opponentOf, type Seat } from '@/lib/seat';
import { seeded } from '@/lib/testing/seeded';
import { messageOf } from '../runtime/errors';
import { keepSending, RETRY_MS } from './api-client';
import { faultsInRatings, playRanked } from './ranked-run';
import { faultsInTournaments, playTournaments } from './tournament-run';

const RULES = {
  width: 5,
  height: 5,
  ships: [
    [2, 1],
    [1, 1],
  ],
};
const SHIPS = [
  { x: 0, y: 4, size: 2, vertical: false },
  { x: 4, y: 4, size: 1, vertical: false },
];
const TABLES = 12;
const MAX_ACKS_BETWEEN_KILLS = 300;
/** Far longer than any round takes once the faults are over, unless its game has stalled. */
const STALLED_MS = 60_000;

export interface FaultRun {
  readonly urls: readonly string[];
  readonly seed: number;
  /** No more games begin once it is. */
  readonly isOver: () => boolean;
  readonly onAck?: () => void;
  /** Gives the address of the process that is asked what was stored. */
  readonly witness: () => Promise<string>;
}

interface Kills extends Pick<FaultRun, 'urls' | 'seed'> {
  /** Kills the process at the first address, and resolves once it is back there. */
  readonly killAndRestart: () => Promise<unknown>;
  readonly kills: number;
}

export interface FaultRunResult {
  readonly games: number;
  readonly acknowledged: number;
  readonly ranked: number;
  readonly tournaments: number;
  /** Each is a promise that was broken. */
  readonly faults: string[];
}

/** What one seat was told had been stored. */
interface Receipts {
  readonly credentials: Credentials;
  readonly shots: Map<number, string>;
  readonly messages: string[];
}

/** Fires in reading order and chats, and never asks whether it is behind: that is left to the server. */
async function playSeat(
  url: string,
  credentials: Credentials,
  onAck: () => void,
  isCalm: () => boolean,
): Promise<Receipts> {
  const path = `/games/${credentials.game}/${credentials.session}`;
  const receipts: Receipts = { credentials, shots: new Map(), messages: [] };
  const sending = new Map<number, Promise<unknown>>();
  const options = {
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: RETRY_MS,
    reconnectionDelayMax: 4 * RETRY_MS,
  };
  const socket = io(url, { ...options, auth: { ...credentials }, retries: Infinity, ackTimeout: 1_000 });

  let view: BattleshipView;
  socket.on('init', (whole: BattleshipView) => (view = whole));
  socket.on('announce', (report: RoundReport) => (view = { ...view, history: [...view.history, report] }));

  // A refused handshake is not tried again by the library.
  socket.on('connect_error', () => socket.active || setTimeout(() => socket.connect(), RETRY_MS));

  async function take(round: number): Promise<void> {
    const [cell = { x: 0, y: 0 }] = targetsOn(chartOf(view.ruleset, view.history, opponentOf(view.you as Seat)));
    const send = async (): Promise<Acknowledgement> =>
      (await socket.emitWithAck('shot', { id: `${round}`, round, ...cell })) as Acknowledgement;
    let answer = await send();
    while (!answer.ok && answer.code === 'try_again') answer = await pause(RETRY_MS).then(send);
    if (!answer.ok) throw new Error(`A shot was refused: ${answer.code}`);
    receipts.shots.set(round, cellName(cell));
    onAck();
    if (round % 5 !== 0) return;
    await keepSending(url, `${path}/chat`, { id: `${round}`, message: `${round}` });
    receipts.messages.push(`${round}`);
    onAck();
  }

  let stalled: NodeJS.Timeout | undefined;
  await new Promise((resolve, reject) => {
    let isLate = false;
    stalled = setInterval(() => {
      if (isLate) reject(new Error(`Game ${credentials.game} has stalled`));
      isLate = isCalm();
    }, STALLED_MS);
    socket.on(
      'round',
      ({ number }: { number: number }) => sending.has(number) || sending.set(number, take(number).catch(reject)),
    );
    socket.on('game_result', () => void Promise.all(sending.values()).then(resolve));
  }).finally(() => {
    clearInterval(stalled);
    socket.disconnect();
  });
  return receipts;
}

async function faultsIn(url: string, { credentials, shots, messages }: Receipts): Promise<string[]> {
  const path = `/games/${credentials.game}/${credentials.session}`;
  const { history, you } = await keepSending<BattleshipStatus & { you: Seat }>(url, path);
  const said = (await keepSending<ChatEntry[]>(url, `${path}/chat`))
    .filter(({ by }) => by === you)
    .map(({ message }) => message);
  const stored = history.map((report) => report[you].map(cellName).join());
  const told = range(Math.max(history.length, shots.size)).map((index) => shots.get(index + 1));
  return [
    ...(stored.join() === told.join()
      ? []
      : [`${credentials.game}: the ${you} was told of ${told.join()}, and the game has ${stored.join()}`]),
    ...(said.toSorted().join() === messages.toSorted().join()
      ? []
      : [`${credentials.game}: the ${you} said ${messages.join()}, and the chat has ${said.join()}`]),
  ];
}

/** Keeps games going, a third of them against the computer, and then holds what is stored against what was acknowledged. */
export async function playThrough({ urls, seed, isOver, onAck, witness }: FaultRun): Promise<FaultRunResult> {
  const receipts: Receipts[] = [];
  let [games, acknowledged, lastAckAt] = [0, 0, performance.now()];
  // Were every game stuck, no more faults would come either.
  const isCalm = (): boolean => isOver() || performance.now() - lastAckAt > STALLED_MS;

  function count(): void {
    acknowledged++;
    lastAckAt = performance.now();
    onAck?.();
  }

  async function playGame(number: number): Promise<void> {
    const urlOf = (side: number): string => urls[(number + side) % urls.length] ?? '';
    const session = (side: number): string => `seed-${seed}-game-${number}-side-${side}`;
    const computer = number % 3 === 0 ? 'cadet' : undefined;
    const create = (): Promise<Credentials> =>
      keepSending(urlOf(0), '/games', { name: 'Ada', rules: RULES, computer, session: session(0) });
    // The repeat loses to the first, which makes the database roll a transaction back.
    const allCredentials = [await create().then(create)];
    if (!computer)
      allCredentials.push(
        await keepSending<Credentials>(urlOf(1), `/games/${allCredentials[0]?.game}/connect/player`, {
          name: 'Grace',
          session: session(1),
        }),
      );
    const seats = allCredentials.map(async (credentials, side) => {
      // A fleet that is sent again once play has begun is refused, and was stored the first time.
      await keepSending(urlOf(side), `/games/${credentials.game}/${credentials.session}/setmap`, {
        ships: SHIPS,
      }).catch((error: unknown) => {
        if (!messageOf(error).includes('fleet_locked')) throw error;
      });
      receipts.push(await playSeat(urlOf(side), credentials, count, isCalm));
    });
    await Promise.all(seats);
  }

  const [ranked, tournaments] = await Promise.all([
    playRanked(urls, seed, isOver),
    playTournaments({ urls, isCalm }, isOver),
    ...range(Math.max(TABLES, 3 * urls.length)).map(async () => {
      while (!isOver()) await playGame(games++);
    }),
  ]);

  const url = await witness();
  const faults = [...(await faultsInRatings(url, ranked)), ...(await faultsInTournaments(url, tournaments))];
  for (const one of receipts) faults.push(...(await faultsIn(url, one)));
  const { fleets, cells } = await keepSending<HeatmapReply>(url, '/stats/placements?rules=5x5-apart-2x1-1x1');
  if (fleets !== receipts.length || cells[4]?.[4] !== fleets)
    faults.push(`${receipts.length} fleets were counted as ${fleets}`);
  return { games, acknowledged, ranked: ranked.length, tournaments: tournaments.length, faults };
}

/** The same, while a process is killed again and again. */
export function playThroughKills({ urls, killAndRestart, kills, seed }: Kills): Promise<FaultRunResult> {
  const random = seeded(seed);
  const acksToNextKill = (): number => 1 + randomBelow(random, MAX_ACKS_BETWEEN_KILLS);
  let [acksLeft, killed] = [acksToNextKill(), 0];
  let restarting: Promise<unknown> = Promise.resolve();

  function onAck(): void {
    if (--acksLeft !== 0 || killed === kills) return;
    // A few milliseconds on, so that the kill falls anywhere in a commit.
    restarting = pause(randomBelow(random, 10))
      .then(killAndRestart)
      .then(() => {
        killed++;
        acksLeft = acksToNextKill();
      });
  }

  const witness = (): Promise<string> => restarting.then(() => urls[0] ?? '');
  return playThrough({ urls, seed, onAck, isOver: () => killed === kills, witness });
}
