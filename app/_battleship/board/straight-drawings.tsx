import type { ReactNode } from 'react';
import type { StraightClass } from '@/lib/battleship/roster';
import { Aircraft, Bridge, Deckhouse, FlightDeck, Funnel, Hatch, Hull, PressureHull, Turret } from './ship-parts';

function along(positions: number[], draw: (x: number) => ReactNode): ReactNode {
  return positions.map((x) => <g key={x}>{draw(x)}</g>);
}

export const STRAIGHT_DRAWINGS: Readonly<Record<StraightClass, ReactNode>> = {
  gunboat: (
    <>
      <Hull length={20} beam={10} bow={10} />
      <Turret x={8} />
    </>
  ),
  patrolBoat: (
    <>
      <Hull length={40} beam={11} />
      <Deckhouse x={8} length={13} beam={6.5} />
      <Bridge x={17} beam={4.5} />
      <Turret x={26.5} />
    </>
  ),
  destroyer: (
    <>
      <Hull length={60} beam={11.5} bow={20} />
      <Turret x={11} aft />
      <Deckhouse x={17} length={22} beam={6.5} />
      {along([22, 29], (x) => (
        <Funnel x={x} />
      ))}
      <Bridge x={35} beam={5} />
      <Turret x={45} />
    </>
  ),
  submarine: (
    <>
      <PressureHull length={60} beam={10} />
      <Bridge x={38} beam={14} />
      <Deckhouse x={31} length={13} beam={4} />
      {along([20, 25, 50], (x) => (
        <Hatch x={x} radius={1.2} />
      ))}
    </>
  ),
  battleship: (
    <>
      <Hull length={80} beam={14.5} bow={24} />
      <Turret x={14} heavy aft />
      <Deckhouse x={21} length={21} beam={8.5} />
      {along([26, 32], (x) => (
        <Funnel x={x} />
      ))}
      <Bridge x={38} beam={6.5} />
      {along([61, 48], (x) => (
        <Turret x={x} heavy />
      ))}
    </>
  ),
  carrier: (
    <>
      <FlightDeck length={100} />
      {along([16, 26, 36], (x) => (
        <Aircraft x={x} y={4} />
      ))}
    </>
  ),
  dreadnought: (
    <>
      <Hull length={120} beam={16} bow={28} />
      {along([14, 27], (x) => (
        <Turret x={x} heavy aft />
      ))}
      <Deckhouse x={34} length={33} beam={9.5} />
      {along([40, 48, 56], (x) => (
        <Funnel x={x} />
      ))}
      <Bridge x={62} beam={7.5} />
      {along([100, 87, 74], (x) => (
        <Turret x={x} heavy />
      ))}
    </>
  ),
  supercarrier: (
    <>
      <FlightDeck length={140} angled />
      {along([34, 43, 52, 61, 93, 102], (x) => (
        <Aircraft x={x} y={4.4} />
      ))}
    </>
  ),
  troopship: (
    <>
      <Hull length={160} beam={15} bow={26} />
      <Deckhouse x={18} length={108} beam={8} />
      {along([42, 62, 82, 102], (x) => (
        <Funnel x={x} />
      ))}
      <path d="M24-5.7H118M24 5.7H118" className="stroke-deck" strokeWidth={1.4} strokeDasharray="6 5" />
      <Bridge x={120} beam={12} />
      <Hatch x={138} radius={2.4} />
    </>
  ),
  tanker: (
    <>
      <Hull length={180} beam={16} />
      <Deckhouse x={8} length={18} beam={11} />
      <Funnel x={13} />
      <Bridge x={22} beam={14} />
      <path d="M28 0H170" className="stroke-gear" />
      {along([40, 60, 80, 100, 120, 140, 158], (x) => (
        <Hatch x={x} radius={5.5} />
      ))}
    </>
  ),
  leviathan: (
    <>
      <PressureHull length={200} beam={15} />
      {along([50, 60, 70, 80, 90, 100, 110, 120], (x) => (
        <>
          <Hatch x={x} y={-3} radius={2.2} />
          <Hatch x={x} y={3} radius={2.2} />
        </>
      ))}
      <Bridge x={156} beam={18} />
      <Deckhouse x={138} length={28} beam={6} />
    </>
  ),
};
