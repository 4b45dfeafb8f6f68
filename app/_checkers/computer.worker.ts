import { expose } from 'comlink';
import { checkersBot } from '@/lib/checkers/bots/bot';
import { checkersReviewer } from '@/lib/checkers/review/reviewer';
import { computerTasks } from '../_device/searching';

expose(computerTasks(checkersBot, checkersReviewer));
