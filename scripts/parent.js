const CHECK_MS = 200;

/**
 * npm passes a signal to the shell that runs a script, and dash then dies without passing it on. `exec` would mend that,
 * but Windows has none. So a script of npm's takes the loss of its shell for a SIGTERM.
 * @returns {void}
 */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_MS).unref();
}
