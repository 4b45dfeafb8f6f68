/** Searches make much short-lived garbage, and with more room for it a thread only holds more memory. */
export const THREAD_LIMITS = { resourceLimits: { maxYoungGenerationSizeMb: 8 } };
