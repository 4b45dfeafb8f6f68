import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { endWithNpm } from './parent.js';
import { ROOT } from './run.js';
import { compileAssembly, generateDatabaseClients, installIfStale, serverBundle } from './steps.js';

// Next.js reloads the pages. The server is bundled and started again whenever its own code changes.

endWithNpm();
installIfStale();
generateDatabaseClients();
compileAssembly();
const esbuild = await import('esbuild');

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

/** @returns {Promise<void>} */
async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

/** @type {import('esbuild').Plugin} */
const restart = {
  name: 'restart',
  setup(bundler) {
    bundler.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      await stopServer();
      const args = ['.dev/wardroom.js', '--dev', ...process.argv.slice(2)];
      server = spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
    });
  },
};

const bundler = await esbuild.context({ ...serverBundle('.dev'), plugins: [restart] });
await bundler.watch();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stopServer().then(() => process.exit()));
