import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import { checkMove, type LegalMove } from '@/lib/checkers/moves';
import { checkersMoveOf, writtenMoveSchema } from '@/lib/checkers/protocol';

const answerSchema = z.object({ move: writtenMoveSchema });

/** A program that answers lines as `wardroom analyse` does. It ends when its input does. */
export class OutsideEngine {
  private readonly input: NodeJS.WritableStream;
  private readonly answers: AsyncIterator<string, undefined>;

  constructor(private readonly command: string) {
    const { stdin, stdout } = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    // A program that has ended is reported when its answer fails to come.
    this.input = stdin.on('error', () => undefined);
    this.answers = createInterface({ input: stdout })[Symbol.asyncIterator]();
  }

  async move(line: Line, ms: number): Promise<LegalMove> {
    const moves = line.moves.map(({ path, taken }) => path.join(taken ? 'x' : '-'));
    const question = JSON.stringify({ fen: fenOf(line.start), moves, ms });
    this.input.write(`${question}\n`);
    const { value: answer } = await this.answers.next();
    if (answer === undefined) throw new Error(`${this.command} ended without answering ${question}`);
    const move = checkMove(positionAt(line), checkersMoveOf(answerSchema.parse(JSON.parse(answer))).path);
    if (!move.ok) throw new Error(`${this.command} answered ${answer} to ${question}: ${move.code}`);
    return move.value;
  }
}
