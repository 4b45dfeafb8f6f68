import { pathToFileURL } from 'node:url';
import { ROOT } from './run.js';
import { buildIfStale, compileAssembly, installIfStale, serverBundle } from './steps.js';

const FOLDER = '.dev/bench';

installIfStale();
await buildIfStale();
compileAssembly('bench/checkers/assembly/learner.ts');
const esbuild = await import('esbuild');
await esbuild.build({
  ...serverBundle(FOLDER),
  entryPoints: {
    main: 'bench/main.ts',
    jobs: 'bench/jobs.ts',
    probe: 'bench/speed/probe.ts',
    relay: 'bench/speed/relay-server.ts',
  },
});
await import(pathToFileURL(`${ROOT}/${FOLDER}/main.js`).href);
