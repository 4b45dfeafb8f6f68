import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { z } from 'zod';
import { range } from '@/lib/arrays';
import { combinations } from '@/lib/checkers/bots/combinations';
import { entryOf, type OutcomeOf, packOutcomes, TABLE_ENTRIES, TABLE_PIECES } from '@/lib/checkers/bots/endgames';
import { retrogradeSolver } from '@/lib/checkers/bots/retrograde';
import { CROWNING_ROW } from '@/lib/checkers/position';
import type { Bitboard } from '@/lib/checkers/squares';
import { readEndgames } from '@/server/games/checkers/engine-files';
import { reportAgreement, rounded, timed } from '../report';
import type { Options } from '../runner';

// Makes the endgame tables by retrograde analysis, and checks those that ship.

const ENDGAMES_FILE = 'lib/checkers/bots/endgames.bin';
const UNUSED = 2;

const materialSchema = z.object({ moverMen: z.int(), moverKings: z.int(), otherMen: z.int(), otherKings: z.int() });
const countsSchema = z.array(materialSchema.extend({ wins: z.int(), losses: z.int(), draws: z.int() }));
type Material = z.infer<typeof materialSchema>;

/** With Black to move. */
function forEachPosition(material: Material, visit: (own: Bitboard, other: Bitboard, kings: Bitboard) => void): void {
  const armies = (men: number, kings: number, barred: Bitboard): [Bitboard, Bitboard][] =>
    combinations(men).flatMap((placed) =>
      placed & barred
        ? []
        : combinations(kings).flatMap((crowned): [Bitboard, Bitboard][] =>
            crowned & placed ? [] : [[placed | crowned, crowned]],
          ),
    );
  const others = armies(material.otherMen, material.otherKings, CROWNING_ROW.white);
  for (const [own, ownKings] of armies(material.moverMen, material.moverKings, CROWNING_ROW.black))
    for (const [other, otherKings] of others) if (!(own & other)) visit(own, other, ownKings | otherKings);
}

function piecesIn({ moverMen, moverKings, otherMen, otherKings }: Material): number {
  return moverMen + moverKings + otherMen + otherKings;
}

function tableMaterials(): Material[] {
  const armies = range(TABLE_PIECES)
    .flatMap((men) => range(TABLE_PIECES).map((kings) => [men, kings] as const))
    .slice(1);
  return armies
    .flatMap(([moverMen, moverKings]) =>
      armies.map(([otherMen, otherKings]) => ({ moverMen, moverKings, otherMen, otherKings })),
    )
    .filter((material) => piecesIn(material) <= TABLE_PIECES);
}

function solveTables(outcomeOf: OutcomeOf): Int8Array {
  const outcomes = new Int8Array(TABLE_ENTRIES).fill(UNUSED);
  for (const material of tableMaterials())
    forEachPosition(material, (...sides) => (outcomes[entryOf(...sides, 0)] = outcomeOf(...sides, 0)));
  // An entry that stands for no position repeats the one before it, which compresses best.
  outcomes.forEach((outcome, entry) => outcome === UNUSED && (outcomes[entry] = outcomes[entry - 1] ?? 0));
  return outcomes;
}

export function benchEndgames({ data, write }: Options): void {
  const solver = retrogradeSolver();
  const { value: outcomes, milliseconds } = timed(() => solveTables(solver));
  const file = gzipSync(packOutcomes(outcomes), { level: 9 });
  console.log(`The tables took ${rounded(milliseconds / 1_000)} s to make, and are ${file.length} bytes compressed.`);
  if (write) return writeFileSync(ENDGAMES_FILE, file);

  const shipped = readEndgames().outcomeOf;
  let differences = 0;
  for (const material of tableMaterials())
    forEachPosition(material, (...sides) => (differences += Number(shipped(...sides, 0) !== solver(...sides, 0))));
  const comparison = { 'positions in which the shipped tables differ': differences, agrees: differences === 0 };
  reportAgreement([comparison]);
  if (!data) return;

  reportAgreement(
    countsSchema.parse(JSON.parse(readFileSync(data, 'utf8'))).map(({ wins, losses, draws, ...material }) => {
      const outcomeOf = piecesIn(material) <= TABLE_PIECES ? shipped : solver;
      const counts = [0, 0, 0];
      forEachPosition(material, (...sides) => counts[outcomeOf(...sides, 0) + 1]!++);
      return { ...material, wins, losses, draws, agrees: counts.join() === [losses, draws, wins].join() };
    }),
  );
}
