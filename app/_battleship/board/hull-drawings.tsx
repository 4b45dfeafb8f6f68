import type { ReactNode } from 'react';
import type { HullId } from '@/lib/battleship/arsenal/hulls';
import { Bridge, Crossdeck, Deckhouse, Dome, Funnel, Hull, Tubes, Turret } from './ship-parts';

function SonarFloat({ x }: { x: number }): ReactNode {
  return (
    <>
      <circle cx={x} cy={20} r={8} className="fill-hull stroke-gear" strokeWidth={0.7} />
      <Dome x={x} y={20} radius={5.6} />
    </>
  );
}

/** Each shows its weapon: a turret, a dome or a pair of tubes. */
export const HULL_DRAWINGS: Readonly<Record<HullId, ReactNode>> = {
  barge: (
    <g transform="translate(0 10)">
      <path
        d="M6-17H28L38-9V9L28 17H6Q2.5 17 2.5 13V-13Q2.5-17 6-17Z"
        className="fill-hull stroke-gear"
        strokeWidth={0.7}
      />
      <Deckhouse x={6} length={8} beam={22} />
      <Bridge x={10} beam={16} />
      <g transform="translate(23) scale(1.6)">
        <Turret x={0} heavy />
      </g>
    </g>
  ),
  cutter: (
    <>
      <Hull length={60} beam={13} bow={22} />
      <Deckhouse x={9} length={21} beam={7.5} />
      <Funnel x={15} />
      <Bridge x={25} beam={5.5} />
      <Turret x={39} heavy />
    </>
  ),
  monitor: (
    <>
      <Hull length={80} beam={16} bow={12} />
      <Deckhouse x={10} length={18} beam={7} />
      <Funnel x={16} />
      <Bridge x={23} beam={5} />
      <g transform="translate(46) scale(1.7)">
        <Turret x={0} heavy />
      </g>
    </>
  ),
  tender: (
    <>
      <Crossdeck x={30} />
      <SonarFloat x={30} />
      <Hull length={60} beam={13} />
      <Deckhouse x={12} length={30} beam={7.5} />
      <Funnel x={19} />
      <Bridge x={37} beam={5.5} />
    </>
  ),
  picket: (
    <>
      <Crossdeck x={10} />
      <SonarFloat x={10} />
      <Hull length={40} beam={13} />
      <Deckhouse x={10} length={16} beam={7.5} />
      <Bridge x={21} beam={5.5} />
    </>
  ),
  raider: (
    <>
      <Crossdeck x={10} />
      <g transform="translate(0 20)">
        <Hull length={20} beam={13} bow={8} />
        <Tubes x={6} length={7} />
      </g>
      <Hull length={60} beam={13} bow={22} />
      <Deckhouse x={8} length={16} beam={7.5} />
      <Bridge x={19} beam={5.5} />
      <Tubes x={30} length={15} />
    </>
  ),
  corsair: (
    <>
      <Crossdeck x={29} />
      {['20 0', '0 20'].map((corner) => (
        <g key={corner} transform={`translate(${corner})`}>
          <Hull length={40} beam={13} bow={11} />
          <Deckhouse x={6} length={8} beam={7.5} />
          <Tubes x={19} length={11} />
        </g>
      ))}
    </>
  ),
  dart: (
    <>
      <Hull length={40} beam={12} bow={18} />
      <Deckhouse x={5} length={7} beam={7} />
      <Tubes x={16} length={11} />
    </>
  ),
};
