// This runs in the worker threads.

export { pair } from '@/lib/tournament/pairing';
