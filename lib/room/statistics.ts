import { resultFor } from '../seat';
import type { Tally } from '../tallies';
import { huntTalliesOf } from './hunt';
import { isDecided } from './results';
import { countsInStats, gameOf, peopleIn, personIn, type Room } from './room';

/** Its rulesets are kinds of game, and its items read "level result", with the person's result. */
export const RECORD_STATISTIC = 'room.computer';

export function talliesOf(room: Room): Tally[] {
  if (room.hunt) return huntTalliesOf(room);
  // The statistics are of people's habits, and the Admiral aims by them.
  const people = peopleIn(room).filter((seat) => !personIn(room, seat)?.bot);
  const tallies = gameOf(room).tallies(room.state, people);
  const [person, computer, { outcome }] = [people[0], room.seats.player, room.progress];
  if (!person || computer?.type !== 'computer' || !isDecided(room) || !countsInStats(room)) return tallies;
  const item = `${computer.level} ${resultFor(person, outcome?.winner ?? null)}`;
  return [...tallies, { statistic: RECORD_STATISTIC, ruleset: room.kind, item, count: 1 }];
}
