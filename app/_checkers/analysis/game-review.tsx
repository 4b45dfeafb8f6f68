import { ChartLine } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { chunk, range } from '@/lib/arrays';
import { REVIEW_STEPS_AT_ONCE } from '@/lib/bot';
import { fenOf } from '@/lib/checkers/fen';
import type { Line } from '@/lib/checkers/line';
import { withVariation } from '@/lib/checkers/pdn/tree';
import type { Colour } from '@/lib/checkers/position';
import { type Assessment, mistakesIn } from '@/lib/checkers/review/mistakes';
import { useKeyedState } from '../../_browser/keyed-state';
import { ReviewProgress } from '../../_room/replay/review';
import { reportMissingCode } from '../../_ui/lazy';
import { inEngine } from '../engine/engine';
import { CheckersReview } from '../review';
import type { OpenStudy } from './study';

function keyOf({ start, moves }: Line): string {
  return [start.variant, fenOf(start), ...moves.map(({ path }) => path.join())].join(' ');
}

/** Of the main line, on request, by the engine in this browser. */
export function GameReview({
  study: {
    record: { line },
    tree,
    path,
    show,
  },
  names,
}: {
  study: OpenStudy;
  names: Readonly<Record<Colour, ReactNode>>;
}): ReactNode {
  const t = useTranslations('checkers.study');
  const [findings, setFindings] = useKeyedState<readonly Assessment[]>(keyOf(line));
  const steps = line.moves.length + 1;

  async function review(): Promise<void> {
    let found: Assessment[] = [];
    for (const { 0: from = 0, length } of chunk(range(steps), REVIEW_STEPS_AT_ONCE)) {
      setFindings(found);
      found = [...found, ...(await inEngine((tasks) => tasks.assess(line, { from, to: from + length })))];
    }
    setFindings(found);
  }

  function begin(): void {
    review().catch(() => {
      setFindings(null);
      void reportMissingCode();
    });
  }

  if (steps === 1) return null;
  if (!findings)
    return (
      <button className="button" onClick={begin}>
        <ChartLine />
        {t('review')}
      </button>
    );
  if (findings.length < steps) return <ReviewProgress done={findings.length} steps={steps} />;
  const fork = path.findIndex((child) => child > 0);
  return (
    <CheckersReview
      {...{ line, names, findings }}
      mistakes={mistakesIn(line, findings)}
      ply={fork < 0 ? path.length : fork}
      onGo={(ply) => show({ tree, path: Array<number>(ply).fill(0) })}
      onVariation={(...variation) => {
        show(withVariation(tree, ...variation));
        scrollTo(0, 0);
      }}
    />
  );
}
