import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { MAN } from '@/lib/checkers/bots/scores';
import { endOf } from '@/lib/checkers/endings';
import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import type { LegalMove } from '@/lib/checkers/moves';
import { type Colour, otherColour } from '@/lib/checkers/position';
import { chancesAt, type EngineLine } from '@/lib/checkers/review/lines';
import { MAX_LEAD } from '@/lib/checkers/review/mistakes';
import { VARIANTS } from '@/lib/checkers/variants';
import { useKeyedState } from '../../_browser/keyed-state';
import { Toggle } from '../../_ui/fields';
import { inEngine } from '../engine/engine';
import { keptStudy } from './kept-study';
import { PickableMoves } from './written-moves';

const LINES = 3;
const DEPTHS = { first: 8, step: 2, last: 30 };
/** It then rests, so that a board left open drains no battery. */
const THINKING_MS = 4_000;

export type Thought = { readonly lines: readonly EngineLine[]; readonly depth: number } | 'failed' | null;

/** Deeper and deeper, until the position changes. */
export function useThought(line: Line, isOn: boolean): Thought {
  const isWanted = isOn && !endOf(line);
  const key = `${isWanted} ${line.start.variant} ${line.moves.length} ${fenOf(positionAt(line))}`;
  const [thought, setThought] = useKeyedState<Thought>(key);

  const think = useEffectEvent(async (signal: AbortSignal) => {
    let until = Infinity;
    for (let depth = DEPTHS.first; depth <= DEPTHS.last && !signal.aborted && performance.now() < until;) {
      const lines = await inEngine((tasks) => tasks.linesAtDepth(line, LINES, depth)).catch(() => 'failed' as const);
      if (lines === 'failed') return setThought(lines);
      if (!lines) continue;
      setThought({ lines, depth });
      if (lines.every(({ known }) => known !== null)) return;
      until = Math.min(until, performance.now() + THINKING_MS);
      depth += DEPTHS.step;
    }
  });
  useEffect(() => {
    const stop = new AbortController();
    if (isWanted) void think(stop.signal);
    return () => stop.abort();
  }, [key, isWanted]);
  return thought;
}

interface Props {
  readonly line: Line;
  readonly thought: Thought;
}

/** How the chances are shared, with the side that is `near` on the left. */
export function EvaluationBar({ line, thought, near }: Props & { near: Colour }): ReactNode {
  const best = typeof thought === 'object' && thought?.lines[0];
  const share = best ? (1 + (positionAt(line).turn === near ? 1 : -1) * chancesAt(best.score)) / 2 : 0.5;
  return (
    <div
      aria-hidden
      data-pieces
      className="h-2 overflow-hidden rounded-full border border-edge"
      style={{ background: `var(--${otherColour(near)}-piece)`, opacity: best ? 1 : 0.3 }}
    >
      <div
        className="h-full origin-left transition-transform"
        style={{ background: `var(--${near}-piece)`, transform: `scaleX(${share})` }}
      />
    </div>
  );
}

export function EngineLines({
  line,
  thought,
  onPick,
}: Props & { onPick: (moves: readonly LegalMove[]) => void }): ReactNode {
  const t = useTranslations('checkers.study');
  const format = useFormatter();
  const { isEngineOn } = keptStudy.use();
  const { turn, variant } = positionAt(line);
  const { firstMover } = VARIANTS[variant];
  const found = thought === 'failed' ? null : thought;

  function scoreOf({ score, known }: EngineLine): string {
    if (known !== null) return t('known', { winner: known === 0 ? 'none' : known > 0 ? turn : otherColour(turn) });
    const lead = Math.max(-MAX_LEAD, Math.min(MAX_LEAD, ((turn === firstMover ? 1 : -1) * score) / MAN));
    return format.number(lead, { signDisplay: 'exceptZero', minimumFractionDigits: 2, maximumFractionDigits: 2 });
  }

  const state = !isEngineOn
    ? 'off'
    : thought === 'failed'
      ? 'failed'
      : endOf(line)
        ? 'over'
        : found
          ? 'found'
          : 'thinking';
  return (
    <section aria-label={t('engine')} className="card flex flex-col gap-1 p-2 text-sm">
      <Toggle
        label={t('engine')}
        detail={t(`engineIs.${state}`, { depth: found?.depth ?? 0, colour: firstMover })}
        isOn={isEngineOn}
        onChange={(isOn) => keptStudy.update(() => ({ isEngineOn: isOn }))}
      />
      {isEngineOn && (
        <ol className="h-18 leading-6">
          {found?.lines.map((one, rank) => (
            <li key={rank} className="flex h-6 flex-wrap overflow-hidden">
              <strong className="min-w-12 pe-1 font-semibold tabular-nums">{scoreOf(one)}</strong>
              <PickableMoves line={line} moves={one.moves} onPick={onPick} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
