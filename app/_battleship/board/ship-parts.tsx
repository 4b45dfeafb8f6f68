import type { ReactNode } from 'react';

// The parts that ships are drawn from. A cell is 20 units, the keel lies along y = 0, and the bow points right.

export const CELL = 20;

interface At {
  readonly x: number;
}

interface Span extends At {
  readonly length: number;
  readonly beam: number;
}

export function Hull({ length, beam, bow = 16 }: Omit<Span, 'x'> & { bow?: number }): ReactNode {
  const side = beam / 2;
  const stem = length - 1.2;
  const outline = `M7 ${-side}H${stem - bow}Q${stem - bow / 3} ${-side} ${stem} 0Q${stem - bow / 3} ${side} ${stem - bow} ${side}H7Q1.8 ${side} 1.8 0T7 ${-side}Z`;
  return <path d={outline} className="fill-hull stroke-gear" strokeWidth={0.7} />;
}

export function PressureHull({ length, beam }: Omit<Span, 'x'>): ReactNode {
  const side = beam / 2;
  const nose = length - 1.5;
  const outline = `M2 0Q12 ${-side} 24 ${-side}H${nose - 8}Q${nose} ${-side} ${nose} 0T${nose - 8} ${side}H24Q12 ${side} 2 0Z`;
  return (
    <>
      <path d={`M4 ${-side}h3l3 ${side}l-3 ${side}h-3Z`} className="fill-gear" />
      <path d={outline} className="fill-hull stroke-gear" strokeWidth={0.7} />
    </>
  );
}

export function Deckhouse({ x, length, beam }: Span): ReactNode {
  return <rect x={x} y={-beam / 2} width={length} height={beam} rx={1.8} className="fill-deck" />;
}

export function Bridge({ x, beam }: Omit<Span, 'length'>): ReactNode {
  return <rect x={x} y={-beam / 2} width={1.6} height={beam} rx={0.8} className="fill-gear" />;
}

export function Funnel({ x }: At): ReactNode {
  return <ellipse cx={x} rx={2.1} ry={1.6} className="fill-gear" />;
}

export function Hatch({ x, y = 0, radius }: At & { y?: number; radius: number }): ReactNode {
  return <circle cx={x} cy={y} r={radius} className="fill-deck stroke-gear" strokeWidth={0.5} />;
}

export function Turret({ x, heavy = false, aft = false }: At & { heavy?: boolean; aft?: boolean }): ReactNode {
  return (
    <g transform={`translate(${x}) scale(${aft ? -1 : 1} 1)`}>
      <path d={heavy ? 'M0-1.4H8M0 1.4H8' : 'M0 0H6'} className="stroke-gear" strokeWidth={1.1} />
      <Hatch x={0} radius={heavy ? 3.5 : 2.4} />
    </g>
  );
}

export function Aircraft({ x, y }: At & { y: number }): ReactNode {
  const outline = 'M3 0L0-.7-1.2-2.8H-2L-1.6-.6-3-1.2V1.2L-1.6.6-2 2.8H-1.2L0 .7Z';
  return <path d={outline} transform={`translate(${x} ${y})`} className="fill-deck" />;
}

export function FlightDeck({ length, angled = false }: Pick<Span, 'length'> & { angled?: boolean }): ReactNode {
  const bow = length - 2;
  const outline = `M2-5.5L9-8H${bow - 24}L${bow - 17}-5.5L${bow}-4V4L${bow - 17} 5.5L${bow - 22} 8H9L2 5.5Z`;
  return (
    <>
      <path d={outline} className="fill-hull stroke-gear" strokeWidth={0.7} strokeLinejoin="round" />
      <path
        d={angled ? `M6 3L${bow - 32}-6M${bow - 46} 1H${bow - 3}` : `M6-1H${bow - 3}`}
        className="stroke-deck"
        strokeWidth={0.9}
        strokeDasharray="4 2.5"
      />
      <rect x={length / 2} y={3.2} width={15} height={4} rx={1} className="fill-gear" />
    </>
  );
}

export function Dome({ x, y = 0, radius }: At & { y?: number; radius: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`} className="stroke-gear" strokeWidth={0.6}>
      <circle r={radius} className="fill-deck" />
      <circle r={radius * 0.6} className="fill-none" />
      <circle r={radius * 0.2} className="fill-gear" />
    </g>
  );
}

export function Tubes({ x, y = 0, length }: At & { y?: number; length: number }): ReactNode {
  return (
    <path
      d={`M${x} ${y - 2}h${length}m0 4h${-length}`}
      className="stroke-gear"
      strokeWidth={2.4}
      strokeLinecap="round"
    />
  );
}

/** A deck that reaches from the first row of cells into the second. */
export function Crossdeck({ x }: At): ReactNode {
  return <rect x={x - 5} width={10} height={20} className="fill-hull stroke-gear" strokeWidth={0.7} />;
}
