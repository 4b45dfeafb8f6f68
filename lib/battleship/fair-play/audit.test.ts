import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { at, Battle, fleet, rules } from '../../testing/battles';
import { shipAt } from '../ship';
import { audit, auditReplay } from './audit';
import { commitmentTo } from './commitment';
import { extendTranscript } from './transcript';

const SHIPS = fleet('A1-2', 'E5-1');

/** The owner misses at C3, hits at A1, and then sees the player resign. `lie` changes each view before it is seen. */
function audited(lie) {
  const game = Battle.between(rules(5, 5, [2, 1]), SHIPS, SHIPS);
  const seen = () => {
    const view = structuredClone(game.view('owner'));
    lie(view, view.stage === 'finished');
    return view;
  };
  let kept = extendTranscript(undefined, seen(), 'owner');
  for (const cell of ['C3', 'A1']) {
    game.round(cell, cell);
    kept = extendTranscript(kept, seen(), 'owner');
  }
  game.submit('player', { type: 'resign' });
  return audit({ ...extendTranscript(kept, seen(), 'owner'), fired: { 1: [at('C3')] } }, seen(), 'owner');
}

/** A server that commits to one fleet, and plays another. */
const committingTo = (ships) => (view, isOver) => {
  view.table.commitments.player = commitmentTo(ships.map(shipAt), 'salt');
  if (!isOver) return;
  view.table.fleets.player = ships.map(shipAt);
  view.table.salts.player = 'salt';
};

it('makes a commitment that sha256sum can check', () => {
  expect(commitmentTo(SHIPS.toReversed().map(shipAt), 'ab')).toBe(
    createHash('sha256').update('ab A1,B1 E5').digest('hex'),
  );
});

it.each([
  ['tells the truth', committingTo(SHIPS), { is: 'verified' }],
  ['keeps the salt back', (view) => (view.table.salts.player = null), { is: 'hidden' }],
  [
    'moves a ship, and sends a new commitment',
    (view, isOver) => isOver && committingTo(fleet('A1-2', 'E1-1'))(view, true),
    { is: 'commitment' },
  ],
  [
    'sends no commitment until the end',
    (view, isOver) => isOver || (view.table.commitments.player = null),
    { is: 'unsealed' },
  ],
  [
    'hides its ships between the cells',
    committingTo(SHIPS.map((ship) => ({ ...ship, x: ship.x / 2 + 0.25 }))),
    { is: 'illegal' },
  ],
  [
    'changes the rules at the end',
    (view, isOver) => {
      committingTo(fleet('A1-2', 'C1-1'))(view, isOver);
      if (isOver) view.ruleset.spacing = 'touching';
    },
    { is: 'illegal' },
  ],
  ['moves the player’s shot', ({ history: [first] }) => first && (first.owner[0].x = 3), { is: 'moved', round: 1 }],
  [
    'calls its own miss a hit',
    ({ history: [first] }) => first && (first.player[0].result = 'hit'),
    { is: 'result', round: 1, cell: 'C3' },
  ],
  [
    'tells a round differently for a while',
    ({ history }, isOver) => !isOver && history[1] && (history[0].owner[0].result = 'hit'),
    { is: 'retold', round: 1 },
  ],
  ['says that it sank a fleet which is afloat', (view, isOver) => isOver && (view.ending = 'sunk'), { is: 'ending' }],
  ['leaves a ship out', committingTo(fleet('A1-2')), { is: 'illegal' }],
  ['calls a hit a miss', committingTo(fleet('A1-2', 'C3-1')), { is: 'result', round: 1, cell: 'C3' }],
  [
    'lies, and mends the history at the end',
    (view, isOver) => !isOver && view.history[1] && (view.history[1].owner[0].result = 'miss'),
    { is: 'result', round: 2, cell: 'A1' },
  ],
])('of a server that %s', (_, lie, verdict) => {
  expect(audited(lie)).toEqual(verdict);
});

it('lets anyone check a replay against both of its commitments', () => {
  const game = Battle.between(rules(5, 5, [2, 1]), SHIPS, SHIPS);
  game.round('C3', 'A1');
  game.submit('player', { type: 'resign' });
  function auditedAfter(change) {
    const replay = structuredClone(game.view('guest'));
    change(replay);
    return auditReplay(replay);
  }
  expect(auditedAfter(() => undefined)).toEqual({ is: 'verified' });
  expect(auditedAfter(({ history }) => (history[0].player[0].result = 'miss'))).toEqual({
    is: 'result',
    round: 1,
    cell: 'A1',
  });
  for (const seat of ['owner', 'player'])
    expect(auditedAfter(({ table }) => (table.salts[seat] = 'other'))).toEqual({ is: 'commitment' });
  expect(auditedAfter(({ table }) => (table.commitments.owner = null))).toBeNull();
});
