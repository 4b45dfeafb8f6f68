/** For animations that a script starts. Those in style sheets are turned off by one rule in globals.css. */
export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion)').matches;
}
