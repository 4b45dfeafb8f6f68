import { accept, refuse, type Result } from '../refusal';
import { HANDOFF_MS } from '../room/limits';
import type { TournamentEvent } from './events';
import { MAX_ENTRANTS, MAX_ENTRIES } from './limits';
import { canStart } from './schedule';
import { isIn, takesEntries, type Tournament } from './tournament';

interface Join {
  readonly type: 'join';
  readonly rating: number;
  readonly isBot: boolean;
  readonly isScript: boolean;
}

type OrganiserCommand =
  | { readonly type: 'start' | 'stop' }
  | { readonly type: 'remove'; readonly player: string }
  | { readonly type: 'hold'; readonly isHeld: boolean }
  | { readonly type: 'setChat' | 'setEntry'; readonly isOn: boolean }
  | { readonly type: 'beginHandoff'; readonly codeHash: string }
  | { readonly type: 'repeat'; readonly next: string };

/** Any of them can be sent again, and then changes nothing. */
export type TournamentCommand =
  OrganiserCommand | Join | { readonly type: 'leave' } | { readonly type: 'takeHandoff'; readonly codeHash: string };

type Decision = Result<TournamentEvent[]>;

function done(...events: (TournamentEvent | false)[]): Decision {
  return accept(events.filter((event) => event !== false));
}

function join(tournament: Tournament, player: string, { rating, isBot, isScript }: Join): Decision {
  const { entrants, format, bots, game } = tournament;
  const entrant = entrants.get(player);
  if (entrant?.status === 'removed') return refuse('removed_from_tournament');
  if (entrant) return done(entrant.status !== 'in' && { type: 'entered', player, rating, isScript });
  if (isBot && !bots) return refuse('people_only');
  if (!isBot && bots && game.ranked) return refuse('bots_apart');
  if (!takesEntries(tournament) || tournament.isLocked) return refuse('entries_closed');
  const taken = [...entrants.values()].filter(({ status }) => status !== 'removed').length;
  if (taken >= MAX_ENTRANTS[format]) return refuse('tournament_full', { most: MAX_ENTRANTS[format] });
  return done({ type: 'entered', player, rating, isScript });
}

function leave({ entrants }: Tournament, player: string): Decision {
  const status = entrants.get(player)?.status;
  return done((status === 'in' || status === 'absent') && { type: 'left', player });
}

function takeHandoff({ organiser, handoffs }: Tournament, player: string, codeHash: string, now: number): Decision {
  if (player === organiser) return done();
  const isGood = handoffs.some((one) => one.codeHash === codeHash && now < one.at + HANDOFF_MS);
  return isGood ? done({ type: 'organised', player }) : refuse('bad_code');
}

function organise(tournament: Tournament, command: OrganiserCommand): Decision {
  const { stage, entrants } = tournament;
  switch (command.type) {
    case 'start':
      if (stage !== 'open') return done();
      return canStart(tournament) ? done({ type: 'started' }) : refuse('too_few_players');
    case 'stop':
      return done(stage !== 'finished' && { type: 'finished', ending: 'stopped' });
    case 'remove': {
      const entrant = entrants.get(command.player);
      if (!entrant) return refuse('no_such_player');
      return done(entrant.status !== 'removed' && { type: 'removed', player: command.player });
    }
    case 'hold':
      if (stage === 'open') return refuse('tournament_not_started');
      return done(command.isHeld !== tournament.isHeld && { type: 'held', isHeld: command.isHeld });
    case 'setChat':
      return done(command.isOn !== tournament.hasChat && { type: 'chatSet', isOn: command.isOn });
    case 'setEntry':
      if (stage === 'open') return refuse('tournament_not_started');
      return done(command.isOn === tournament.isLocked && { type: 'entrySet', isOn: command.isOn });
    case 'beginHandoff':
      return done({ type: 'handoffBegun', codeHash: command.codeHash });
    case 'repeat':
      if (stage !== 'finished') return refuse('tournament_not_over');
      return done(tournament.next === null && { type: 'repeated', next: command.next });
  }
}

const ONLY_UNTIL_THE_END: readonly TournamentCommand['type'][] = ['join', 'start', 'hold'];

export function decideInTournament(
  tournament: Tournament,
  player: string,
  command: TournamentCommand,
  now: number,
): Decision {
  const { stage, seq, organiser } = tournament;
  const isForAnyone = command.type === 'join' || command.type === 'leave' || command.type === 'takeHandoff';
  if (!isForAnyone && player !== organiser) return refuse('organiser_only');
  if (stage === 'finished' && ONLY_UNTIL_THE_END.includes(command.type)) return refuse('tournament_over');
  if (seq >= MAX_ENTRIES && command.type !== 'stop') return refuse('too_many', { most: MAX_ENTRIES });
  if (command.type === 'join') return join(tournament, player, command);
  if (command.type === 'leave') return stage === 'finished' ? done() : leave(tournament, player);
  if (command.type === 'takeHandoff') return takeHandoff(tournament, player, command.codeHash, now);
  return organise(tournament, command);
}

/** What must follow when a player is erased: they leave, and nothing is left waiting for them as its organiser. */
export function departureOf(tournament: Tournament, player: string): TournamentEvent[] {
  const { stage, organiser, startsAt, isHeld } = tournament;
  const events: (TournamentEvent | false)[] = [
    stage !== 'finished' && isIn(tournament, player) && { type: 'left', player },
    player === organiser && isHeld && { type: 'held', isHeld: false },
    player === organiser && stage === 'open' && startsAt === null && { type: 'finished', ending: 'stopped' },
  ];
  return events.filter((event) => event !== false);
}
