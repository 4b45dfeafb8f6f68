import { INSTALL, record } from './stamps.js';
import { buildIfStale } from './steps.js';

// npm runs this after it has installed the dependencies, and before it packs.
if (process.env.npm_command !== 'pack' && process.env.npm_command !== 'publish') record(INSTALL);
await buildIfStale();
