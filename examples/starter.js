// A bot that plays game after game on the ladder or in a tournament, and accepts challenges. Make it your own by replacing chooseMove.
// node starter.js [NAME] [standard|checkers|a tournament's CODE] [http://localhost:3000]

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { argv } from 'node:process';
import { setTimeout as pause } from 'node:timers/promises';

/** @typedef {import('../lib/battleship/protocol').BattleshipStatus} BattleshipStatus */
/** @typedef {import('../lib/checkers/protocol').CheckersStatus} CheckersStatus */
/** @typedef {BattleshipStatus | CheckersStatus} Status */

/**
 * In checkers, gives one of `status.legal`. In Battleship, gives `status.shots` cells that are 0 on the enemy's map.
 * @param {Status} status
 * @returns {string | { orders: { x: number, y: number }[] } | undefined}
 */
function chooseMove(status) {
  if (status.kind === 'checkers') return shuffled(status.legal)[0];
  const map = status[status.you === 'owner' ? 'player' : 'owner']?.map ?? [];
  const unknown = map.flatMap((row, y) => row.flatMap((mark, x) => (mark === 0 ? [{ x, y }] : [])));
  return { orders: shuffled(unknown).slice(0, status.shots ?? 1) };
}

/**
 * @template Item
 * @param {readonly Item[]} items
 * @returns {Item[]}
 */
function shuffled(items) {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

const [name, rules = 'standard', server = 'http://localhost:3000'] = argv.slice(2);
const tokenFile = name && `${encodeURIComponent(name)}.token`;
let token = tokenFile && existsSync(tokenFile) ? readFileSync(tokenFile, 'utf8').trim() : '';

/** Something that the server has said no to. */
class Refusal extends Error {}

/**
 * A GET, or with a body a POST. It waits for a server that is busy or out of reach.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<unknown>}
 */
async function call(path, body) {
  const request = {
    ...(token && { headers: { authorization: `Bearer ${token}` } }),
    ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
  };
  for (;;) {
    const response = await fetch(`${server}/api${path}`, request).catch(() => undefined);
    if (response?.ok) return response.json();
    if (response && response.status < 429) throw new Refusal(await response.text());
    console.error(`Waiting for ${server}`);
    await pause(2_000);
  }
}

/**
 * By game, the path of this bot's seat.
 * @type {Map<string, string>}
 */
const seats = new Map();

/**
 * @param {string} game
 * @returns {Promise<string>}
 */
async function seatIn(game) {
  const { session } = /** @type {{ session: string }} */ (await call(`/games/${game}/connect/me`, {}));
  seats.set(game, `/games/${game}/${session}`);
  return `/games/${game}/${session}`;
}

/**
 * @param {string} seat
 * @returns {Promise<void>}
 */
async function move(seat) {
  const status = /** @type {Status} */ (await call(seat));
  if (status.turn === 'finished') return;
  const isPlacing = status.kind === 'battleship' && status.round === 0;
  if (isPlacing) await call(`${seat}/setmap`, await call('/rules/shuffle', status.ruleset));
  else await call(`${seat}/play`, { move: chooseMove(status), round: status.round });
}

/** @returns {Promise<void>} */
async function answerChallenges() {
  const challenges = /** @type {{ game: string, ruleset: { fleet?: string } }[]} */ (await call('/me/challenges'));
  for (const { game, ruleset } of challenges) {
    // Arsenal's weapons need other moves.
    await call(`/games/${game}/${ruleset.fleet === 'bought' ? 'decline' : 'connect/player'}`, {}).catch(report);
  }
}

/**
 * After a missed game, a tournament pairs a player only once they have joined again.
 * @returns {Promise<void>}
 */
async function comeBack() {
  const tournaments = /** @type {{ tournament: string, stage: string }[]} */ (await call('/me/tournaments'));
  for (const { tournament, stage } of tournaments)
    if (stage === 'running') await call(`/tournaments/${tournament}/join`, {}).catch(report);
}

/**
 * A game may move on while a request is on its way, so a refusal need not be the end.
 * @param {unknown} error
 * @returns {Promise<void>}
 */
async function report(error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  await pause(1_000);
}

if (!token) {
  const player = { name: name ?? `Starter ${Math.floor(Math.random() * 10_000)}`, bot: true };
  ({ token } = /** @type {{ token: string }} */ (await call('/players', player)));
  if (tokenFile) writeFileSync(tokenFile, token, { mode: 0o600 });
}
const { player } = /** @type {{ player: string }} */ (await call('/me'));
console.log(`My profile: ${server}/player/${player}`);

const isInTournament = /^\w{6}$/.test(rules) && /[\dA-Z]/.test(rules);
if (isInTournament) await call(`/tournaments/${rules}/join`, {}).catch(report);

for (let [ladderGame, cameBackAt] = ['', 0]; ;) {
  if (isInTournament && Date.now() > cameBackAt + 10_000) {
    cameBackAt = Date.now();
    await comeBack();
  }
  if (!isInTournament && !seats.has(ladderGame)) {
    ({ game: ladderGame } = /** @type {{ game: string }} */ (
      await call('/quickmatch', { rules, ranked: true, timer: 15 })
    ));
    await seatIn(ladderGame);
  }
  await answerChallenges();
  const games = /** @type {{ game: string, yourMove: boolean }[]} */ (await call('/me/games?wait=2'));
  for (const { game, yourMove } of games) {
    const seat = seats.get(game) ?? (await seatIn(game));
    if (yourMove) await move(seat).catch(report);
  }
  for (const [game, seat] of seats) {
    if (games.some((one) => one.game === game)) continue;
    seats.delete(game);
    await call(seat)
      .then((reply) => {
        const { you, winner, ending } = /** @type {Status} */ (reply);
        console.log(`${winner === you ? 'Won' : winner ? 'Lost' : 'No winner'} (${ending}): ${server}/game/${game}`);
        return pause(1_000);
      })
      .catch(report);
  }
}
