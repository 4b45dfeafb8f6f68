/** An update shows that a view was current, so a page asks whether it is behind only after this long without one. */
export const SYNC_INTERVAL_MS = 10_000;
