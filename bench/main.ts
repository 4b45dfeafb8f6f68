import { Argument, Command, Option } from 'commander';
import { VARIANT_IDS } from '@/lib/checkers/variants';
import { benchArsenal } from './battleship/arsenal';
import { benchCounts } from './battleship/counts';
import { benchEstimates } from './battleship/estimates';
import { benchHabits } from './battleship/habits';
import { benchHiding } from './battleship/hiding';
import { benchPace } from './battleship/move-time';
import { benchOpenings } from './battleship/openings';
import { benchPurchases } from './battleship/purchases';
import { benchShuffles } from './battleship/shuffles';
import { benchStrength } from './battleship/strength';
import { benchTune } from './battleship/tune';
import { benchVerdicts } from './battleship/verdicts';
import { benchEndgames } from './checkers/endgames';
import { benchCheckers, benchEngine, benchLevels, benchMaterial } from './checkers/matches';
import { benchPerft } from './checkers/perft';
import { benchTrain } from './checkers/train';
import { benchCopy } from './copy';
import { benchKills, benchStalls } from './faults';
import { benchMix } from './mix/mix';
import { benchSurges } from './mix/surges';
import { benchPages } from './pages/pages';
import { benchReviews } from './pages/reviews';
import { benchHunters, benchPlayers, benchRatings } from './players';
import type { Options } from './runner';
import { benchCrowd } from './speed/crowd';
import { benchGrowth, benchLeaks } from './speed/growth';
import { benchSpeed } from './speed/speed';
import { benchTime } from './time';
import { benchTournaments } from './tournaments';

const BENCHMARKS: Readonly<Record<string, (options: Options) => Promise<void> | void>> = {
  verdicts: benchVerdicts,
  counts: benchCounts,
  estimates: benchEstimates,
  shuffles: benchShuffles,
  strength: benchStrength,
  pace: benchPace,
  habits: benchHabits,
  hiding: benchHiding,
  openings: benchOpenings,
  tune: benchTune,
  arsenal: benchArsenal,
  purchases: benchPurchases,
  perft: benchPerft,
  checkers: benchCheckers,
  levels: benchLevels,
  material: benchMaterial,
  engine: benchEngine,
  endgames: benchEndgames,
  train: benchTrain,
  pages: benchPages,
  reviews: benchReviews,
  mix: benchMix,
  surges: benchSurges,
  speed: benchSpeed,
  crowd: benchCrowd,
  growth: benchGrowth,
  players: benchPlayers,
  ratings: benchRatings,
  hunters: benchHunters,
  time: benchTime,
  tournaments: benchTournaments,
  copy: benchCopy,
  leaks: benchLeaks,
  kills: benchKills,
  stalls: benchStalls,
};

// Exiting ends the servers that a benchmark has started.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

await new Command('npm run bench --')
  .description('Measures Wardroom beside a peer. docs/benchmarks.md explains each benchmark.')
  .addArgument(new Argument('<name>').choices(Object.keys(BENCHMARKS)))
  .option('--full', 'run longer, for figures to publish', false)
  .option(
    '--data <file>',
    'outside figures: layout counts for `counts`, cell occupancy for `habits` and `tune`, move counts for `perft`, outcomes for `endgames`',
  )
  .option('--write', 'for `counts`, `endgames` and `train`: store what was computed', false)
  .option(
    '--baseline <folder>',
    'for `mix`, `surges` and `speed`: a built copy of another version, to measure beside this one',
  )
  .option('--people <number>', 'for `mix`: measure just this many people', Number)
  .option(
    '--only <words>',
    'for a benchmark with several cases: run just the cases that have these words in their names; for `arsenal` and `purchases`: a preset’s id',
  )
  .option('--engine <command>', 'for `engine`: a program that answers as `wardroom analyse` does')
  .option('--ms <number>', 'for `engine`, `levels` and `material`: the time for a move', Number)
  .option('--sequential', 'for `engine`: play until it is clear whether ours is stronger', false)
  .addOption(
    new Option('--variant <name>', 'for `train`, `levels` and `material`').choices(VARIANT_IDS).default('english'),
  )
  .showHelpAfterError()
  .action((name: string, options: Options) => BENCHMARKS[name]?.(options))
  .parseAsync();
