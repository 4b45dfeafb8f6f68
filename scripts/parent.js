const CHECK_MS = 200;
/** Any other script may start a server in the background on purpose, and then end. */
const RUNS_US_IN_FOREGROUND = /^(['"]?wardroom|node .*scripts\/(start|dev)\.js)[^&]*$/;

/**
 * npm passes a signal to the shell that runs a script, and dash then dies without passing it on. `exec` would mend that,
 * but Windows has none. So a script of npm's takes the loss of its shell for a SIGTERM.
 * @returns {void}
 */
export function endWithNpm() {
  if (!RUNS_US_IN_FOREGROUND.test(process.env.npm_lifecycle_script ?? '')) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
}
