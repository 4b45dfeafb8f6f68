import type { Grid } from '../grid';
import type { StraightPose } from '../ship';

/** A layout's mirror images and rotations, itself among them. Some may be alike. */
export function imagesOf({ width, height }: Grid, layout: readonly StraightPose[]): StraightPose[][] {
  const mirrors: ((ship: StraightPose) => StraightPose)[] = [
    (ship) => ({ ...ship, x: width - ship.x - (ship.vertical ? 1 : ship.size) }),
    (ship) => ({ ...ship, y: height - ship.y - (ship.vertical ? ship.size : 1) }),
  ];
  if (width === height)
    mirrors.push(({ x, y, size, vertical }) => ({ x: y, y: x, size, vertical: size > 1 && !vertical }));
  return mirrors.reduce((images, mirror) => [...images, ...images.map((image) => image.map(mirror))], [[...layout]]);
}

/** The same for two lists of the same ships. */
export function fingerprintOf(layout: readonly StraightPose[]): string {
  return layout
    .map(({ x, y, size, vertical }) => [x, y, size, vertical].join())
    .sort()
    .join(' ');
}
