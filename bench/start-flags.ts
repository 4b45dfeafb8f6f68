import manifest from '../package.json' with { type: 'json' };

/** The flags that `npm start` gives Node.js. */
export const START_FLAGS: readonly string[] = manifest.scripts.start.split(' ').filter((word) => word.startsWith('--'));
