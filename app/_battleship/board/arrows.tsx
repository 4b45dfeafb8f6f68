import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Cell, DIRECTIONS } from '@/lib/battleship/grid';

export const ARROW_KEYS: Readonly<Partial<Record<string, Cell>>> = {
  ArrowLeft: DIRECTIONS.left,
  ArrowUp: DIRECTIONS.up,
  ArrowDown: DIRECTIONS.down,
  ArrowRight: DIRECTIONS.right,
};

const ARROWS = [
  { name: 'left', Icon: ArrowLeft },
  { name: 'up', Icon: ArrowUp },
  { name: 'down', Icon: ArrowDown },
  { name: 'right', Icon: ArrowRight },
] as const;

/** For boards whose cells are too small for a finger. */
export function Arrows({ onStep }: { onStep: (direction: Cell) => void }): ReactNode {
  const t = useTranslations('board');
  return ARROWS.map(({ name, Icon }) => (
    <button
      key={name}
      className="button button-icon min-w-8 shrink"
      aria-label={t(name)}
      onClick={() => onStep(DIRECTIONS[name])}
    >
      <Icon />
    </button>
  ));
}
