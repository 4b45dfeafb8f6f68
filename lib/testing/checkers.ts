import { readFen } from '../checkers/fen';
import { endOf } from '../checkers/endings';
import { lineOf, positionAt } from '../checkers/line';
import { legalMoves } from '../checkers/moves';
import { squaresIn } from '../checkers/pdn/notation';
import { START } from '../checkers/position';
import { pick } from '../random';
import { seeded } from './seeded';

export const fen = (text, variant?) => readFen(text, variant).value;

/** Moves as in "11-15 22-18 15x22". */
export function played(moves, start = START) {
  const line = lineOf(
    start,
    moves
      .split(' ')
      .filter(Boolean)
      .map((move) => squaresIn(move, true)),
  );
  if (!line.ok) throw new Error(line.code);
  return line.value;
}

export function randomLine(seed, start = START) {
  const random = seeded(seed);
  const line = { start, moves: [] };
  while (!endOf(line)) line.moves.push(pick(random, legalMoves(positionAt(line))));
  return line;
}

/** 6x22 can go by 15 or by 13, and take different men. */
export const FORK = 'B:W9,10,17,18,31:B1,6';
