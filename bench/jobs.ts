// The entry point of the benchmarks' worker threads.

export { uniformFleet } from './battleship/fleets';
export { admiralsFleet } from './battleship/hiding';
export { playMatch } from './battleship/match';
export { shuffled } from './battleship/shuffles';
export { peakMemory } from './battleship/memory';
export { playDuel } from './battleship/duel';

export { playPairing } from './checkers/matches';
export { selfPlay } from './checkers/fit';
