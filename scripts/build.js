import { build, installIfStale } from './steps.js';

installIfStale();
await build();
