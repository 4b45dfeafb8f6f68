// The entry point of the benchmarks' worker threads.

export { admiralsFleet, uniformFleet } from './battleship/fleets';
export { playMatch } from './battleship/match';
export { shuffled } from './battleship/shuffles';
export { peakMemory } from './battleship/verdicts';
export { playDuel } from './battleship/arsenal';

export { playPairing } from './checkers/games';
export { selfPlay } from './checkers/self-play';
