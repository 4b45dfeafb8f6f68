/** An update shows that a view was current, so a page asks whether it is behind only after this long without one. */
export const QUIET_MS = 10_000;
