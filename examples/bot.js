// Opens a public game, and plays whoever joins it: node examples/bot.js [http://localhost:3000]

import { argv } from 'node:process';

const server = argv[2] ?? 'http://localhost:3000';

/**
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<unknown>}
 */
async function call(path, body) {
  const response = await fetch(`${server}/api${path}`, body ? { method: 'POST', body: JSON.stringify(body) } : {});
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Beside a hit if it can, and otherwise anywhere that is still unknown.
 * @param {number[][]} map
 * @returns {{ x: number, y: number } | undefined}
 */
function aim(map) {
  const unknown = map.flatMap((row, y) => row.flatMap((value, x) => (value === 0 ? [{ x, y }] : [])));
  const besideHits = unknown.filter(({ x, y }) =>
    [map[y - 1]?.[x], map[y + 1]?.[x], map[y]?.[x - 1], map[y]?.[x + 1]].includes(3),
  );
  const choices = besideHits.length > 0 ? besideHits : unknown;
  return choices[Math.floor(Math.random() * choices.length)];
}

/** @typedef {import('../lib/protocol/room').Credentials} Credentials */
/** @typedef {import('../lib/battleship/protocol').BattleshipStatus} Status */

const { game, session } = /** @type {Credentials} */ (
  await call('/games', { name: 'Example Bot', rules: 'quick', public: true })
);
const seat = `/games/${game}/${session}`;
let status = /** @type {Status} */ (await call(seat));
await call(`${seat}/setmap`, await call('/rules/shuffle', status.ruleset));
console.log(`Join me at ${server}/join/${game}`);

while (status.turn !== 'finished') {
  if (status.player && (status.turn === 'both' || status.turn === 'owner')) {
    // A refusal means that the game moved on meanwhile, as the next status will show.
    await call(`${seat}/shoot`, { ...aim(status.player.map), round: status.round }).catch(console.error);
  }
  status = /** @type {Status} */ (await call(`${seat}?after=${status.seq}`));
}
await call(`${seat}/chat`, 'Good game!');
console.log(status.winner === 'owner' ? 'I won.' : 'I did not win.');
