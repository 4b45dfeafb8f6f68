import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Cell, DIRECTIONS } from '@/lib/battleship/grid';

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
