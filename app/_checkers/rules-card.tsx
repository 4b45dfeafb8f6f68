import type { ReactNode } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import { lineOn } from '@/lib/checkers/state';
import type { RulesProps } from '../game-ui';
import { Diagram } from './board/diagram';
import { RulesLine } from './rules-line';
import { VariantSummary } from './variant-choice';

export function RulesCard(props: RulesProps<Checkers>): ReactNode {
  const { fen, variant = 'english' } = props.ruleset;
  return (
    <section className="card flex flex-col gap-2 p-3 sm:p-4">
      <h2 className="font-medium">
        <RulesLine {...props} />
      </h2>
      <VariantSummary variant={variant} />
      {fen && <Diagram line={lineOn({ start: fen, variant, moves: [] })} />}
    </section>
  );
}
