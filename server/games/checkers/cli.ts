import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { readFen } from '@/lib/checkers/fen';
import { MAX_PERFT_DEPTH, perft } from '@/lib/checkers/movegen';
import { type FileFault, readGames, textOfFile } from '@/lib/checkers/pdn/read';
import { describeBadGame, describeWarning, MAX_PDN_BYTES } from '@/lib/checkers/pdn/record';
import { writeGame } from '@/lib/checkers/pdn/write';
import { VARIANT_IDS, type VariantId } from '@/lib/checkers/variants';
import { english, errorBodyOf, messageOf, StartupError } from '../../runtime/errors';
import { analyseLines } from './analyse';

interface Options {
  readonly variant: VariantId;
}

function variantOption(description: string): Option {
  return new Option('--variant <name>', description).choices(VARIANT_IDS).default('english');
}

function printPerft(fen: string, depth: string, { variant }: Options): void {
  const position = readFen(fen, variant);
  if (!position.ok) throw new StartupError(errorBodyOf(position).error);
  if (!/^\d+$/.test(depth) || Number(depth) > MAX_PERFT_DEPTH) {
    throw new StartupError(
      `the depth must be a whole number from 0 to ${MAX_PERFT_DEPTH}, not ${JSON.stringify(depth)}`,
    );
  }
  console.log(String(perft(position.value, Number(depth))));
}

async function printPdn(file: string, { variant }: Options): Promise<void> {
  const unreadable = (cause: string): StartupError => new StartupError(`cannot read ${file}: ${cause}`);
  const faulty = (fault: FileFault): StartupError =>
    unreadable(english(`pdn.file.${fault}`, { megabytes: MAX_PDN_BYTES / 1e6 }));
  // One byte past the limit is enough to refuse a file by.
  const bytes = await buffer(createReadStream(file, { end: MAX_PDN_BYTES })).catch((error: unknown) => {
    throw unreadable(messageOf(error));
  });
  const read = textOfFile(bytes);
  if ('fault' in read) throw faulty(read.fault);

  let [games, printed] = [0, 0];
  for (const game of readGames(read.text, variant)) {
    games++;
    if ('cause' in game) {
      console.error(describeBadGame(english, games, game));
      continue;
    }
    for (const warning of game.warnings ?? []) console.error(describeWarning(english, games, warning));
    console.log(`${printed++ > 0 ? '\n' : ''}${writeGame(game).trimEnd()}`);
  }
  if (games === 0) throw faulty('no_games');
  if (printed < games) process.exitCode = 1;
}

export function addCheckersCommands(program: Command): void {
  program
    .command('perft <fen> <depth>')
    .description('count the checkers move sequences of a depth, as in: perft B:W21-32:B1-12 7')
    .addOption(variantOption('the rules'))
    .action(printPerft);
  program
    .command('pdn <file>')
    .description('check each checkers game in a file, and print the sound ones as PDN 3.0')
    .addOption(variantOption('the rules of games that have no GameType'))
    .action(printPdn);
  program
    .command('analyse')
    .description('find the best checkers move for each line on stdin, as in: {"fen":"B:W21-32:B1-12","ms":500}')
    .action(analyseLines);
}
