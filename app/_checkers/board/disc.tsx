import type { ReactNode } from 'react';
import type { Piece } from '@/lib/checkers/position';

const CROWN = 'M-5.2 3.4-6-3.2-2.7-0.4 0-5 2.7-0.4 6-3.2 5.2 3.4Z';

/** A piece from above. Its colours come from the nearest `data-pieces`. */
export function Disc({ colour, isKing, className }: Piece & { className?: string }): ReactNode {
  const [fill, trim] = [`var(--${colour}-piece)`, `var(--${colour}-trim)`];
  const edge = { fill, stroke: colour === 'black' ? trim : '#0009', strokeWidth: 0.7 };
  return (
    <svg aria-hidden viewBox="-12 -12 24 24" className={className}>
      <circle cy={1} r={9.6} fill="#0005" />
      {isKing && <circle cy={0.9} r={9.3} {...edge} />}
      <g transform={isKing ? 'translate(0 -0.9)' : undefined}>
        <circle r={9.3} {...edge} />
        <circle r={7.4} fill="none" stroke={isKing ? '#e0a020' : trim} strokeWidth={isKing ? 0.9 : 0.6} />
        {isKing ? (
          <path data-crown d={CROWN} transform="scale(0.9)" fill={colour === 'black' ? '#f5c451' : '#8a4b00'} />
        ) : (
          <circle r={4.4} fill="none" stroke={trim} strokeWidth={0.6} />
        )}
      </g>
    </svg>
  );
}

export function Crown(): ReactNode {
  return (
    <svg aria-hidden viewBox="-12 -12 24 24">
      <path d={CROWN} fill="#ffd45e" stroke="#8a4b00" strokeWidth={0.5} strokeLinejoin="round" />
    </svg>
  );
}
