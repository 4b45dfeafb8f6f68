import { type ReactNode, useId } from 'react';
import type { Path } from '@/lib/checkers/moves';
import type { Colour } from '@/lib/checkers/position';
import { BOARD_SIZE, spotOf } from './geometry';

export function Arrow({ path, near }: { path: Path; near: Colour }): ReactNode {
  const head = useId();
  const points = path.map((square) => spotOf(square, near)).map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`}
      className="pointer-events-none absolute inset-0 z-3 opacity-80"
    >
      <marker id={head} viewBox="0 0 4 4" refX={2} refY={2} orient="auto">
        <path d="M0 0 4 2 0 4Z" fill="#0b6bcb" />
      </marker>
      <polyline
        points={points.join(' ')}
        fill="none"
        stroke="#0b6bcb"
        strokeWidth={0.14}
        strokeLinejoin="round"
        markerEnd={`url(#${head})`}
      />
    </svg>
  );
}
