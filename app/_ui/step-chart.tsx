import type { MouseEvent, ReactNode } from 'react';

interface Props {
  readonly label: string;
  /** The horizontal axis runs from step 0 to this one. */
  readonly last: number;
  readonly at: number;
  readonly onGo: (step: number) => void;
  /** Drawn with x in steps, and y from 0 at the top to 1. */
  readonly children: ReactNode;
}

/** A chart over a game, with a line at the step that is shown. The slider does the same for the keyboard. */
export function StepChart({ label, last, at, onGo, children }: Props): ReactNode {
  function go({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onGo(Math.round((last * (clientX - left)) / width));
  }
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${last} 1`}
      preserveAspectRatio="none"
      className="h-24 w-full cursor-pointer overflow-visible border border-line fill-none **:[vector-effect:non-scaling-stroke]"
      strokeLinejoin="round"
      onClick={go}
    >
      {children}
      <path d={`M${at} 0v1`} className="stroke-chill" strokeWidth={2} />
    </svg>
  );
}

/** `heights` run from 0 at the foot of a chart to 1, one for each step. */
export function pointsOf(heights: readonly number[]): string {
  return heights.map((height, step) => `${step},${(1 - height).toFixed(3)}`).join(' ');
}
