import { expose } from 'comlink';
import { REVIEWING_MS, type Steps } from '@/lib/bot';
import { checkersBot } from '@/lib/checkers/bots/bot';
import { EndgameTables } from '@/lib/checkers/bots/endgames';
import { Engines } from '@/lib/checkers/bots/levels';
import type { Line } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { bestLines, type EngineLine } from '@/lib/checkers/review/lines';
import type { Assessment } from '@/lib/checkers/review/mistakes';
import { assess, checkersReviewer, REVIEW_DEPTH } from '@/lib/checkers/review/reviewer';
import { computerTasks, deviceContext } from '../../_device/searching';
import { fetchEndgames, fetchEngineCode } from './files';

const HINT_MS = 700;
/** The analysis board waits no longer than this for a search that it has moved on from. */
const ANALYSIS_MS = 400;
/** If the endgame tables take longer than this to come, it plays without them meanwhile. */
const PATIENCE_MS = 1_500;

async function unpacked({ body }: Response): Promise<Uint8Array> {
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer());
}

let loaded: Engines | undefined;
let endgamesComing: Promise<unknown> | undefined;

async function addEndgames(engines: Engines): Promise<void> {
  try {
    engines.endgames = new EndgameTables(await unpacked(await fetchEndgames()));
  } catch {
    // They are asked for again with the next move.
    endgamesComing = undefined;
  }
}

async function loadEngines(): Promise<Engines> {
  if (!loaded) {
    const code = await fetchEngineCode();
    // Another question may have loaded it meanwhile.
    loaded ??= new Engines(code, null);
  }
  const engines = loaded;
  await (endgamesComing ??= Promise.race([
    addEndgames(engines),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]));
  return engines;
}

const tasks = {
  ...computerTasks(async () => {
    const engines = await loadEngines();
    return { bot: checkersBot(engines), reviewer: checkersReviewer(engines) };
  }),
  hint: async (line: Line): Promise<LegalMove> =>
    (await loadEngines()).chooseMove(line, 'admiral', deviceContext(HINT_MS)),
  linesAtDepth: async (line: Line, count: number, depth: number): Promise<EngineLine[] | null> =>
    bestLines((await loadEngines()).full, line, count, depth, deviceContext(ANALYSIS_MS)),
  /** As deep as a review looks. */
  reviewLines: async (line: Line, count: number): Promise<EngineLine[]> =>
    bestLines((await loadEngines()).full, line, count, REVIEW_DEPTH, deviceContext(REVIEWING_MS)) ?? [],
  assess: async (line: Line, steps: Steps): Promise<Assessment[]> =>
    assess((await loadEngines()).fresh(true), line, steps, deviceContext(REVIEWING_MS)),
};

export type EngineTasks = typeof tasks;
expose(tasks);
