import { expect, it } from 'vitest';
import { range } from '../arrays';
import { Battle, fleet, rules } from '../testing/battles';
import { decideSystem } from './decide';
import { advance } from './fold';
import { MAX_GUESTS, MAX_HANDOFFS, MAX_MESSAGES, MAX_OFFERS, MAX_REVISIONS } from './limits';

const battle = () => Battle.between(rules(3, 3, [1]), fleet('A1-1'), fleet('A1-1'));

function admitGuests(game, count) {
  for (let guest = 0; guest < count; guest++) {
    const person = { type: 'person', name: 'Hedy', message: '', tokenHash: `guest-${guest}` };
    const decision = decideSystem(game.room, { type: 'watch', person }, 0);
    if (!decision.ok) return [guest, decision.code];
    game.room = advance(game.room, { by: 'house', at: 0, events: decision.value.events });
  }
}

function untilRefused(attempt) {
  for (let done = 0; ; done++) {
    const answer = attempt();
    if (answer !== 'ok') return [done, answer];
  }
}

it('lets guests fill their own share of the chat, and not the players’', () => {
  const game = battle();
  expect(admitGuests(game, Infinity)).toEqual([MAX_GUESTS, 'too_many_guests']);
  for (const member of ['guest:3', 'owner']) {
    expect(untilRefused(() => game.submit(member, { type: 'say', message: 'Hi' }))).toEqual([
      MAX_MESSAGES,
      'chat_full',
    ]);
  }
});

it('bounds offers and links to other devices', () => {
  const game = battle();
  game.submit('owner', { type: 'resign' });
  const pester = () => {
    game.submit('player', { type: 'answer', accept: false });
    return game.submit('owner', { type: 'offer', what: 'rematch' });
  };
  expect(untilRefused(pester)).toEqual([MAX_OFFERS, 'too_many_offers']);
  expect(untilRefused(() => game.submit('owner', { type: 'beginHandoff', codeHash: 'x' }))).toEqual([
    MAX_HANDOFFS,
    'too_many_handoffs',
  ]);
});

it('bounds how often a fleet can be placed anew', () => {
  const battle = new Battle(rules(5, 5, [2]));
  const answers = range(MAX_REVISIONS + 1).map(() => battle.place('owner', fleet('A1-2')));
  expect(answers.slice(-2)).toEqual(['ok', 'too_many_revisions']);
  expect(battle.place('player', fleet('A1-2'))).toBe('ok');
});
