import { range } from '../arrays';
import { unwrapOrThrow } from '../refusal';
import { decideInTournament } from '../tournament/decide';
import { pair } from '../tournament/pairing';
import { pairingDue, proceed } from '../tournament/schedule';
import { standingsOf } from '../tournament/standings';
import { emptyTournament, fold, gamesInPlay } from '../tournament/tournament';

const GAME = { kind: 'checkers', rules: 'checkers', ruleset: {}, timer: 30, series: null };

/** A tournament that a test moves on by hand. Its players are p0, p1 and so on, best rating first. */
export class PlayedTournament {
  now = 1_000_000;
  state;
  away = new Set();
  private games = 0;

  constructor(format, players, more = {}) {
    const settings = { format, minutes: null, rounds: null, startsAt: null, public: false, bots: false, ...more };
    this.state = emptyTournament({ id: 'cup', name: 'Cup', game: GAME, ...settings });
    this.apply([{ type: 'organised', player: 'host' }]);
    for (const number of range(players)) this.join(`p${number}`, 2_000 - number);
  }

  apply(events) {
    if (events.length > 0) this.state = fold(this.state, [{ at: this.now, events }]);
    return events;
  }

  /** Gives the refusal's code, if there is one. */
  send(player, command) {
    const decision = decideInTournament(this.state, player, command, this.now);
    return decision.ok ? void this.apply(decision.value) : decision.code;
  }

  join(player, rating = 1_500, isScript = true) {
    return this.send(player, { type: 'join', rating, isBot: false, isScript });
  }

  start() {
    this.apply(unwrapOrThrow(decideInTournament(this.state, 'host', { type: 'start' }, this.now)));
    this.step(0);
    return this;
  }

  /** Lets time pass, and gives what the tournament then does. */
  step(milliseconds = 7_000) {
    this.now += milliseconds;
    const task = pairingDue(this.state, this.now, (player) => !this.away.has(player));
    const newGameId = () => `g${this.games++}`;
    return this.apply(proceed(this.state, { now: this.now, pairing: task && pair(task), newGameId }));
  }

  get inPlay() {
    return gamesInPlay(this.state);
  }

  /** Each game in play, as "p0-p3" with the lower number first. */
  get pairs() {
    return this.inPlay.map(({ players }) => players.toSorted().join('-')).sort();
  }

  get table() {
    return standingsOf(this.state).map(({ player, points }) => `${player} ${points}`);
  }

  end(game, result, absent = []) {
    this.apply([{ type: 'ended', game, at: this.now, result, absent }]);
  }

  /** Ends a player's game: they win it, unless a result is given. */
  finish(player, result?, absent?) {
    const { game, players } = this.inPlay.find((one) => one.players.includes(player));
    this.end(game, result ?? (players[0] === player ? 'owner' : 'player'), absent);
  }
}
