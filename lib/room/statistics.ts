import { opponentOf, resultFor, type Seat } from '../seat';
import type { Tally } from '../tallies';
import { huntTalliesOf } from './hunt';
import { isHeldBy } from './join';
import { isDecided } from './results';
import { countsInStats, gameOf, hasActed, peopleIn, personIn, type Room } from './room';

/** Its rulesets are kinds of game, and its items read "level result", with the person's result. */
export const RECORD_STATISTIC = 'room.computer';

/** Neither a bot's, nor that of someone who plays both sides. */
function isCountable(room: Room, seat: Seat): boolean {
  const person = personIn(room, seat);
  return person !== undefined && !person.bot && !isHeldBy(room, opponentOf(seat), person);
}

/** Whether the seat's next move, or set-up, is its first in a game that could add to the statistics. */
export function wouldBeCounted(room: Room, seat: Seat): boolean {
  return !hasActed(room, seat) && !room.hunt && isCountable(room, seat);
}

export function talliesOf(room: Room): Tally[] {
  if (room.hunt) return huntTalliesOf(room);
  // The statistics are of people's habits, and the Admiral aims by them.
  const people = peopleIn(room).filter((seat) => isCountable(room, seat) && !room.uncounted[seat]);
  if (people.length === 0) return [];
  const tallies = gameOf(room).tallies(room.state, people);
  const [person, computer, { outcome }] = [people[0], room.seats.player, room.progress];
  if (!person || computer?.type !== 'computer' || !isDecided(room) || !countsInStats(room)) return tallies;
  const item = `${computer.level} ${resultFor(person, outcome?.winner ?? null)}`;
  return [...tallies, { statistic: RECORD_STATISTIC, ruleset: room.kind, item, count: 1 }];
}
