import { checkersBot } from '@/lib/checkers/bots/bot';
import { Engines } from '@/lib/checkers/bots/levels';
import { checkersReviewer } from '@/lib/checkers/review/reviewer';
import type { Checkers } from '@/lib/checkers/game';
import type { Replay } from '@/lib/protocol/room';
import { pngOf } from '../../workers/picture';
import { computerTasks } from '../../workers/tasks';
import { readEndgames, readEngineCode } from './engine-files';
import { drawing } from './picture';

// What the worker threads do for checkers. Each export is a task that a pool calls by name.

const engines = new Engines(readEngineCode(), readEndgames());

export const { botMoves, isWinning, review } = computerTasks(checkersBot(engines), checkersReviewer(engines));

export function picture(replay: Replay<Checkers>): Promise<Uint8Array> {
  return pngOf(drawing(replay));
}
