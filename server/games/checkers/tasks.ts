import { checkersBot } from '@/lib/checkers/bots/bot';
import { checkersReviewer } from '@/lib/checkers/review/reviewer';
import { computerTasks } from '../../workers/tasks';

// What the worker threads do for checkers. Each export is a task that a pool calls by name.

export const { botMoves, review } = computerTasks(checkersBot, checkersReviewer);
